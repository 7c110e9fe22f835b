// Pictures with their symmetry, and ways to judge their look.
#pragma once

#include "nonogram/grid.hpp"

namespace gridmill::nonogram {

// The diagonal ones need a square. kDiagonal mirrors over the diagonal that falls from the top
// left, and kAntidiagonal over the other.
enum class Symmetry {
  kNone,
  kLeftRight,
  kTopBottom,
  kBothMirrors,
  kHalfTurn,
  kDiagonal,
  kAntidiagonal,
  kBothDiagonals,
};

struct Pattern {
  Grid picture;
  Symmetry symmetry;

  // Also flips the cell's images, so the symmetry holds.
  void flip(int x, int y);
};

// Counts cells row by row. Narrow rows are gathered in one word, which is then counted at once.
class Tally {
 public:
  explicit Tally(int width) : width_(width) {}

  void add(Bits row) {
    if (used_ + width_ > kMaxSide) {
      counted_ = total();
      gathered_ = used_ = 0;
    }
    gathered_ |= row << used_;
    used_ += width_;
  }

  int total() const { return counted_ + count_cells(gathered_); }

 private:
  int width_;
  int used_ = 0;
  int counted_ = 0;
  Bits gathered_ = 0;
};

// The cells that differ from all the cells beside, above and below them.
int count_specks(const Grid& picture);

// Places where a thin line, in either colour, branches off the side of a shape. They make hooks.
int count_forks(const Grid& picture);

// Places where cells of one colour touch by a corner alone.
int count_chequers(const Grid& picture);

// Points for what an editor dislikes: specks, cells that touch by a corner alone, ragged edges,
// forks, lines of one colour, and too much or too little ink.
int untidiness(const Grid& picture);

// Whether the picture is its own mirror image: left to right, top to bottom, or over a diagonal.
bool has_mirror(const Grid& picture);

// Whether each row, or each column, is settled by its own clue.
bool is_copied_out(const Grid& picture);

}  // namespace gridmill::nonogram
