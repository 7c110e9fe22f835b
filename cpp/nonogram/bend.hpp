// Bends a picture toward a difficulty, by changing a few cells at its outline.
#pragma once

#include <optional>

#include "nonogram/difficulty.hpp"

namespace gridmill::nonogram {

// The closest picture found that lines solve and that has the difficulty. It has the same pieces
// and holes, no pinwheel, and an offensive figure only if `picture` has one. At most an eighth of
// the cells differ, none within `margin` of the edge. The work is counted in cells, never in time.
std::optional<Grid> bend(const Grid& picture, Difficulty wanted, const Bounds& bounds, int margin);

}  // namespace gridmill::nonogram
