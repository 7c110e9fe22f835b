#include "nonogram/difficulty.hpp"

#include <algorithm>

namespace gridmill::nonogram {
namespace {

Way way_from(Axis first, const Clues& clues, const Bounds& bounds) {
  Way way{bounds, 0, 0, 0};
  Sweeper sweeper(clues, first);
  while (const auto cells = sweeper.next()) {
    if (*cells == 0) continue;
    ++way.sweeps;
    // The last sweep is small because few cells are left, not because they are hard to find.
    way.narrow_sweeps += *cells <= bounds.narrow_sweep_cells && sweeper.open_cells() > 0;
  }
  way.open_cells = sweeper.open_cells();
  return way;
}

}  // namespace

Bounds Bounds::at(int width, int height) const {
  // Even the plainest picture takes a few sweeps, so the bounds stop shrinking at 7x7.
  constexpr int kFewestLines = 14;
  constexpr int kLinesOfTenByTen = 20;
  const int lines = std::max(width + height, kFewestLines);
  const auto scaled = [lines](int bound) {
    return (bound * lines + kLinesOfTenByTen / 2) / kLinesOfTenByTen;
  };
  return {scaled(medium_sweeps), scaled(hard_sweeps), scaled(hard_narrow_sweeps),
          scaled(narrow_sweep_cells)};
}

Difficulty Way::difficulty() const {
  if (sweeps < bounds.medium_sweeps) return Difficulty::kEasy;
  const bool is_hard = sweeps >= bounds.hard_sweeps && narrow_sweeps >= bounds.hard_narrow_sweeps;
  return is_hard ? Difficulty::kHard : Difficulty::kMedium;
}

int Way::distance_to(Difficulty wanted) const {
  const int beyond_medium = sweeps - bounds.medium_sweeps;
  const int beyond_hard = sweeps - bounds.hard_sweeps;
  const int spare_narrow = narrow_sweeps - bounds.hard_narrow_sweeps;
  if (wanted == Difficulty::kEasy) return open_cells + std::max(0, beyond_medium + 1);
  if (wanted == Difficulty::kMedium) {
    return open_cells + std::max({0, -beyond_medium, std::min(beyond_hard, spare_narrow) + 1});
  }
  return open_cells + std::max(0, -beyond_hard) + std::max(0, -spare_narrow);
}

Way way_through(const Clues& clues, const Bounds& bounds) {
  Way way = way_from(Axis::kRows, clues, bounds.at(clues.width, clues.height));
  if (way.open_cells > 0) return way;
  const Way other = way_from(Axis::kColumns, clues, way.bounds);
  way.sweeps = std::min(way.sweeps, other.sweeps);
  way.narrow_sweeps = std::min(way.narrow_sweeps, other.narrow_sweeps);
  return way;
}

}  // namespace gridmill::nonogram
