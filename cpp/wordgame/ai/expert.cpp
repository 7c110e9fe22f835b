#include "wordgame/ai/expert.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "wordgame/ai/endgame.hpp"
#include "wordgame/ai/hard.hpp"
#include "wordgame/ai/simulation.hpp"
#include "wordgame/rules/game.hpp"

namespace gridmill::wordgame {
namespace {

RatedMove rated(const Play& play) {
  return {play, play.equity, play.equity - kEquityPerPoint * play.score};
}

RatedMove rated(const RankedExchange& swap) { return {swap.exchange, swap.equity, swap.equity}; }

class Expert : public Player {
 public:
  explicit Expert(const Knowledge& knowledge)
      : knowledge_(knowledge),
        leftovers_{std::clamp(knowledge.setting("hard.leftover_weight"), 0, 1000),
                   std::clamp(knowledge.setting("hard.stuck_penalty"), 0, 10'000)} {}

  Move choose(const View& view, const Position& position, std::uint64_t seed) override {
    if (view.bag_size == 0 && view.players == 2) return search(view, position);
    const bool closing = view.bag_size <= setting("closing_bag", 0, kSquares);
    const std::string phase = closing ? "closing_" : "";
    const auto moves = candidates(view, position, setting(phase + "candidates", 1, 1000), seed);
    if (moves.empty()) return Pass{};
    const SimulationPlan plan{.work = setting(phase + "work", 0, kMostWork),
                              .batch = setting("batch", 1, 1000),
                              .race = {.prior_samples = setting(phase + "prior_samples", 1, 1000),
                                       .noise = kEquityPerPoint * setting(phase + "noise", 0, 1000),
                                       .drop_tenths = setting("drop_tenths", 0, 100)},
                              .to_the_end = closing,
                              .win_bonus = setting("win_bonus", 0, 1000),
                              .sure_margin = setting("sure_margin", 1, 1000)};
    const Policy policy = [this](const ImaginedGame& game) { return quick_move(game); };
    return simulate(view, position, moves, plan, policy, seed).move;
  }

 private:
  static constexpr int kMostWork = 10'000'000;

  // The bounds hold for any bundle, also one whose settings nothing has checked.
  int setting(const std::string& name, int low, int high) const {
    return std::clamp(knowledge_.setting("expert." + name), low, high);
  }

  Move search(const View& view, const Position& position) const {
    const EndgameEffort effort{.work = setting("endgame_work", 0, kMostWork),
                               .root_plays = setting("endgame_root_plays", 1, 1000),
                               .inner_plays = setting("endgame_inner_plays", 1, 1000),
                               .leftovers = leftovers_};
    const auto clean_plays = [this](const Position& reached) {
      return knowledge_.vocabulary.clean_plays(reached);
    };
    // All the unseen tiles go to one rack, so the deal leaves nothing to chance.
    return search_endgame(ImaginedGame(view, position, Rng(0)), effort, clean_plays).move;
  }

  std::vector<RatedMove> candidates(const View& view, const Position& position, int plays,
                                    std::uint64_t seed) {
    const Rules& rules = position.rules();
    const Leaves leaves = leaves_in(knowledge_, rules, view);
    const PlayFilter clean = knowledge_.vocabulary.clean_plays(position);
    std::vector<RatedMove> moves;
    for (const Play& play : generator_.top(position, view.rack, leaves, plays, clean)) {
      moves.push_back(rated(play));
    }
    if (may_exchange(knowledge_, rules, view, !moves.empty(), seed)) {
      if (const auto swap = best_exchange(rules, view, leaves)) moves.push_back(rated(*swap));
    }
    return moves;
  }

  // The hard level's choice, but from all words: an opponent may play any.
  RatedMove quick_move(const ImaginedGame& game) {
    const State& state = game.state();
    const Leaves leaves = state.bag.empty() ? game.closing_leaves(leftovers_)
                                            : knowledge_.leaves.leaves_for(game.rack());
    const auto play = generator_.best(game.position(), game.rack(), leaves);
    if (state.passes == 0 && (!play || play->equity < std::ranges::max(leaves))) {
      const View view = view_of(state, state.to_move);
      const auto swap = better_exchange(game.position().rules(), view, leaves, play);
      if (swap) return rated(*swap);
    }
    return play ? rated(*play) : RatedMove{Pass{}};
  }

  const Knowledge& knowledge_;
  LeftoverCost leftovers_;
  Generator generator_;
};

}  // namespace

std::unique_ptr<Player> make_expert(const Knowledge& knowledge) {
  return std::make_unique<Expert>(knowledge);
}

}  // namespace gridmill::wordgame
