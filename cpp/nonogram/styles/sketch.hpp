// What the styles without a mirror draw with. C++ leaves the order of operands and arguments to the
// compiler, so no expression in those styles draws two random numbers.
#pragma once

#include <algorithm>
#include <optional>

#include "common/rng.hpp"
#include "nonogram/pattern.hpp"

namespace gridmill::nonogram {

// From `low` to `high`, both included; `low` if there is no such number.
inline int pick(Rng& rng, int low, int high) {
  return low + static_cast<int>(rng.below(std::max(1, high - low + 1)));
}

inline bool one_in(Rng& rng, int times) { return rng.below(times) == 0; }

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
  void hang_in_sky(int margin, Rng& rng);

  // The picture, facing left or right. Nothing if it stops short of an edge.
  std::optional<Pattern> finish(Rng& rng) const;

 private:
  Bits columns_of(Box box) const;

  Grid grid_;
};

}  // namespace gridmill::nonogram
