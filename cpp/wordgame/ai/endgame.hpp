// The search of a two-player game whose bag is empty. See docs/reference/ai.md.
#pragma once

#include <cstdint>
#include <functional>

#include "wordgame/ai/imagined_game.hpp"
#include "wordgame/movegen/shortlist.hpp"

namespace gridmill::wordgame {

struct EndgameEffort {
  std::int64_t work = 0;  // Calls of the move generator. The first round always ends.
  int root_plays = 1;     // How many plays the first round tries. Each round doubles it,
  int inner_plays = 1;    // and this, the same for the turns after the first.
  LeftoverCost leftovers;
};

struct EndgameResult {
  Move move;
  Points gain = 0;     // What the rest of the game adds to the mover's lead.
  bool exact = false;  // Whether the search left out nothing that could change `gain`.
};

// Which plays the searching player may make before the horizon. The opponent may make any.
using PlayRule = std::function<PlayFilter(const Position&)>;

// Finds the best move by looking ahead. `game` has two players and an empty bag, and is not over.
EndgameResult search_endgame(const ImaginedGame& game, const EndgameEffort& effort,
                             const PlayRule& allowed);

}  // namespace gridmill::wordgame
