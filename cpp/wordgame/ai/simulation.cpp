#include "wordgame/ai/simulation.hpp"

#include <algorithm>
#include <limits>
#include <vector>

namespace gridmill::wordgame {
namespace {

// Plays on from candidates, and counts the work. Results are in hundredths of a point.
struct Trials {
  const View& view;
  const SimulationPlan& plan;
  const Policy& policy;
  std::int64_t work = 0;

  Points run(ImaginedGame game, const RatedMove& candidate) {
    BySeat<Points> leaves{};
    leaves[view.seat] = candidate.leave;
    game.take(candidate.move);
    ++work;
    for (int turn = 0; !game.over() && turn < turns(); ++turn) {
      const RatedMove next = policy(game);
      leaves[game.state().to_move] = next.leave;
      game.take(next.move);
      ++work;
    }
    if (game.over()) leaves = {};
    BySeat<Points> standings{};
    for (int seat = 0; seat < view.players; ++seat) {
      standings[seat] = kEquityPerPoint * game.state().scores[seat] + leaves[seat];
    }
    return plan.to_the_end ? worth_of_finish(standings) : lead_over_mean(standings);
  }

  // The limit stops a play-out in which all keep exchanging.
  int turns() const { return plan.to_the_end ? kSquares : view.players; }

  Points lead_over_mean(const BySeat<Points>& standings) const {
    Points sum = 0;
    for (int seat = 0; seat < view.players; ++seat) sum += standings[view.seat] - standings[seat];
    return sum / (view.players - 1);
  }

  Points worth_of_finish(const BySeat<Points>& standings) const {
    Points margin = std::numeric_limits<Points>::max();
    for (int seat = 0; seat < view.players; ++seat) {
      if (seat != view.seat) margin = std::min(margin, standings[view.seat] - standings[seat]);
    }
    const Points sure = kEquityPerPoint * plan.sure_margin;
    return margin + plan.win_bonus * std::clamp(margin, -sure, sure) / plan.sure_margin;
  }
};

}  // namespace

const RatedMove& simulate(const View& view, const Position& position,
                          std::span<const RatedMove> candidates, const SimulationPlan& plan,
                          const Policy& policy, std::uint64_t seed) {
  std::vector<Points> estimates;
  for (const RatedMove& candidate : candidates) estimates.push_back(candidate.equity);
  Race race(estimates, plan.race);
  Trials trials{view, plan, policy};
  for (int sample = 0; sample < Race::kMostSamples && trials.work < plan.work; ++sample) {
    if (sample % plan.batch == 0) race.drop_hopeless();
    if (race.running().size() == 1) break;
    const ImaginedGame game(view, position, Rng(seed, "expert-sample", sample));
    for (const std::size_t at : race.running()) race.record(at, trials.run(game, candidates[at]));
  }
  return candidates[race.leader()];
}

}  // namespace gridmill::wordgame
