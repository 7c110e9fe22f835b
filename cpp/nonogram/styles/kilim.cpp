// A flat-woven rug: stepped diamonds, one inside the other, between bands at both ends.
#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include "nonogram/styles/cloth.hpp"
#include "nonogram/styles/dice.hpp"

namespace gridmill::nonogram {
namespace {

constexpr int kLeastField = 5;     // The rows that the bands leave for the diamonds.
constexpr int kRowsForABand = 18;  // A longer rug has more bands.
constexpr int kLeastReach = 3;     // From the middle of a diamond to halfway to the next.
constexpr int kLeastReachForWideSteps = 6;
constexpr int kLeastFieldForHooks = 11;
constexpr int kOutline = 2;
constexpr int kHookEvery = 3;  // Rows.
constexpr int kHookLength = 2;
constexpr int kBorder = 2;  // A line with teeth.
constexpr int kLeastSideForWideRings = 13;
constexpr int kLeastSideForBorder = 13;

// Each repeats outwards from the middle column. Its first row is the outermost.
using Band = std::vector<std::string_view>;
const std::array<Band, 19> kBands = {{
    {},
    {"#"},
    {"#."},
    {"##.#"},
    {".###"},
    {"#", "."},
    {".#"},
    {"#..#"},
    {"##.."},
    {"#.", ".."},
    {"#", "#."},
    {"#.", "##", ".."},
    {"##.#", "...."},
    {"#", ".#", "."},
    {"##.#", "#..."},
    {"#...", "##.#", "...."},
    {"#", "###.##", "##...#", "#....."},
    {"##.#", ".###", "...."},
    {"#", "#...", "#.#.", "..#.", "#", "."},
}};

// The rows at each end, from the outside in.
Band draw_ends(int height, Dice& dice) {
  const int room = std::min((height - kLeastField) / 2, (height + 3) / 4);
  Band rows;
  for (int count = 0; count <= height / kRowsForABand; ++count) {
    const Band& band = kBands[dice.below(kBands.size())];
    if (std::ssize(rows) + std::ssize(band) > room) continue;
    rows.insert(rows.end(), band.begin(), band.end());
  }
  return rows;
}

// How the diamonds lie along the width or along the height.
struct Repeat {
  int reach;
  int tread;     // The cells in one step of an outline.
  bool shifted;  // Whether the middle of the rug lies between two diamonds.

  int steps_from_diamond(int offset) const {
    const int phase = (offset + (shifted ? reach : 0)) % (2 * reach);
    return std::min(phase, 2 * reach - phase) / tread;
  }
};

Repeat draw_repeat(int length, Dice& dice) {
  const int half = length / 2;
  const int reach = pick(dice, std::max(kLeastReach, half / 2), half);
  const int tread = one_in(dice, 3) && reach >= kLeastReachForWideSteps ? 2 : 1;
  return {reach, tread, one_in(dice, 3) && reach < half};
}

// Bit n is the colour at n steps from the middle of a diamond.
Bits draw_rings(int side, Dice& dice) {
  const int widest = side < kLeastSideForWideRings ? 2 : 3;
  Bits rings = 0;
  bool filled = one_in(dice, 2);
  for (int ring = 0, start = 0; ring < 2 + side / 2; ++ring, filled = !filled) {
    // A filled ring of one cell would fall apart into dots.
    const int cells = filled && ring > 0 ? pick(dice, 2, 3) : pick(dice, 1, widest);
    if (filled) rings |= later(first_cells(cells), start);
    start += cells;
  }
  return rings;
}

// A diamond of `radius` steps has hooks on its outline, and clear ground around those.
bool is_hooked_diamond(int steps, int rise, int radius, Bits rings) {
  const int beyond = steps - radius;
  if (beyond <= -kOutline || beyond > kHookEvery + kHookLength) return earlier(rings, steps) & 1;
  if (beyond <= 0) return true;
  if (rise > radius) return false;
  if (rise % kHookEvery == 1) return beyond <= kHookLength;
  return rise % kHookEvery == 2 && beyond == kHookLength + 1;
}

}  // namespace

std::optional<Pattern> draw_kilim(int width, int height, Dice& dice) {
  const Band ends = draw_ends(height, dice);
  const int depth = static_cast<int>(ends.size());
  const int border = one_in(dice, 3) && width >= kLeastSideForBorder ? kBorder : 0;
  const int field = std::min(width - 2 * border, height - 2 * depth);
  const bool hooked = one_in(dice, 3) && field >= kLeastFieldForHooks;
  const int radius = (field - 1) / 2 - pick(dice, 1, 2);
  const Repeat across = draw_repeat(width - 2 * border, dice);
  Repeat down = draw_repeat(height - 2 * depth, dice);
  down.tread = std::min(down.tread, across.tread);  // Tall diamonds read as slits.
  const Bits rings = draw_rings(std::max(width, height), dice);

  return cloth_of(width, height, Symmetry::kBothMirrors, [&](int x, int y) -> bool {
    const int column = from_middle(x, width);
    const int row = from_middle(y, height);
    const int from_end = std::min(y, height - 1 - y);
    const int from_side = std::min(x, width - 1 - x);
    if (from_end < depth) return ends[from_end][column % ends[from_end].size()] == '#';
    if (from_side < border) return from_side == 0 || row % 2 == 0;
    if (hooked) return is_hooked_diamond(column + row, row, radius, rings);
    return earlier(rings, across.steps_from_diamond(column) + down.steps_from_diamond(row)) & 1;
  });
}

}  // namespace gridmill::nonogram
