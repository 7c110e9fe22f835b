// A row of houses and towers with roofs and windows, under a sun or a moon.
#include <cstdlib>

#include "nonogram/styles/sketch.hpp"

namespace gridmill::nonogram {
namespace {

enum class Roof { kFlat, kGable, kSteep, kLeanTo, kBattlements, kChimney, kMast };
constexpr int kRoofs = 7;

// Draws a roof from the top of `plot` down, and returns its height.
int draw_roof(Sketch& sketch, Box plot, Dice& dice) {
  const auto course = [&](int row, int inset, int rows) {
    sketch.fill({plot.x + inset, plot.y + row, plot.width - 2 * inset, rows});
  };
  const int slope = (plot.width - 1) / 2;
  const int room = plot.height - 2;
  switch (static_cast<Roof>(dice.below(kRoofs))) {
    case Roof::kSteep:
      if (2 * slope < room) {
        for (int step = 0; step < slope; ++step) course(2 * step, slope - step, 2);
        return 2 * slope;
      }
      [[fallthrough]];
    case Roof::kGable: {
      const int rows = std::clamp(room, 0, slope);
      for (int row = 0; row < rows; ++row) course(row, rows - row, 1);
      return rows;
    }
    case Roof::kLeanTo: {
      const int rows = std::clamp(room, 0, std::min(plot.width - 1, 3));
      const bool rises = one_in(dice, 2);
      for (int row = 0; row < rows; ++row) {
        const int cut = rows - row;
        sketch.fill({rises ? plot.x + cut : plot.x, plot.y + row, plot.width - cut, 1});
      }
      return rows;
    }
    case Roof::kBattlements:
      if (room < 1 || plot.width % 2 == 0) return 0;
      for (int x = plot.x; x < plot.right(); x += 2) sketch.fill({x, plot.y, 1, 1});
      return 1;
    case Roof::kChimney:
      if (room < 1) return 0;
      sketch.fill(
          {plot.x + pick(dice, plot.width / 4, plot.width - 1 - plot.width / 4), plot.y, 1, 1});
      return 1;
    case Roof::kMast:
      if (room < 5 || plot.width < 5) return 0;
      course(0, slope, 2);
      course(2, 1, 2);
      return 4;
    case Roof::kFlat:
      break;
  }
  return 0;
}

// Rows of equal windows, and perhaps a door. Returns whether there is a window.
bool draw_openings(Sketch& sketch, Box wall, Dice& dice) {
  const int inner = wall.width - 2;
  if (inner < 1 || wall.height < 2) return false;
  int pane_width = 1;
  if (inner % 2 == 0) pane_width = inner % 3 == 2 ? 2 : 1;
  if (inner == 5 && one_in(dice, 3)) pane_width = 2;
  const int pane_height = wall.height >= 4 && one_in(dice, 3) ? 2 : 1;
  const int door_height = wall.height >= 7 ? pick(dice, 2, 3) : pick(dice, 1, wall.height / 2);
  const bool door = one_in(dice, 2);
  const int sill = wall.bottom() - (door ? door_height + 1 : 1);
  bool opened = false;
  for (int y = wall.y + 1; y + pane_height <= sill; y += pane_height + 1) {
    // From both sides inwards, so that an odd cell to spare lies in the middle.
    for (int inset = 1;; inset += pane_width + 1) {
      const int between = wall.width - 2 * (inset + pane_width);
      if (between < 1 && between != -pane_width) break;
      sketch.erase({wall.x + inset, y, pane_width, pane_height});
      sketch.erase({wall.right() - inset - pane_width, y, pane_width, pane_height});
      opened = true;
    }
  }
  if (door) {
    const int door_width = wall.width % 2 == 0 && door_height > 1 ? 2 : 1;
    const int x = (wall.width - door_width) / 2;
    sketch.erase({wall.x + x, wall.bottom() - door_height, door_width, door_height});
  }
  return opened;
}

}  // namespace

std::optional<Pattern> draw_skyline(int width, int height, Dice& dice) {
  Sketch sketch(width, height);
  const int side = std::min(width, height);
  // At night the sky is filled and the walls are empty, which makes a harder puzzle.
  const bool night = one_in(dice, 2);
  const int street = !night && one_in(dice, 2) ? height - 1 : height;
  sketch.fill({0, street, width, 1});
  const int narrowest = 3 + side / 20;
  const int widest = std::min(4 + side / 5, 9);

  bool lived_in = false;
  int last_top = -height;
  for (int x = 0; x < width;) {
    int span = pick(dice, narrowest, widest);
    if (width - x - span < narrowest) span = width - x;
    const int lowest = street - std::max(3, height / 4);
    int top = pick(dice, 0, lowest);
    while (std::abs(top - last_top) <= height / 8) top = pick(dice, 0, street - 2);
    last_top = top;
    const int roof = draw_roof(sketch, {x, top, span, street - top}, dice);
    const Box wall{x, top + roof, span, street - top - roof};
    sketch.fill(wall);
    if (draw_openings(sketch, wall, dice)) lived_in = true;
    x += span;
    // Neighbours share a wall, or have an alley between them.
    if (width - x > narrowest && (night || one_in(dice, 2))) ++x;
  }
  sketch.hang_in_sky(night ? 1 : 0, dice);
  const int fill = 100 * sketch.count() / (width * height);
  if (!lived_in || fill < 40 || fill > 66) return std::nullopt;
  if (night) sketch.invert();
  return sketch.finish(dice);
}

}  // namespace gridmill::nonogram
