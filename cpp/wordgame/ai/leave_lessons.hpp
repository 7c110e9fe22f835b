// What a game teaches about leaves: each leave, and what its player's next turn was worth.
#pragma once

#include <vector>

#include "wordgame/ai/leave_model.hpp"
#include "wordgame/ai/selfplay.hpp"

namespace gridmill::wordgame {

struct Lesson {
  Rack kept;
  Points next_equity = 0;  // The next turn's score and leave value, less the reply before it.
};

// `game` was played with its moves kept. Turns that meet an empty bag teach nothing.
std::vector<Lesson> lessons_of(const PlayedGame& game, int players, const LeaveModel& model);

}  // namespace gridmill::wordgame
