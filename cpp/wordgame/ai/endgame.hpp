// The search of a two-player game whose bag is empty. See docs/reference/ai.md.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "wordgame/ai/imagined_game.hpp"
#include "wordgame/movegen/shortlist.hpp"

namespace gridmill::wordgame {

struct EndgameEffort {
  std::int64_t work = 0;  // Calls of the move generator. The first round always ends.
  int root_plays = 1;     // How many plays the first round tries. Each round doubles it,
  int inner_plays = 1;    // and this, the same for the turns after the first.
  LeftoverCost leftovers;
  std::int64_t close_work = 0;  // The work to go on to if the game still looks close after `work`.
};

// The expert's effort, with this much work.
EndgameEffort endgame_effort(const Knowledge& knowledge, int work);

// Whether nothing is hidden any more: the unseen tiles are the one opponent's rack.
inline bool is_endgame(const View& view) { return view.bag_size == 0 && view.players == 2; }

// The points by which `seat` is ahead, in a game of two.
inline Points lead_of(const ImaginedGame& game, int seat) {
  return game.state().scores[seat] - game.state().scores[1 - seat];
}

struct EndgameResult {
  Move move;
  Points gain = 0;     // What the rest of the game adds to the mover's lead.
  bool exact = false;  // Whether the search left out nothing that could change `gain`.
  std::int64_t work = 0;
};

// Which plays the searching player may make before the horizon. The opponent may make any.
// An empty rule allows all.
using PlayRule = std::function<PlayFilter(const Position&)>;

// Allows the plays that make no avoided word. `knowledge` must outlive the rule.
PlayRule clean_plays_only(const Knowledge& knowledge);

// Finds the best move by looking ahead. `game` has two players and an empty bag, and is not over.
// The first move is not `besides`, in which an empty play is the pass. With no other, it is a pass.
EndgameResult search_endgame(const ImaginedGame& game, Generator& generator,
                             const EndgameEffort& effort, const PlayRule& allowed = {},
                             const std::optional<Play>& besides = {});

// Ends a game whose bag is empty with the plays that `hard` rates best, and gives their number.
int play_to_the_end(ImaginedGame& game, Generator& generator, LeftoverCost leftovers);

}  // namespace gridmill::wordgame
