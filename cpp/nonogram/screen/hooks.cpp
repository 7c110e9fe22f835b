// Follows the four arms from each place where two bars meet, and counts those that end in a hook.
#include <algorithm>

#include "nonogram/screen/ink.hpp"

namespace gridmill::nonogram::screen {
namespace {

constexpr int kThickestBar = 5;
// In a picture this small, a cross with hooks is all that there is to see, however they turn.
constexpr int kSmallSide = 6;

struct Arm {
  int length = 0;
  int bare = 0;  // The slices from the hub on that have open ground on both sides.
  // How far the ink reaches from the last slice, to either side.
  int clockwise = 0;
  int anticlockwise = 0;
};

// Follows a bar from (x, y), the hub's corner on its anticlockwise side, in steps of (dx, dy).
Arm follow(const Grid& ink, int x, int y, int dx, int dy, int thickness) {
  const auto at = [&](int along, int across) {
    return has_ink(ink, x + along * dx - across * dy, y + along * dy + across * dx);
  };
  const auto run = [&](int along, int from, int step) {
    int cells = 0;
    while (at(along, from + cells * step)) ++cells;
    return cells;
  };
  Arm arm;
  while (run(arm.length + 1, 0, 1) >= thickness) {
    ++arm.length;
    arm.clockwise = run(arm.length, thickness, 1);
    arm.anticlockwise = run(arm.length, -1, -1);
    if (arm.bare + 1 == arm.length && !arm.clockwise && !arm.anticlockwise) ++arm.bare;
  }
  return arm;
}

bool has_three_hooks(const Grid& ink, int x, int y, int bar, Screen screen) {
  const int far = bar - 1;
  const Arm arms[] = {follow(ink, x + far, y, 1, 0, bar), follow(ink, x + far, y + far, 0, 1, bar),
                      follow(ink, x, y + far, -1, 0, bar), follow(ink, x, y, 0, -1, bar)};
  int clockwise = 0, anticlockwise = 0, bent = 0, stubs = 0;
  for (const Arm& arm : arms) {
    const int hook = arm.clockwise + arm.anticlockwise;
    stubs += arm.length == 0;
    bent += arm.length > 1 && hook > 0;
    if (!arm.bare || arm.length - arm.bare > bar + 1) continue;
    if (screen == Screen::kLenient && 2 * hook < arm.length) continue;
    clockwise += arm.clockwise && !arm.anticlockwise;
    anticlockwise += arm.anticlockwise && !arm.clockwise;
  }
  if (std::max(clockwise, anticlockwise) >= 3) return true;
  return screen == Screen::kStrict && std::max(ink.width, ink.height) <= kSmallSide && !stubs &&
         bent >= 3 && clockwise + anticlockwise >= 1;
}

}  // namespace

Finding find_hooks(const Ink& ink, Screen screen) {
  const Grid& cells = ink.cells;
  for (int y = 1; y + 1 < cells.height; ++y) {
    Bits solid = ~Bits{0};  // The columns with ink in all of the hub's rows.
    for (int bar = 1; bar <= kThickestBar && y + bar < cells.height; ++bar) {
      solid &= cells.rows[y + bar - 1];
      Bits hubs = solid & ~bit(0);
      for (int x = 1; x < bar; ++x) hubs &= solid >> x;
      // At least three of the four corners around a hub are open.
      const Bits above = ~cells.rows[y - 1], below = ~cells.rows[y + bar];
      const auto both = [&](Bits open) { return open << 1 & open >> bar; };
      const auto either = [&](Bits open) { return open << 1 | open >> bar; };
      hubs &= (both(above) & either(below)) | (either(above) & both(below));
      hubs &= (~above | ~below) & (solid << 1 | solid >> bar);
      for (; hubs; hubs &= hubs - 1) {
        const int x = left_of(hubs);
        if (has_three_hooks(cells, x, y, bar, screen)) return Offensive{Offence::kHooks, y, x};
      }
    }
  }
  return std::nullopt;
}

}  // namespace gridmill::nonogram::screen
