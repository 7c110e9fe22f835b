// What the mirrored styles share: a sheet that is drawn on both halves at once, and ways to judge
// it.
#pragma once

#include <algorithm>
#include <optional>

#include "nonogram/pattern.hpp"
#include "nonogram/styles/dice.hpp"

namespace gridmill::nonogram::mirror {

enum class Colour { kEmpty, kFilled };

// x counts outwards from the mirror, and y downwards.
struct Point {
  int x;
  int y;
};

// Both ends are included.
struct Box {
  int inner;
  int outer;
  int top;
  int bottom;
};

// A picture that is the same to the left and to the right. What falls off its edges is ignored.
class Sheet {
 public:
  Sheet(int width, int height) : picture_{width, height, {}} {}

  const Grid& picture() const { return picture_; }
  int edge() const { return (picture_.width - 1) / 2; }  // The greatest x.
  int floor() const { return picture_.height - 1; }      // The greatest y.

  bool is_filled(Point cell) const { return is_filled(Box{cell.x, cell.x, cell.y, cell.y}); }
  bool is_filled(Box box) const;

  void paint(Box box, Colour colour = Colour::kFilled);
  // `cells` must be their own mirror image, and the row on the sheet.
  void paint_row(int y, Bits cells, Colour colour) {
    Bits& row = picture_.rows[y];
    row = colour == Colour::kFilled ? row | cells : row & ~cells;
  }
  // Rounds the outer corners off, those at the top and those at the bottom by their own radius.
  void paint_rounded(Box box, int top_radius, int bottom_radius, Colour colour = Colour::kFilled);
  // A line whose cells join by their sides. A wider pen adds cells inwards and downwards.
  void stroke(Point from, Point to, int pen, Colour colour = Colour::kFilled);

 private:
  Bits span(int inner, int outer) const;

  Grid picture_;
};

// Squares of one colour, `side` cells wide. Overlapping ones all count.
int count_slabs(const Grid& picture, int side, Colour colour);
// The share of neighbouring cells that differ.
int percent_unlike(const Grid& picture);
int percent_filled(const Grid& picture);
// Whether every row and every column has a filled cell.
bool fills_frame(const Grid& picture);
// Whether a cross of either colour stands at the centre. In a ring, it would be a sun cross. Only
// the lower right quarter is read.
bool has_centre_cross(const Grid& picture);
// Whether a long, narrow shape of either colour lies on the upright axis and ends inside the
// picture or stands free at its edge. Between two mirrored shapes, it reads as a phallus.
bool has_centre_shaft(const Grid& picture);

}  // namespace gridmill::nonogram::mirror
