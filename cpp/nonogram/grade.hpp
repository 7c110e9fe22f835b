// How much work a puzzle is, from the ladder's steps. docs/reference/nonogram-grading.md has the
// formula.
#pragma once

#include "nonogram/solver.hpp"
#include "nonogram/technique.hpp"

namespace gridmill::nonogram {

// configs/nonograms.yaml explains each.
struct Weights {
  std::array<int, kTechniques> per_step;
  int per_switch;
  int narrow_cells;
  int per_cell_short;
  int endgame_percent;
};

// Meaningful for line-solvable clues only.
int effort(const Clues& clues, const Weights& weights);

}  // namespace gridmill::nonogram
