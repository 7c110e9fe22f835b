// One colour of a picture in its connected pieces, and the detectors that look at it.
#pragma once

#include <vector>

#include "nonogram/offensive.hpp"

namespace gridmill::nonogram::screen {

inline int left_of(Bits cells) { return std::countr_zero(cells); }
// One past the last cell.
inline int right_of(Bits cells) { return static_cast<int>(std::bit_width(cells)); }
inline int span_of(Bits cells) { return right_of(cells) - left_of(cells); }
inline Bits widened(Bits cells) { return cells | cells << 1 | cells >> 1; }

// The blocks of `line` that share a cell with `seeds`.
inline Bits blocks_at(Bits line, Bits seeds) {
  Bits found = line & seeds;
  while (const Bits more = widened(found) & line & ~found) found |= more;
  return found;
}

// There is no ink beyond the edge.
inline bool has_ink(const Grid& ink, int x, int y) {
  return x >= 0 && x < ink.width && y >= 0 && y < ink.height && (ink.rows[y] & bit(x));
}

// Cells that hang together by their sides, and the box around them.
struct Piece {
  int left;
  int top;
  int area;
  bool is_enclosed;  // It touches no edge of the picture.
  Grid cells;        // Cut to the box.

  int right() const { return left + cells.width; }
  int bottom() const { return top + cells.height; }
  bool has(int x, int y) const { return has_ink(cells, x - left, y - top); }
};

struct Ink {
  Ink(const Grid& picture, bool of_filled);

  bool filled;
  Grid cells;
  std::vector<Piece> pieces;
};

// The inked rows and columns, and those between them. `ink` is not blank.
Grid cropped(const Grid& ink);

using Finding = std::optional<Offensive>;

Finding find_upright_figure(const Ink& ink, Screen screen);
Finding find_lobed_shaft(const Ink& ink, Screen screen);
Finding find_sun_cross(const Ink& ink, const Ink& ground, Screen screen);
Finding find_hooks(const Ink& ink, Screen screen);
Finding find_letter(const Ink& ink);

}  // namespace gridmill::nonogram::screen
