// What the styles without a mirror draw with.
#pragma once

#include <algorithm>
#include <optional>

#include "nonogram/pattern.hpp"
#include "nonogram/styles/dice.hpp"

namespace gridmill::nonogram {

struct Box {
  int x;
  int y;
  int width;
  int height;

  int right() const { return x + width; }  // The first column after it.
  int bottom() const { return y + height; }
  Box grown(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
};

// A picture in the making. Whatever is drawn beyond its edges is left out.
class Sketch {
 public:
  Sketch(int width, int height) : grid_{width, height, {}} {}

  int width() const { return grid_.width; }
  int height() const { return grid_.height; }
  int count() const { return grid_.count(); }

  void fill(Box box);
  void erase(Box box);
  void invert();
  bool is_blank(Box box) const;

  // Leaves out a triangle with sides of `corner` cells at each corner.
  void fill_rounded(Box box, int corner);

  // Puts a sun or a moon near the top, at least `margin` cells from the edges, if there is room.
  void hang_in_sky(int margin, Dice& dice);

  // The picture, facing left or right. Nothing if it stops short of an edge.
  std::optional<Pattern> finish(Dice& dice) const;

 private:
  Bits columns_of(Box box) const;

  Grid grid_;
};

}  // namespace gridmill::nonogram
