#include "nonogram/grid.hpp"

namespace gridmill::nonogram {
namespace {

void read_clue(Bits line, Clue& clue) {
  clue.count = 0;
  while (line) {
    line >>= std::countr_zero(line);
    const int length = std::countr_one(line);
    clue.lengths[clue.count++] = static_cast<std::uint8_t>(length);
    line = earlier(line, length);
  }
}

}  // namespace

int Grid::count() const {
  int cells = 0;
  for (int row = 0; row < height; ++row) cells += std::popcount(rows[row]);
  return cells;
}

Grid Grid::transposed() const {
  Grid result{height, width, {}};
  for (int row = 0; row < height; ++row) {
    for (Bits left = rows[row]; left; left &= left - 1) {
      result.rows[std::countr_zero(left)] |= bit(row);
    }
  }
  return result;
}

Clues clues_of(const Grid& picture) {
  Clues clues;
  clues.width = picture.width;
  clues.height = picture.height;
  const Grid columns = picture.transposed();
  for (int y = 0; y < picture.height; ++y) read_clue(picture.rows[y], clues.rows[y]);
  for (int x = 0; x < picture.width; ++x) read_clue(columns.rows[x], clues.columns[x]);
  return clues;
}

}  // namespace gridmill::nonogram
