// Searches for changes to a picture's cells that make it a fair puzzle: one that lines solve, with
// no pinwheel, and with an offensive figure only if the picture has one. The work is counted in
// tries, never in time, so every machine finds the same.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "nonogram/grid.hpp"

namespace gridmill::nonogram {

// Rows and columns within the grid, in reading order.
using CellList = std::vector<std::pair<int, int>>;

// The cells that line solving leaves open, or else one of a pinwheel.
Grid trouble_in(const Grid& picture);

// These cells, and those beside them.
Grid with_neighbours(const Grid& cells);

struct FewChanges {
  CellList changes;
  bool is_fewest;  // Whether every smaller set of changes was tried.
};

std::optional<FewChanges> find_few_changes(const Grid& picture, std::int64_t tries);

// The first sets of changes that work, in a beam search that adds one of `moves` at a time to
// `start`. Each added cell that sticks out weighs as much as `per_stub` open cells.
std::vector<CellList> finish_changes(const Grid& picture, const CellList& start,
                                     const std::vector<CellList>& moves, std::int64_t tries,
                                     int per_stub);

// How many of the changes add a cell that sticks out.
int count_stubs(const Grid& picture, const CellList& changes);

}  // namespace gridmill::nonogram
