// The hard level: score plus leave. The other levels build on its parts. See docs/reference/ai.md.
#pragma once

#include <cstdint>
#include <optional>

#include "wordgame/ai/knowledge.hpp"
#include "wordgame/movegen/generator.hpp"
#include "wordgame/rules/state.hpp"

namespace gridmill::wordgame {

// How a player rates the tiles it keeps once the bag is empty, in hundredths of a point.
struct LeftoverCost {
  int per_point = 0;  // For each point on the tiles kept. Going out earns as much.
  int flat = 0;       // For keeping any.
};

LeftoverCost leftover_cost(const Knowledge& knowledge);

// The leaves of `rack` for an empty bag. `theirs` is what the other racks are worth.
Leaves leftover_leaves(const Rules& rules, const Rack& rack, Points theirs, LeftoverCost cost);

// What keeping each part of the view's rack is worth: by the model while the bag holds tiles, and
// then by what leftover tiles do to the scores.
Leaves leaves_in(const Knowledge& knowledge, const Rules& rules, const View& view);

// The slots of the rack that the move leaves alone: an index into Leaves.
unsigned slots_kept(const Rack& rack, const Move& move);

// Whether a computer player may exchange now. Games between players that obey this end.
bool may_exchange(const Knowledge& knowledge, const Rules& rules, const View& view, bool has_play,
                  std::uint64_t seed);

// The equity that a word gains over an empty turn, if it is the game's first; otherwise 0. Waiting
// may be a little better, but a game that nobody opens looks broken.
Points opening_bonus(const Knowledge& knowledge, const View& view, const Position& position);

struct RankedExchange {
  Exchange exchange;
  Points equity = 0;
};

// The exchange that keeps the best leave, if the rules allow any.
std::optional<RankedExchange> best_exchange(const Rules& rules, const View& view,
                                            const Leaves& leaves);

// The same, provided that it beats the player's play by over `margin`, or that there is no play.
std::optional<RankedExchange> better_exchange(const Rules& rules, const View& view,
                                              const Leaves& leaves, const std::optional<Play>& play,
                                              Points margin = 0);

Move hard_move(const Knowledge& knowledge, Generator& generator, const View& view,
               const Position& position, std::uint64_t seed);

}  // namespace gridmill::wordgame
