// A herringbone twill: upright panels of slanted stripes, which lean left and right by turns. Where
// two panels meet the stripes slip or change colour, so no half mirrors the other.
#include <algorithm>
#include <vector>

#include "nonogram/styles/cloth.hpp"
#include "nonogram/styles/dice.hpp"

namespace gridmill::nonogram {
namespace {

constexpr int kNarrowestPanel = 4;
constexpr int kMostPanels = 6;
constexpr int kLeastHeightForHems = 14;
constexpr int kLeastOver = 2;  // A stripe of one cell would fall apart into dots.
constexpr int kLeastHeightForLongFloats = 10;
constexpr int kHem = 2;  // A dark row and a light one.

// One repeat of a thread, which runs over and under `floats` times.
std::vector<bool> draw_twill(int floats, int most_over, int least_under, Dice& dice) {
  std::vector<bool> twill;
  for (int count = 0; count < floats; ++count) {
    twill.insert(twill.end(), pick(dice, kLeastOver, most_over), true);
    twill.insert(twill.end(), pick(dice, least_under, least_under + 1), false);
  }
  return twill;
}

}  // namespace

std::optional<Pattern> draw_weave(int width, int height, Dice& dice) {
  const bool counterchanged = one_in(dice, 2);
  const bool dark_seam = one_in(dice, 2);
  const int panel = pick(dice, std::max(kNarrowestPanel, width / kMostPanels), width / 2);
  const bool hemmed = one_in(dice, 3) && height >= kLeastHeightForHems;
  const bool points_up = one_in(dice, 2);
  const int slip = pick(dice, kLeastOver, kLeastOver + 1);
  const int most_over = kLeastOver + 1 + (height >= kLeastHeightForLongFloats);
  const int floats = pick(dice, 1, 2);
  const std::vector<bool> twill = draw_twill(floats, most_over, counterchanged ? 2 : 1, dice);
  const int start = pick(dice, 0, static_cast<int>(twill.size()) - 1);
  const int pitch = panel + width % 2;  // An odd width has seams, one of them in the middle.

  return cloth_of(width, height, Symmetry::kNone, [&](int x, int y) {
    const int from_end = std::min(y, height - 1 - y);
    if (hemmed && from_end < kHem) return from_end == 0;
    // Counted so that a panel starts just right of the middle.
    const int column = x + width * pitch - (width + 1) / 2;
    const int thread = column % pitch;
    if (thread == panel) return dark_seam;
    const bool leans_back = column / pitch % 2 == 1;
    const int rise = leans_back ? panel - 1 - thread + (counterchanged ? 0 : slip) : thread;
    const int row = points_up ? y : height - 1 - y;
    return twill[(start + row + rise) % twill.size()] != (leans_back && counterchanged);
  });
}

}  // namespace gridmill::nonogram
