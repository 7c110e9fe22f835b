// Counts what the eye tells apart in a picture.
#pragma once

#include <string>
#include <vector>

#include "nonogram/grid.hpp"

namespace gridmill::nonogram {

struct Parts {
  int pieces;  // Of ink, which holds together at a corner too.
  int areas;   // Of paper, with all that lies around the picture as one.
};

// Takes rows of # and ., all of one length. They may be larger than a grid.
Parts count_parts(const std::vector<std::string>& rows);

std::vector<std::string> rows_of(const Grid& picture);

}  // namespace gridmill::nonogram
