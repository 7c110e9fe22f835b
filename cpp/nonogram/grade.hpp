// How long a puzzle takes, from the ladder's rounds. docs/reference/nonogram-grading.md has the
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

  bool operator==(const Weights&) const = default;
};

// What solving a puzzle takes, before any weight is applied.
struct Measures {
  // Work counts in whole parts of a unit, so that every machine finds the same effort.
  static constexpr int kPartsPerUnit = 400;

  std::array<int, kTechniques> steps{};
  std::array<int, kTechniques> work{};  // What each technique's weight is multiplied by, in parts.
  int switches = 0;                     // The same for `per_switch`.
  int cells_short = 0;                  // And for `per_cell_short`.
};

// Meaningful for line-solvable clues only. Reads only `narrow_cells` and `endgame_percent`.
Measures measure(const Clues& clues, const Weights& weights);

int effort(const Measures& measures, const Weights& weights);

inline int effort(const Clues& clues, const Weights& weights) {
  return effort(measure(clues, weights), weights);
}

}  // namespace gridmill::nonogram
