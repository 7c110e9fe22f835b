// Closed loops that cross. They are the outline of some panes of a coarse lattice: where two of
// those meet at a corner alone, two strands cross. A square knot is mirrored over a diagonal, and
// may also be alike after a half turn. An oblong one is mirrored both ways.
// No strand dives under another, since the loose ends would look like the hooks of a swastika.
#include <vector>

#include "nonogram/styles/sketch.hpp"

namespace gridmill::nonogram {
namespace {

constexpr int kFewestPanes = 3;  // Along the shorter side.
constexpr int kMostPanes = 6;
constexpr int kThickFrom = 18;       // The side from which every strand is two cells thick.
constexpr int kChangedPercent = 20;  // Of the panes of a chequerboard, which gives a plain plait.
constexpr int kPanesForEachCrossing = 3;

// The cell at which each strand along a side starts. Spare cells widen some of the panes, alike
// from both ends for a half turn. Empty if they cannot.
std::vector<int> space_strands(int side, int panes, int strand, bool half_turn, Dice& dice) {
  const int pitch = std::max(2 * strand, (side - strand - 1) / panes);
  std::vector<int> steps(panes, pitch);
  for (int spare = side - strand - panes * pitch; spare > 0; --spare) {
    const int pane = half_turn && spare == 1 ? panes / 2 : pick(dice, 0, panes - 1);
    ++steps[pane];
    if (half_turn && spare > 1) {
      ++steps[panes - 1 - pane];
      --spare;
    }
  }
  if (half_turn && !std::equal(steps.begin(), steps.end(), steps.rbegin())) return {};
  std::vector<int> starts = {0};
  for (const int step : steps) starts.push_back(starts.back() + step);
  return starts;
}

Grid choose_panes(int across, int down, bool diagonal, bool half_turn, Dice& dice) {
  Grid panes{across, down, {}};
  const auto add = [&](int x, int y) {
    panes.rows[y] |= bit(x);
    if (half_turn) panes.rows[down - 1 - y] |= bit(across - 1 - x);
  };
  const int parity = pick(dice, 0, 1);
  for (int y = 0; y < down; ++y) {
    for (int x = 0; x < across; ++x) {
      const int image_x = diagonal ? y : across - 1 - x;
      const int image_y = diagonal ? x : y;
      const bool turned = half_turn && (diagonal ? x + y >= across : 2 * y >= down);
      if (image_x < x || turned) continue;  // It is the image of another pane.
      if (((x + y) % 2 == parity) == dice.chance(kChangedPercent)) continue;
      add(x, y);
      add(image_x, image_y);
    }
  }
  return panes;
}

bool has(const Grid& panes, int x, int y) { return x >= 0 && y >= 0 && (panes.rows[y] & bit(x)); }

// Takes away a pane and all that hang together with it, by a side or a corner.
void take_away(Grid& panes, int x, int y) {
  if (!has(panes, x, y)) return;
  panes.rows[y] ^= bit(x);
  for (const int down : {-1, 0, 1}) {
    for (const int across : {-1, 0, 1}) take_away(panes, x + across, y + down);
  }
}

// Whether the loops are one piece, and cross often enough.
bool is_knot(Grid panes) {
  int crossings = 0;
  for (int y = 1; y < panes.height; ++y) {
    const Bits upright = panes.rows[y] ^ panes.rows[y - 1];
    crossings += count_cells(upright & upright >> 1 & (panes.rows[y] ^ panes.rows[y] >> 1));
  }
  if (crossings < (panes.width * panes.height - 1) / kPanesForEachCrossing) return false;
  // The smallest lattice without its corners is a church cross, or a shaft between two balls.
  const bool cornered = has(panes, 0, 0) && has(panes, panes.width - 1, panes.height - 1);
  if (std::min(panes.width, panes.height) == kFewestPanes && !cornered) return false;
  take_away(panes, std::countr_zero(panes.rows[0] | bit(panes.width)), 0);
  return panes.count() == 0;
}

}  // namespace

std::optional<Pattern> draw_knot(int width, int height, Dice& dice) {
  const int side = std::min(width, height);
  const int strand = side >= kThickFrom ? 2 : 1;
  const int most = std::min(kMostPanes, (side - strand) / (2 * strand));
  const int fewer = pick(dice, std::max(kFewestPanes, most - 1), most);
  const bool diagonal = width == height;
  const bool half_turn = one_in(dice, 2) || !diagonal;
  // A chequerboard has upright and level mirrors only if its sides are odd.
  const auto panes_along = [&](int cells) {
    return diagonal ? fewer : (fewer * cells / side - 1) | 1;
  };
  const int across = panes_along(width);
  const int down = panes_along(height);

  const Grid panes = choose_panes(across, down, diagonal, half_turn, dice);
  const std::vector<int> xs = space_strands(width, across, strand, half_turn, dice);
  const std::vector<int> ys = diagonal ? xs : space_strands(height, down, strand, half_turn, dice);
  if (xs.empty() || ys.empty() || !is_knot(panes)) return std::nullopt;

  Sketch sketch(width, height);
  for (int y = 0; y <= down; ++y) {
    for (int x = 0; x <= across; ++x) {
      const bool inside = has(panes, x, y);
      if (inside != has(panes, x, y - 1)) {
        sketch.fill({xs[x], ys[y], xs[x + 1] - xs[x] + strand, strand});
      }
      if (inside != has(panes, x - 1, y)) {
        sketch.fill({xs[x], ys[y], strand, ys[y + 1] - ys[y] + strand});
      }
    }
  }
  return sketch.finish(dice);
}

}  // namespace gridmill::nonogram
