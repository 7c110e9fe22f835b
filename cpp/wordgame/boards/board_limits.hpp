// Limits on how far a board's bonuses stack. See docs/reference/boards.md.
#pragma once

#include "wordgame/boards/board_rules.hpp"

namespace gridmill::boards {

// Whether no word on this board counts more often than the limits allow, and an opening can earn
// what they ask. `clear_flanks` is left to the layouts, which never break it.
bool keeps(const Board& board, const Limits& limits);

}  // namespace gridmill::boards
