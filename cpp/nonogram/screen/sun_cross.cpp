// A sun cross shows as four like holes around a hub, inside a ring that is round.
#include <algorithm>
#include <cstdlib>

#include "nonogram/screen/ink.hpp"

namespace gridmill::nonogram::screen {
namespace {

bool is_near(int one, int other) { return std::abs(one - other) <= 1; }

bool is_alike(const Piece& one, const Piece& other) {
  return is_near(one.cells.width, other.cells.width) &&
         is_near(one.cells.height, other.cells.height) && other.area <= 2 * one.area &&
         one.area <= 2 * other.area;
}

// Whether a bar of this thickness is thin enough beside a hole with this side.
bool is_bar(int thickness, int side) { return thickness >= 1 && thickness <= side + 1; }

// Whether the hole, which lies from the hub towards (dx, dy), is a quarter of a wheel.
bool is_quarter(const Ink& ink, const Piece& hole, int dx, int dy, Screen screen) {
  const int wide = hole.cells.width, high = hole.cells.height;
  const int x = dx > 0 ? hole.left : hole.right() - 1;
  const int y = dy > 0 ? hole.top : hole.bottom() - 1;
  if (!hole.has(x + dx * (wide - 1), y) || !hole.has(x, y + dy * (high - 1))) return false;
  if (!hole.has(x, y) || !has_ink(ink.cells, x - dx, y - dy)) return false;

  // The cells from the hole's inner corner to the outside of the ring, in one direction.
  const auto reach = [&](int step_x, int step_y) {
    int steps = 0;
    while (hole.has(x + steps * step_x, y + steps * step_y)) ++steps;
    while (has_ink(ink.cells, x + steps * step_x, y + steps * step_y)) ++steps;
    return steps;
  };
  const int straight = std::min(reach(dx, 0), reach(0, dy));
  const int slanted = reach(dx, dy);
  const bool is_hole_round = !hole.has(x + dx * (wide - 1), y + dy * (high - 1));
  const bool is_ring_round = slanted < straight;
  if (screen == Screen::kStrict) return is_ring_round || (is_hole_round && hole.area > 3);
  const bool is_diamond = 2 * slanted < straight;
  return is_ring_round && !is_diamond && slanted <= 2 * std::min(wide, high);
}

}  // namespace

Finding find_sun_cross(const Ink& ink, const Ink& ground, Screen screen) {
  std::vector<const Piece*> holes;
  const int side = std::min(ink.cells.width, ink.cells.height);
  for (const Piece& piece : ground.pieces) {
    // Four dots in a large picture are a button or a texture.
    const bool is_dot = piece.area == 1 && side > (screen == Screen::kStrict ? 9 : 7);
    if (piece.is_enclosed && !is_dot && std::abs(piece.cells.width - piece.cells.height) <= 1) {
      holes.push_back(&piece);
    }
  }
  // The hole that is a quarter towards (dx, dy), and faces `first` across the bars.
  const auto facing = [&](const Piece& first, int dx, int dy) {
    return std::ranges::any_of(holes, [&](const Piece* hole) {
      return (dx > 0 ? is_bar(hole->left - first.right(), first.cells.width)
                     : hole->right() == first.right()) &&
             (dy > 0 ? is_bar(hole->top - first.bottom(), first.cells.height)
                     : hole->bottom() == first.bottom()) &&
             is_alike(first, *hole) && is_quarter(ink, *hole, dx, dy, screen);
    });
  };
  for (const Piece* first : holes) {
    if (is_quarter(ink, *first, -1, -1, screen) && facing(*first, 1, -1) && facing(*first, -1, 1) &&
        facing(*first, 1, 1)) {
      return Offensive{Offence::kSunCross, first->bottom(), first->right()};
    }
  }
  return std::nullopt;
}

}  // namespace gridmill::nonogram::screen
