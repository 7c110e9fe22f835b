// A picture from Python's rows of text, checked against the engine's limits.
#pragma once

#include <string>
#include <vector>

#include "clues.hpp"

namespace gridmill::nonogram {

inline Grid read_picture(const std::vector<std::string>& rows) {
  const int height = checked_side(std::ssize(rows));
  Grid grid{checked_side(std::ssize(rows[0])), height, {}};
  for (int y = 0; y < height; ++y) {
    if (std::ssize(rows[y]) != grid.width || rows[y].find_first_not_of("#.") != rows[y].npos) {
      throw pybind11::value_error("a picture is rows of # and ., all of one length");
    }
    for (int x = 0; x < grid.width; ++x) grid.rows[y] |= Bits{rows[y][x] == '#'} << x;
  }
  return grid;
}

}  // namespace gridmill::nonogram
