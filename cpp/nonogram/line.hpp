// Exact reasoning on one row or column.
#pragma once

#include <optional>

#include "nonogram/grid.hpp"

namespace gridmill::nonogram {

// What is known of a line. A cell in neither set is open.
struct Marks {
  Bits filled;
  Bits empty;

  Bits settled() const { return filled | empty; }
};

// The cells on which all placements of the clue that fit `known` agree; nothing if none fits.
std::optional<Marks> solve_line(const Clue& clue, int length, Marks known);

}  // namespace gridmill::nonogram
