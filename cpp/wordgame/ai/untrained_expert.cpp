#include "wordgame/ai/untrained_expert.hpp"

#include <algorithm>
#include <limits>
#include <string>
#include <vector>

#include "wordgame/ai/imagined_game.hpp"
#include "wordgame/ai/race.hpp"
#include "wordgame/rules/game.hpp"

namespace gridmill::wordgame {
namespace {

// Results are in hundredths of a point.
class Simulation {
 public:
  Simulation(const Knowledge& knowledge, Generator& generator, const View& view,
             const Position& position)
      : knowledge_(knowledge), generator_(generator), view_(view), position_(position) {}

  Move best_move(std::uint64_t seed) {
    const auto moves = candidates(seed);
    if (moves.empty()) return Pass{};
    std::vector<Points> estimates;
    for (const RatedMove& candidate : moves) estimates.push_back(candidate.equity);
    Race race(estimates, {.prior_samples = setting(phase_ + "prior_samples", 1, 1000),
                          .noise = kEquityPerPoint * setting(phase_ + "noise", 0, 1000),
                          .drop_tenths = setting("drop_tenths", 0, 100)});
    const int limit = setting(phase_ + "work", 0, kMostWork), batch = setting("batch", 1, 1000);
    for (int sample = 0; sample < Race::kMostSamples && work_ < limit; ++sample) {
      if (sample % batch == 0) race.drop_hopeless();
      if (race.running().size() == 1) break;
      std::vector<Tile> unseen = unseen_tiles(view_);
      Rng(seed, "expert-sample", sample).shuffle(std::span(unseen));
      const ImaginedGame game(view_, position_, unseen);
      for (const std::size_t at : race.running()) race.record(at, trial(game, moves[at]));
    }
    return moves[race.leader()].move;
  }

 private:
  int setting(const std::string& name, int low, int high) const {
    return knowledge_.setting("expert." + name, low, high);
  }

  std::vector<RatedMove> candidates(std::uint64_t seed) {
    const Rules& rules = position_.rules();
    const Leaves leaves = leaves_in(knowledge_, rules, view_);
    const PlayFilter clean = knowledge_.vocabulary.clean_plays(position_);
    const int plays = setting(phase_ + "candidates", 1, 1000);
    std::vector<RatedMove> moves;
    for (const Play& play : generator_.top(position_, view_.rack, leaves, plays, clean)) {
      moves.push_back(rated(play));
    }
    if (may_exchange(knowledge_, rules, view_, !moves.empty(), seed)) {
      if (const auto swap = best_exchange(rules, view_, leaves)) moves.push_back(rated(*swap));
    }
    return moves;
  }

  Points trial(ImaginedGame game, const RatedMove& candidate) {
    BySeat<Points> leaves{};
    leaves[view_.seat] = candidate.leave;
    game.take(candidate.move);
    ++work_;
    // The limit stops a closing game in which all keep exchanging.
    const int turns = is_closing_ ? kSquares : view_.players;
    for (int turn = 0; !game.over() && turn < turns; ++turn) {
      const RatedMove next = quick_move(game, generator_, leaves_to_move(game));
      leaves[game.state().to_move] = next.leave;
      game.take(next.move);
      ++work_;
    }
    if (game.over()) leaves = {};
    BySeat<Points> standings{};
    for (int seat = 0; seat < view_.players; ++seat) {
      standings[seat] = kEquityPerPoint * game.state().scores[seat] + leaves[seat];
    }
    return is_closing_ ? worth_of_finish(standings) : lead_over_mean(standings);
  }

  Leaves leaves_to_move(const ImaginedGame& game) const {
    return game.state().bag.empty() ? game.closing_leaves(leftovers_)
                                    : knowledge_.leaves.leaves_for(game.rack());
  }

  Points lead_over_mean(const BySeat<Points>& standings) const {
    Points sum = 0;
    for (int seat = 0; seat < view_.players; ++seat) sum += standings[view_.seat] - standings[seat];
    return sum / (view_.players - 1);
  }

  // The margin, and a bonus for winning. Play-outs err, so a narrow margin earns only a part of it.
  Points worth_of_finish(const BySeat<Points>& standings) const {
    Points margin = std::numeric_limits<Points>::max();
    for (int seat = 0; seat < view_.players; ++seat) {
      if (seat != view_.seat) margin = std::min(margin, standings[view_.seat] - standings[seat]);
    }
    const Points sure = kEquityPerPoint * sure_margin_;
    return margin + win_bonus_ * std::clamp(margin, -sure, sure) / sure_margin_;
  }

  const Knowledge& knowledge_;
  Generator& generator_;
  const View& view_;
  const Position& position_;
  const bool is_closing_ = view_.bag_size <= setting("closing_bag", 0, kSquares);
  const std::string phase_ = is_closing_ ? "closing_" : "";
  const LeftoverCost leftovers_ = leftover_cost(knowledge_);
  const Points win_bonus_ = setting("win_bonus", 0, 1000);
  const Points sure_margin_ = setting("sure_margin", 1, 1000);
  std::int64_t work_ = 0;  // Moves taken in imagined games.
};

}  // namespace

Move untrained_move(const Knowledge& knowledge, Generator& generator, const View& view,
                    const Position& position, std::uint64_t seed) {
  return Simulation(knowledge, generator, view, position).best_move(seed);
}

}  // namespace gridmill::wordgame
