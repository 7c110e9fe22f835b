// How narrow the way through a puzzle is, for its size. docs/reference/nonogram-grading.md has the
// rule.
#pragma once

#include "nonogram/solver.hpp"

namespace gridmill::nonogram {

enum class Difficulty { kEasy, kMedium, kHard };

// Where medium and hard begin on a 10x10. configs/nonograms.yaml explains each.
struct Bounds {
  int medium_sweeps;
  int hard_sweeps;
  int hard_narrow_sweeps;
  int narrow_sweep_cells;

  // The same for another size.
  Bounds at(int width, int height) const;

  bool operator==(const Bounds&) const = default;
};

// Each count is the lesser of beginning with the rows and beginning with the columns.
struct Way {
  Bounds bounds;   // For this puzzle's size.
  int open_cells;  // Those that no line settles: above 0, the puzzle has no difficulty.
  int sweeps;
  int narrow_sweeps;

  Difficulty difficulty() const;

  // How many sweeps and narrow sweeps there are too few or too many, plus the open cells.
  // It is 0 exactly if lines solve the puzzle and it has that difficulty.
  int distance_to(Difficulty wanted) const;
};

// Costs two solves (one if lines get stuck), and allocates nothing. `bounds` are a 10x10's.
Way way_through(const Clues& clues, const Bounds& bounds);

}  // namespace gridmill::nonogram
