// The placements of a clue that fit a line's marks, for showing to a player.
#pragma once

#include <vector>

#include "nonogram/line.hpp"

namespace gridmill::nonogram {

class Placements {
 public:
  // `clue` must outlive this.
  Placements(const Clue& clue, int length, Marks known);

  // At most 2^45, in a line of 64 cells.
  std::uint64_t count() const { return ways_[0][0]; }

  // The filled cells of one placement, counted from 0, earliest first.
  Bits at(std::uint64_t number) const;

 private:
  std::uint64_t ways_starting_at(int index, int cell) const;

  const Clue& clue_;
  int length_;
  Marks known_;
  // [index][cell]: the ways to lay the blocks from `index` on in the cells from `cell` on.
  std::vector<std::array<std::uint64_t, kMaxSide + 2>> ways_;
};

}  // namespace gridmill::nonogram
