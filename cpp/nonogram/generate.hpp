// Pictures made to order, by simulated annealing. docs/internals/nonograms.md has the method.
#pragma once

#include <functional>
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

// The pictures that a caller has already.
struct Taken {
  std::function<bool(const Grid&)> has;
  // Whether a search that ends at one of them flips cells to get a new one, if its style may.
  bool may_vary;
};

struct Searched {
  std::optional<Candidate> candidate;  // It is new, meets the order, and has passed the screens.
  int steps;                           // The pictures tried, which is the measure of work.
  int repeats = 0;                     // Those that would have done, but are taken.
};

// Draws a picture and, if that misses the order, searches from it for at most `most_steps`.
Searched make_candidate(const Recipe& recipe, Rng rng, const Taken& taken);

int most_steps(const Recipe& recipe);

}  // namespace gridmill::nonogram
