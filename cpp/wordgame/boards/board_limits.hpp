// Limits on how far a board's bonuses may stack. See docs/reference/boards.md.
#pragma once

#include "wordgame/boards/board_rules.hpp"

namespace gridmill::boards {

// Whether no word on this board counts more often than the limits allow.
bool keeps(const Board& board, const Limits& limits);

}  // namespace gridmill::boards
