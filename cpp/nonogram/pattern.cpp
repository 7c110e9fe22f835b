// Each cell draws a height and adds a share of its neighbours'. The highest cells are filled, which
// gives clumps and an exact fill at once.
#include "nonogram/pattern.hpp"

#include <algorithm>

namespace gridmill::nonogram {
namespace {

constexpr int kMaxCells = kMaxSide * kMaxSide;
constexpr int kHeights = 256;

int fewest_filled(int cells, const Style& style) { return (cells * style.min_fill + 99) / 100; }
int most_filled(int cells, const Style& style) { return cells * style.max_fill / 100; }

int plain_rows(const Grid& picture) {
  const Bits full = first_cells(picture.width);
  const auto rows = std::span(picture.rows).first(picture.height);
  return static_cast<int>(
      std::ranges::count_if(rows, [full](Bits row) { return row == 0 || row == full; }));
}

}  // namespace

Grid draw_pattern(int width, int height, const Style& style, Rng& rng) {
  const int cells = width * height;
  std::array<int, kMaxCells> noise;
  for (int cell = 0; cell < cells; ++cell) noise[cell] = static_cast<int>(rng.below(kHeights));

  // The cell's place is in the low digits: with no ties, every library selects the same cells.
  std::array<int, kMaxCells> ranks;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const int cell = y * width + x;
      const auto beside = [&](bool inside, int step) {
        return inside ? noise[cell + step] : kHeights / 2;
      };
      const int around = beside(x > 0, -1) + beside(x + 1 < width, 1) + beside(y > 0, -width) +
                         beside(y + 1 < height, width);
      ranks[cell] = (100 * noise[cell] + style.clumping * around) * kMaxCells + y * kMaxSide + x;
    }
  }

  const int fewest = fewest_filled(cells, style);
  const int spread = std::max(0, most_filled(cells, style) - fewest);
  const int empty = cells - fewest - static_cast<int>(rng.below(spread + 1));
  std::nth_element(ranks.begin(), ranks.begin() + empty, ranks.begin() + cells);

  Grid picture{width, height, {}};
  for (int index = empty; index < cells; ++index) {
    const int place = ranks[index] % kMaxCells;
    picture.rows[place / kMaxSide] |= bit(place % kMaxSide);
  }
  return picture;
}

bool suits(const Grid& picture, const Style& style) {
  const int cells = picture.width * picture.height;
  const int filled = picture.count();
  if (filled < fewest_filled(cells, style) || filled > most_filled(cells, style)) return false;
  const int plain = plain_rows(picture) + plain_rows(picture.transposed());
  return 100 * plain <= style.max_plain_lines * (picture.width + picture.height);
}

}  // namespace gridmill::nonogram
