// Solves a puzzle one line at a time, in passes over the rows and the columns by turns.
#pragma once

#include "nonogram/grid.hpp"

namespace gridmill::nonogram {

enum class Outcome { kSolved, kStuck, kContradiction };

struct Solution {
  Outcome outcome;
  Grid filled;
  Grid open;
};

Solution solve(const Clues& clues);

// How many of all the grids of this size `solve` finishes from their clues. Under 64 cells.
std::uint64_t count_line_solvable(int width, int height);

}  // namespace gridmill::nonogram
