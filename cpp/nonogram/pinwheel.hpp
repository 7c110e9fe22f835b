// Finds shapes that could be taken for a swastika. docs/internals/nonograms.md defines them.
#pragma once

#include <optional>

#include "nonogram/grid.hpp"

namespace gridmill::nonogram {

struct Pinwheel {
  int row;  // Of a cell where the bars cross.
  int column;
  bool filled;  // Whether the filled cells draw it, rather than the empty ones.
};

std::optional<Pinwheel> find_pinwheel(const Grid& picture);

}  // namespace gridmill::nonogram
