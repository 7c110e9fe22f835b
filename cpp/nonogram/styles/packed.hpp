// Many rows as one set of cells, so that a test takes them all at once.
#pragma once

#include <bitset>

#include "nonogram/grid.hpp"

namespace gridmill::nonogram {

// The lowest word of the set.
template <std::size_t kCells>
Bits first_word(const std::bitset<kCells>& cells) {
  return (cells & std::bitset<kCells>(~Bits{0})).to_ullong();
}

// For two words or fewer, this is faster than the library call behind `bitset::count`.
template <std::size_t kCells>
int count(const std::bitset<kCells>& cells) {
  if constexpr (kCells <= 64) return count_cells(first_word(cells));
  if constexpr (kCells <= 128) {
    return count_cells(first_word(cells)) + count_cells(first_word(cells >> 64));
  }
  return static_cast<int>(cells.count());
}

}  // namespace gridmill::nonogram
