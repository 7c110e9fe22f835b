// Patchwork of triangles, log cabins and stripes. It is mirrored over a diagonal, so the patches
// never chase each other like a pinwheel.
#include <algorithm>
#include <vector>

#include "nonogram/styles/cloth.hpp"
#include "nonogram/styles/dice.hpp"

namespace gridmill::nonogram {
namespace {

constexpr int kLeastPatch = 4;
constexpr int kMostPatch = 8;
constexpr int kMostBinding = 2;  // Lines around the patches.
constexpr int kCrossArm = 3;

enum class Cut {
  kTriangle,
  kLogCabin,
  kWideLogs,
  kStripe,
  kSawtooth,
  kInlaid,
  kCornerSquare,
  kFramedTriangle
};
constexpr int kCuts = static_cast<int>(Cut::kFramedTriangle) + 1;

// Every cut is mirrored over the diagonal from its corner (0, 0).
bool is_dark(Cut cut, int x, int y, int side) {
  const int log = side - 1 - std::max(x, y);  // Counted from the far edges.
  const int slant = x + y + 1 - side;         // Steps beyond the other diagonal.
  switch (cut) {
    case Cut::kTriangle:
      return slant <= 0;
    case Cut::kLogCabin:
      return log % 2 == 0;
    case Cut::kWideLogs:
      return log % 3 != 1;
    case Cut::kStripe:
      return std::abs(slant) <= side / 3;
    case Cut::kSawtooth:
      return slant < 0 || slant >= side / 2;
    case Cut::kInlaid:  // A triangle with a smaller one cut out.
      return slant <= 1 && (std::min(x, y) == 0 || slant >= 0);
    case Cut::kCornerSquare:
      return log < side / 2;
    case Cut::kFramedTriangle:
      return log > 0 && slant >= -1;
  }
  return false;
}

struct Patch {
  Cut cut;
  bool inverted;
  bool faces_out;
};

Patch draw_patch(Dice& dice) {
  const auto cut = static_cast<Cut>(dice.below(kCuts));
  const bool inverted = one_in(dice, 2);
  return {cut, inverted, one_in(dice, 2)};
}

// One whose patches fill a quarter of this size, or leave room for a binding.
int draw_patch_side(int quarter, Dice& dice) {
  const int most_binding = std::min(kMostBinding, quarter / kLeastPatch);
  std::vector<int> sides;
  for (int side = kLeastPatch; side <= std::min(quarter, kMostPatch); ++side) {
    if (quarter % side <= most_binding) sides.push_back(side);
  }
  return sides.empty() ? kLeastPatch : sides[dice.below(sides.size())];
}

// Seams that meet in a cross of one colour make a sun cross of any ring around them. The diagonal
// mirror makes the middle column like the middle row.
bool has_middle_cross(const Grid& picture) {
  const int length = 2 * kCrossArm - picture.width % 2;
  const Bits bar = later(first_cells(length), (picture.width - length) / 2);
  const auto is_plain = [&](int y) {
    const Bits filled = picture.rows[y] & bar;
    return filled == 0 || filled == bar;
  };
  return is_plain(picture.height / 2) || is_plain((picture.height - 1) / 2);
}

}  // namespace

std::optional<Pattern> draw_quilt(int width, int height, Dice& dice) {
  const int quarter = (width + 1) / 2;  // The quarters of an odd side share their middle lines.
  const int side = draw_patch_side(quarter, dice);
  const Patch first = draw_patch(dice);
  Patch second = draw_patch(dice);
  if (one_in(dice, 3)) second.cut = first.cut;
  const bool chequered = one_in(dice, 2);
  const bool turns_side_quarters = one_in(dice, 4);

  const auto pattern = cloth_of(width, height, Symmetry::kNone, [&](int x, int y) {
    if (x < y) std::swap(x, y);
    const int across = from_middle(x, width);
    const int down = from_middle(y, height);
    const int ring = std::max(across, down);
    if (ring >= quarter / side * side) return (quarter - ring) % 2 == 1;

    const bool in_side_quarter = x >= quarter && y < height / 2;
    const int turn = in_side_quarter + (chequered ? across / side + down / side : 0);
    const Patch& patch = turn % 2 == 0 ? first : second;
    const bool out_down = patch.faces_out != (turns_side_quarters && in_side_quarter);
    const auto within = [&](int offset, bool out) {
      return out ? offset % side : side - 1 - offset % side;
    };
    return is_dark(patch.cut, within(across, patch.faces_out), within(down, out_down), side) !=
           patch.inverted;
  });
  return pattern && !has_middle_cross(pattern->picture) ? pattern : std::nullopt;
}

}  // namespace gridmill::nonogram
