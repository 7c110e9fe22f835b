#include "nonogram/grade.hpp"

namespace gridmill::nonogram {

int effort(const Clues& clues, const Weights& weights) {
  const Trace trace = solve(clues).trace;
  int total = 0;
  for (const Pass& pass : trace) {
    total += weights.per_pass + weights.per_line * pass.lines;
    // The last pass is small because little is left, not because it is hard to find.
    if (pass.cells <= weights.narrow_cells && &pass != &trace.back()) {
      total += weights.per_narrow_pass;
    }
  }
  return total;
}

}  // namespace gridmill::nonogram
