// Clues from Python's lists, checked against the engine's limits.
#pragma once

#include <pybind11/pybind11.h>

#include <vector>

#include "nonogram/grid.hpp"

namespace gridmill::nonogram {

using Blocks = std::vector<int>;

inline int checked_side(std::int64_t side) {
  if (side < 1 || side > kMaxSide) throw pybind11::value_error("a side must have 1 to 64 cells");
  return static_cast<int>(side);
}

inline Clue to_clue(const Blocks& blocks) {
  if (blocks.size() > kMaxBlocks) throw pybind11::value_error("a clue has at most 32 blocks");
  Clue clue{};
  for (int block : blocks) {
    if (block < 1 || block > kMaxSide)
      throw pybind11::value_error("a block must have 1 to 64 cells");
    clue.lengths[clue.count++] = static_cast<std::uint8_t>(block);
  }
  return clue;
}

inline Clues to_clues(const std::vector<Blocks>& rows, const std::vector<Blocks>& columns) {
  Clues clues{checked_side(std::ssize(columns)), checked_side(std::ssize(rows)), {}, {}};
  for (int y = 0; y < clues.height; ++y) clues.rows[y] = to_clue(rows[y]);
  for (int x = 0; x < clues.width; ++x) clues.columns[x] = to_clue(columns[x]);
  return clues;
}

}  // namespace gridmill::nonogram
