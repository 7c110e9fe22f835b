#include "nonogram/generate.hpp"

namespace gridmill::nonogram {
namespace {

// A change among the open cells alters the clues just where they said too little.
void flip_open_cell(Grid& picture, const Grid& open, Rng& rng) {
  int skip = static_cast<int>(rng.below(open.count()));
  for (int y = 0; y < open.height; ++y) {
    for (Bits left = open.rows[y]; left; left &= left - 1) {
      if (skip-- == 0) {
        picture.rows[y] ^= bit(std::countr_zero(left));
        return;
      }
    }
  }
}

}  // namespace

std::optional<Candidate> make_candidate(const Recipe& recipe, Rng rng) {
  Grid picture = draw_pattern(recipe.width, recipe.height, recipe.style, rng);
  Solution solution = solve(clues_of(picture));
  for (int repair = 0; solution.outcome != Outcome::kSolved; ++repair) {
    if (repair == recipe.repairs) return std::nullopt;
    flip_open_cell(picture, solution.open, rng);
    solution = solve(clues_of(picture));
  }
  if (!suits(picture, recipe.style)) return std::nullopt;
  const int work = effort(clues_of(picture), recipe.weights);
  if (work < recipe.min_effort || work > recipe.max_effort) return std::nullopt;
  return Candidate{picture, work};
}

}  // namespace gridmill::nonogram
