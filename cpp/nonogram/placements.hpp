// The placements of a clue that fit all of a line's marks, of which a hint may speak.
#pragma once

#include <vector>

#include "nonogram/technique.hpp"

namespace gridmill::nonogram {

// Counts and lists the placements of a clue that fit a line's marks.
class Placements {
 public:
  // `clue` must outlive this.
  Placements(const Clue& clue, int length, Marks known);

  // At most 2^45, in a line of 64 cells.
  std::uint64_t count() const { return ways_[0][0]; }

  // The filled cells of one placement, counted from 0, earliest first.
  Bits at(std::uint64_t number) const;

  // The cells of a block in the earliest and the latest placement, and in any.
  struct Range {
    Bits first, last, coverable;

    Bits overlap() const { return first & last; }
  };
  Range range_of(int block) const;

 private:
  std::uint64_t ways_starting_at(int index, int cell) const;

  const Clue& clue_;
  int length_;
  Marks known_;
  // [index][cell]: the ways to lay the blocks from `index` on in the cells from `cell` on.
  std::vector<std::array<std::uint64_t, kMaxSide + 2>> ways_;
};

inline Placements::Placements(const Clue& clue, int length, Marks known)
    : clue_(clue), length_(length), known_(known), ways_(clue.count + 1) {
  for (int cell = 0; cell <= length + 1; ++cell) {
    ways_[clue.count][cell] = earlier(known.filled, cell) == 0;
  }
  for (int index = clue.count - 1; index >= 0; --index) {
    for (int cell = length - 1; cell >= 0; --cell) {
      const std::uint64_t starting_later = known.filled & bit(cell) ? 0 : ways_[index][cell + 1];
      ways_[index][cell] = ways_starting_at(index, cell) + starting_later;
    }
  }
}

inline std::uint64_t Placements::ways_starting_at(int index, int cell) const {
  const int block = clue_.lengths[index];
  const int end = cell + block;
  const bool fits = end <= length_ && !(known_.empty & cell_range(cell, block)) &&
                    !(known_.filled & cell_range(end, 1));
  return fits ? ways_[index + 1][end + 1] : 0;
}

inline Bits Placements::at(std::uint64_t number) const {
  Bits filled = 0;
  for (int index = 0, cell = 0; index < clue_.count && cell < length_; ++cell) {
    if (const std::uint64_t here = ways_starting_at(index, cell); number >= here) {
      number -= here;
    } else {
      filled |= cell_range(cell, clue_.lengths[index]);
      cell += clue_.lengths[index++];
    }
  }
  return filled;
}

inline Placements::Range Placements::range_of(int block) const {
  Range range{};
  Bits free_from = 1;  // Where the blocks so far can leave off.
  for (int index = 0; index <= block; ++index) {
    const int size = clue_.lengths[index];
    Bits after = 0;
    for (int cell = 0; cell < length_; ++cell) {
      if (!(free_from & bit(cell))) continue;
      free_from |= (bit(cell) & ~known_.filled) << 1;
      if (!ways_starting_at(index, cell)) continue;
      after |= later(bit(cell), size + 1);
      if (index < block) continue;
      range.last = cell_range(cell, size);
      if (!range.first) range.first = range.last;
      range.coverable |= range.last;
    }
    free_from = after;
  }
  return range;
}

}  // namespace gridmill::nonogram
