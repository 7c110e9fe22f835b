// Compares moves by playing on from them with guessed tiles. See docs/reference/ai.md.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "wordgame/ai/imagined_game.hpp"
#include "wordgame/rules/play.hpp"

namespace gridmill::wordgame {

// When a candidate drops out of the race between candidates.
struct RaceRules {
  int prior_samples = 1;  // A candidate's first estimate weighs as much as this many samples,
  Points noise = 0;       // each with this standard deviation in the gap between two candidates.
  int drop_tenths = 0;    // One drops out when it trails by so many tenths of a standard error.
};

struct RatedMove {
  Move move;
  Points equity = 0;  // Score plus leave, in hundredths of a point.
  Points leave = 0;
};

// What a player does in an imagined game that is not over.
using Policy = std::function<RatedMove(const ImaginedGame&)>;

struct SimulationPlan {
  std::int64_t work = 0;  // Moves taken in imagined games.
  int batch = 1;          // Samples between two looks for hopeless candidates.
  RaceRules race;
  bool to_the_end = false;  // Else every player moves once after the candidate.
  // A finished game is worth its margin, plus up to `win_bonus` for winning or less for losing.
  // The policy errs, so only a margin of `sure_margin` earns all of it. Both are in points.
  Points win_bonus = 0;
  Points sure_margin = 1;
};

// The best of at least one candidate. Sample `i` depends only on the view, `seed` and `i`.
const RatedMove& simulate(const View& view, const Position& position,
                          std::span<const RatedMove> candidates, const SimulationPlan& plan,
                          const Policy& policy, std::uint64_t seed);

}  // namespace gridmill::wordgame
