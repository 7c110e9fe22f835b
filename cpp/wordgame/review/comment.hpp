// Chooses what the coach says of a move. The sentences are the `coach` section of the messages.
#pragma once

#include <string>

#include "common/messages.hpp"
#include "wordgame/review/report.hpp"

namespace gridmill::wordgame::review {

std::string comment_on(const ReviewedMove& move, const Messages& messages);

}  // namespace gridmill::wordgame::review
