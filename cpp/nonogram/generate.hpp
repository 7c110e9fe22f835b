// Candidates: patterns that the line solver finishes, repaired if need be, screened and graded.
#pragma once

#include <optional>
#include <variant>

#include "nonogram/grade.hpp"
#include "nonogram/pattern.hpp"
#include "nonogram/styles/registry.hpp"

namespace gridmill::nonogram {

struct Recipe {
  int width;
  int height;
  std::variant<BlobStyle, Style> style;
  int repairs;
  std::optional<Weights> weights;  // Without them, every effort is 0.
  int min_effort;
  int max_effort;
  bool allow_copied_out = false;  // For a first lesson: a style's clues may give it all away.
};

struct Candidate {
  Grid picture;
  int effort;
  unsigned techniques;  // One bit for each that the grader needed, the simplest lowest.
};

// Nothing if the pattern that `rng` draws stays stuck, holds a pinwheel or an offensive figure, or
// misses the recipe's style or effort.
std::optional<Candidate> make_candidate(const Recipe& recipe, Rng rng);

}  // namespace gridmill::nonogram
