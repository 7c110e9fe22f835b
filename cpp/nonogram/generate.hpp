// Pictures made to order, by simulated annealing. docs/internals/nonograms.md has the method.
#pragma once

#include <optional>

#include "nonogram/difficulty.hpp"
#include "nonogram/grade.hpp"
#include "nonogram/styles/registry.hpp"

namespace gridmill::nonogram {

constexpr int kAnyEffort = INT32_MAX - 1;

struct Order {
  int width;
  int height;
  std::optional<Difficulty> difficulty;
  int min_effort = 0;
  int max_effort = kAnyEffort;
  std::optional<Technique> technique;  // It is needed, and in an easy puzzle no harder one is.
};

struct Recipe {
  Order order;
  Style style;
  Weights weights;
  Bounds bounds;
};

struct Candidate {
  Grid picture;
  Difficulty difficulty;
  int effort;
  unsigned techniques;  // One bit for each that the grader needed, the simplest lowest.
};

struct Searched {
  std::optional<Candidate> candidate;  // It meets the order, and has passed the screens.
  int steps;                           // The pictures tried, which is the measure of work.
};

// Draws a picture and, if that misses the order, searches from it for at most `most_steps`.
Searched make_candidate(const Recipe& recipe, Rng rng);

int most_steps(const Recipe& recipe);

}  // namespace gridmill::nonogram
