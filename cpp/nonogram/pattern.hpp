// Abstract pictures, made with no regard to whether they can be solved.
#pragma once

#include "common/rng.hpp"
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

// How often each symmetry is drawn, in the order above. At least one is positive.
using SymmetryMix = std::array<int, 5>;

// configs/nonograms.yaml explains each. All but the last are percentages.
struct BlobStyle {
  int min_fill;
  int max_fill;
  int clumping;
  int max_specks;
  int max_plain_lines;
  int max_given_lines;
  SymmetryMix symmetry;
};

struct Pattern {
  Grid picture;
  Symmetry symmetry;

  // Also flips the cell's images, so the symmetry holds.
  void flip(int x, int y);
};

Pattern draw_pattern(int width, int height, const BlobStyle& style, Rng& rng);

// The cells that differ from all the cells beside, above and below them.
Grid specks_of(const Grid& picture);

// Whether the picture is within all of the style's bounds.
bool suits(const Grid& picture, const BlobStyle& style);

// Whether the picture is its own mirror image: left to right, top to bottom, or over a diagonal.
bool has_mirror(const Grid& picture);

// Whether each row, or each column, is settled by its own clue.
bool is_copied_out(const Grid& picture);

}  // namespace gridmill::nonogram
