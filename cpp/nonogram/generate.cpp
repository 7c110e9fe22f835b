#include "nonogram/generate.hpp"

#include "nonogram/pinwheel.hpp"
#include "nonogram/solver.hpp"

namespace gridmill::nonogram {
namespace {

// Those of `cells` that differ from a neighbour in their row and from one in their column.
Grid corners_among(const Grid& cells, const Grid& picture) {
  Grid corners{picture.width, picture.height, {}};
  for (int y = 0; y < picture.height; ++y) {
    const Bits row = picture.rows[y];
    const Bits unlike_next = (row ^ row >> 1) & first_cells(picture.width - 1);
    const Bits above = y > 0 ? picture.rows[y - 1] : row;
    const Bits below = y + 1 < picture.height ? picture.rows[y + 1] : row;
    corners.rows[y] =
        cells.rows[y] & (unlike_next | unlike_next << 1) & ((row ^ above) | (row ^ below));
  }
  return corners;
}

// Whether there was one to flip.
bool flip_one_of(const Grid& cells, Pattern& pattern, Rng& rng) {
  int skip = static_cast<int>(rng.below(cells.count()));
  for (int y = 0; y < cells.height; ++y) {
    for (Bits left = cells.rows[y]; left; left &= left - 1) {
      if (skip-- == 0) {
        pattern.flip(std::countr_zero(left), y);
        return true;
      }
    }
  }
  return false;
}

// A change among the open cells alters the clues just where they said too little. One at the corner
// of a shape also keeps its outline smooth.
void repair(Pattern& pattern, const Grid& open, Rng& rng) {
  if (!flip_one_of(corners_among(open, pattern.picture), pattern, rng)) {
    flip_one_of(open, pattern, rng);
  }
}

}  // namespace

std::optional<Candidate> make_candidate(const Recipe& recipe, Rng rng) {
  Pattern pattern = draw_pattern(recipe.width, recipe.height, recipe.style, rng);
  const Grid& picture = pattern.picture;
  if (!suits(picture, recipe.style)) return std::nullopt;
  int repairs = 0;
  for (;; ++repairs) {
    const Solution solution = solve(clues_of(picture));
    if (solution.outcome == Outcome::kSolved) break;
    if (repairs == recipe.repairs) return std::nullopt;
    repair(pattern, solution.open, rng);
  }
  if (repairs > 0 && !suits(picture, recipe.style)) return std::nullopt;
  if (find_pinwheel(picture)) return std::nullopt;
  const int work = recipe.weights ? effort(clues_of(picture), *recipe.weights) : 0;
  if (work < recipe.min_effort || work > recipe.max_effort) return std::nullopt;
  return Candidate{picture, work};
}

}  // namespace gridmill::nonogram
