#include "nonogram/grid.hpp"

#include <algorithm>

namespace gridmill::nonogram {
namespace {

void read_clue(Bits line, Clue& clue) {
  int count = 0;
  Bits ends = line & ~(line >> 1);
  for (Bits starts = line & ~(line << 1); starts; starts &= starts - 1, ends &= ends - 1) {
    const int length = std::countr_zero(ends) - std::countr_zero(starts) + 1;
    clue.lengths[count++] = static_cast<std::uint8_t>(length);
  }
  clue.count = count;
}

// Exchanges the bits of `mask` with those `distance` places up.
constexpr Bits swap_bits(Bits bits, Bits mask, int distance) {
  const Bits differing = (bits ^ bits >> distance) & mask;
  return bits ^ differing ^ differing << distance;
}

// Of eight rows of eight cells, a byte each.
constexpr Bits transposed_tile(Bits tile) {
  tile = swap_bits(tile, 0x00AA00AA00AA00AA, 7);
  tile = swap_bits(tile, 0x0000CCCC0000CCCC, 14);
  return swap_bits(tile, 0x00000000F0F0F0F0, 28);
}

constexpr Bits reversed(Bits line, int length) {
  line = swap_bits(line, 0x5555555555555555, 1);
  line = swap_bits(line, 0x3333333333333333, 2);
  line = swap_bits(line, 0x0F0F0F0F0F0F0F0F, 4);
  line = swap_bits(line, 0x00FF00FF00FF00FF, 8);
  line = swap_bits(line, 0x0000FFFF0000FFFF, 16);
  return std::rotl(line, 32) >> (kMaxSide - length);
}

// Lowers `least` to the least of itself, `view` and the view's three mirror images.
void take_least_image(Grid view, Grid& least) {
  const auto rows = std::span(view.rows).first(view.height);
  const auto best = std::span(least.rows).first(view.height);
  const auto offer = [&] {
    if (std::ranges::lexicographical_compare(rows, best)) std::ranges::copy(rows, best.begin());
  };
  offer();
  std::ranges::reverse(rows);
  offer();
  for (Bits& row : rows) row = reversed(row, view.width);
  offer();
  std::ranges::reverse(rows);
  offer();
}

}  // namespace

int Grid::count() const {
  int cells = 0;
  for (int row = 0; row < height; ++row) cells += count_cells(rows[row]);
  return cells;
}

Grid Grid::transposed() const {
  Grid result{height, width, {}};
  for (int top = 0; top < height; top += 8) {
    const int tile_rows = std::min(8, height - top);
    for (int left = 0; left < width; left += 8) {
      Bits tile = 0;
      for (int y = 0; y < tile_rows; ++y) tile |= (rows[top + y] >> left & 0xFF) << 8 * y;
      tile = transposed_tile(tile);
      for (int x = 0; x < 8; ++x) result.rows[left + x] |= (tile >> 8 * x & 0xFF) << top;
    }
  }
  return result;
}

Clue clue_of(Bits line) {
  Clue clue{};
  read_clue(line, clue);
  return clue;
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

std::string canonical_key(const Grid& picture) {
  Grid least = picture.width >= picture.height ? picture : picture.transposed();
  take_least_image(least, least);
  if (picture.width == picture.height) take_least_image(picture.transposed(), least);

  std::string key{static_cast<char>(least.width), static_cast<char>(least.height)};
  Bits pending = 0;
  int held = 0;
  for (int y = 0; y < least.height; ++y) {
    for (int x = 0; x < least.width; x += 32) {
      pending |= (least.rows[y] >> x & first_cells(32)) << held;
      for (held += std::min(32, least.width - x); held >= 8; held -= 8, pending >>= 8) {
        key += static_cast<char>(pending);
      }
    }
  }
  if (held) key += static_cast<char>(pending);
  return key;
}

}  // namespace gridmill::nonogram
