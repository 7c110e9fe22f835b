// How much work a solved puzzle was, from the solver's trace.
#pragma once

#include "nonogram/solver.hpp"

namespace gridmill::nonogram {

// configs/nonograms.yaml explains each.
struct Weights {
  int per_line;
  int per_pass;
  int per_narrow_pass;
  int narrow_cells;
};

int effort(const Clues& clues, const Weights& weights);

}  // namespace gridmill::nonogram
