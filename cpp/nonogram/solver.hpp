// Solves a puzzle one line at a time, in sweeps over the rows and the columns by turns.
#pragma once

#include <vector>

#include "nonogram/line.hpp"

namespace gridmill::nonogram {

enum class Outcome { kSolved, kStuck, kContradiction };

struct Solution {
  Outcome outcome;
  Grid filled;
  Grid open;
};

Solution solve(const Clues& clues);

enum class Axis { kRows, kColumns };

// A sweep settles all that it can in every row, or in every column.
class Sweeper {
 public:
  // `clues` must outlive the sweeper.
  Sweeper(const Clues& clues, Axis first);

  // Sweeps, and gives the number of cells settled, which only the first sweep may leave at 0.
  // Nothing once the grid is full or stuck, or a line is broken.
  std::optional<int> next();

  int open_cells() const { return open_cells_; }

  // Where the sweeps so far have led.
  Solution solution() const;

 private:
  // All the rows, or all the columns.
  struct Side {
    const std::array<Clue, kMaxSide>& clues;
    int length;
    Bits changed;  // The lines that have new marks since they were last solved.
    std::array<Marks, kMaxSide> marks{};
  };

  Side rows_;
  Side columns_;
  bool on_rows_;
  bool broken_ = false;
  int open_cells_;
};

// The cells that each sweep settles, as far as lines go.
std::vector<int> sweeps(const Clues& clues, Axis first);

// How many of all the grids of this size `solve` finishes from their clues. Under 64 cells.
std::uint64_t count_line_solvable(int width, int height);

}  // namespace gridmill::nonogram
