// Lines that wind inwards: a square spiral, two that interlock, a round coil, or rows of keys.
#include <array>
#include <cstdlib>

#include "nonogram/styles/sketch.hpp"

namespace gridmill::nonogram {
namespace {

enum Side { kLeft, kTop, kRight, kBottom, kSides };  // In the order in which a line visits them.
enum Form { kSingle, kDouble, kCoil, kMeander, kForms };

constexpr int kCellsForEachScale = 13;  // Strokes grow with the shorter side.
constexpr int kFewestStrokes = 7;       // Fewer make a letter, such as G.
constexpr int kFewestOfTwo = 4;    // For each line of a double spiral, and one more if it is large.
constexpr int kSmallestKey = 5;    // Its height, in strokes and gaps.
constexpr int kSmallestCoil = 10;  // In cells. A smaller one is the letter C.

struct Pen {
  std::array<int, kSides> thickness;
  int gap;
  bool rounded;
};

int depth(Box box, int side) { return side % 2 == kLeft ? box.width : box.height; }

// The strip of `box` along one side. Sides are counted round and round.
Box strip(Box box, int side, int thickness) {
  if (side % kSides == kLeft) return {box.x, box.y, thickness, box.height};
  if (side % kSides == kTop) return {box.x, box.y, box.width, thickness};
  if (side % kSides == kRight) return {box.right() - thickness, box.y, thickness, box.height};
  return {box.x, box.bottom() - thickness, box.width, thickness};
}

// What is left of `box` without such a strip. A negative thickness adds one.
Box without(Box box, int side, int thickness) {
  return strip(box, side + 2, depth(box, side) - thickness);
}

// Winds a line clockwise until `room` is full, and counts its strokes. A second line starts from
// the opposite side.
int wind(Sketch& sketch, Box room, int first_side, int lines, const Pen& pen) {
  Box last[2] = {};
  for (int side = first_side;; ++side) {
    const int space = depth(room, side);
    if (space < 1 || depth(room, side + 1) < 1) return side - first_side;
    int thickness = std::min(pen.thickness[side % kSides], space);
    // Two lines that have no room to pass each other become one.
    if (lines == 2 && space < 2 * thickness + pen.gap) thickness = space;
    for (int line = 0; line < lines; ++line) {
      const int along = side + 2 * line;
      const int behind = along + kSides - 1;
      Box stroke = strip(room, along, thickness);
      if (side > first_side) {
        stroke = without(stroke, behind, -pen.gap);
        if (pen.rounded && thickness > 1)
          sketch.erase(strip(strip(last[line], along, 1), behind, 1));
      }
      sketch.fill(stroke);
      last[line] = stroke;
    }
    for (int line = 0; line < lines; ++line) {
      room = without(room, side + 2 * line, thickness + pen.gap);
    }
  }
}

// Rows of keys, each row on its own base line. False if they do not fit.
bool wind_meander(Sketch& sketch, int stroke, Dice& dice) {
  const Pen pen{{stroke, stroke, stroke, stroke}, stroke, false};
  const int tall = stroke * pick(dice, kSmallestKey, kSmallestKey + 1);
  const int wide = stroke * pick(dice, kSmallestKey - 1, kSmallestKey + 1);
  const int shift = stroke * pick(dice, 0, wide / stroke);  // Of every second row.
  const int rows = (sketch.height() + stroke) / (tall + stroke);
  const int spare = sketch.height() + stroke - rows * (tall + stroke);
  if (rows < 2 || spare > rows * stroke || 2 * wide >= sketch.width()) return false;
  for (int row = 0, y = 0; row < rows; ++row) {
    const int thicker = (spare + row) / rows;  // The base lines take up the spare cells.
    sketch.fill({0, y + tall - stroke, sketch.width(), stroke + thicker});
    for (int x = -(row % 2) * shift; x < sketch.width(); x += wide + stroke) {
      wind(sketch, {x, y, wide, tall}, kBottom, 1, pen);
    }
    y += tall + thicker + stroke;
  }
  return true;
}

// Half octagons around two centres, which meet one ring further out at each turn. Lengths are in
// half cells, so that a centre can lie between two cells.
void wind_coil(Sketch& sketch, int stroke, Dice& dice) {
  const int ink = pick(dice, 2, stroke + 1);
  const int pitch = ink + 2;  // A thinner gap falls apart on the slopes.
  const int centre_x = sketch.width() - pitch / 2 + pick(dice, -2, 2);
  const int centre_y = sketch.height() + pick(dice, -2, 2);
  const int start = pick(dice, 0, 2 * pitch - 1);
  for (int y = 0; y < sketch.height(); ++y) {
    const int down = 2 * y + 1 - centre_y;
    const int shift = down > 0 ? pitch : 0;
    for (int x = 0; x < sketch.width(); ++x) {
      const int across = std::abs(2 * x + 1 - centre_x - shift);
      const int radius = std::max({across, std::abs(down), (across + std::abs(down)) * 3 / 4});
      if ((radius + shift + start) % (2 * pitch) < 2 * ink) sketch.fill({x, y, 1, 1});
    }
  }
}

Pen draw_pen(int thinnest, Dice& dice) {
  Pen pen{};
  for (int& thickness : pen.thickness) thickness = pick(dice, thinnest, thinnest + 1);
  pen.gap = pick(dice, (thinnest + 1) / 2, thinnest);
  pen.rounded = one_in(dice, 2);
  return pen;
}

}  // namespace

std::optional<Pattern> draw_spiral(int width, int height, Dice& dice) {
  const auto form = static_cast<Form>(dice.below(kForms));
  const int side = pick(dice, kLeft, kBottom);
  const int shorter = std::min(width, height);
  const int stroke = std::max(1, shorter / kCellsForEachScale);
  const Pen pen = draw_pen(stroke, dice);
  const Box frame{0, 0, width, height};

  Sketch sketch(width, height);
  if (form == kSingle && wind(sketch, frame, side, 1, pen) < kFewestStrokes) return std::nullopt;
  const int fewest_of_two = kFewestOfTwo + (shorter >= kCellsForEachScale);
  if (form == kDouble && wind(sketch, frame, side, 2, pen) < fewest_of_two) return std::nullopt;
  if (form == kMeander && !wind_meander(sketch, stroke, dice)) return std::nullopt;
  if (form == kCoil && shorter < kSmallestCoil) return std::nullopt;
  if (form == kCoil) wind_coil(sketch, stroke, dice);
  return sketch.finish(dice);
}

}  // namespace gridmill::nonogram
