#include "nonogram/generate.hpp"

#include "nonogram/offensive.hpp"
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

// The number of flips after which the line solver finishes the pattern, if `most` are enough.
std::optional<int> make_solvable(Pattern& pattern, int most, Rng& rng) {
  for (int repairs = 0;; ++repairs) {
    const Solution solution = solve(clues_of(pattern.picture));
    if (solution.outcome == Outcome::kSolved) return repairs;
    if (repairs == most) return std::nullopt;
    repair(pattern, solution.open, rng);
  }
}

std::optional<Grid> solvable_picture(const Recipe& recipe, const BlobStyle& style, Rng& rng) {
  Pattern pattern = draw_pattern(recipe.width, recipe.height, style, rng);
  if (!suits(pattern.picture, style)) return std::nullopt;
  const auto repairs = make_solvable(pattern, recipe.repairs, rng);
  if (!repairs || (*repairs > 0 && !suits(pattern.picture, style))) return std::nullopt;
  return pattern.picture;
}

std::optional<Grid> solvable_picture(const Recipe& recipe, const Style& style, Rng& rng) {
  if (!style.fits(recipe.width, recipe.height)) return std::nullopt;
  Dice dice(rng);
  auto pattern = style.draw(recipe.width, recipe.height, dice);
  if (!pattern || !make_solvable(*pattern, style.takes_flips ? recipe.repairs : 0, rng)) {
    return std::nullopt;
  }
  const Grid& picture = pattern->picture;
  if (has_mirror(picture) != style.mirrored) return std::nullopt;
  if (!recipe.allow_copied_out && is_copied_out(picture)) return std::nullopt;
  return picture;
}

}  // namespace

std::optional<Candidate> make_candidate(const Recipe& recipe, Rng rng) {
  const auto drawn = std::visit(
      [&](const auto& style) { return solvable_picture(recipe, style, rng); }, recipe.style);
  if (!drawn) return std::nullopt;
  const Grid& picture = *drawn;
  if (find_pinwheel(picture) || find_offensive(picture)) return std::nullopt;
  const Measures measures =
      recipe.weights ? measure(clues_of(picture), *recipe.weights) : Measures{};
  const int work = recipe.weights ? effort(measures, *recipe.weights) : 0;
  if (work < recipe.min_effort || work > recipe.max_effort) return std::nullopt;
  unsigned techniques = 0;
  for (int rung = 0; rung < kTechniques; ++rung) {
    if (measures.steps[rung]) techniques |= 1U << rung;
  }
  return Candidate{picture, work, techniques};
}

}  // namespace gridmill::nonogram
