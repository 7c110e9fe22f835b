// Finds the move that is most likely to win. See docs/reference/ai.md.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "wordgame/ai/dealer.hpp"
#include "wordgame/ai/lookahead.hpp"
#include "wordgame/ai/race.hpp"

namespace gridmill::wordgame {

// The `planner` block of the settings. The defaults serve a bundle that lacks it.
struct PlannerSettings {
  int candidates = 20;
  int work = 6000;
  int closing_candidates = 48;
  int closing_work = 27'000;
  int endgame_work = 40'000;
  int guesses = 350;

  static PlannerSettings of(const Knowledge& knowledge);
};

// Serves one view. Its arguments must outlive it.
//
// A trial looks two plies ahead. The noise of the samples limits its strength, so one ply or four,
// or valuing the board at a trial's end, wins no more games.
class Planner {
 public:
  Planner(const Knowledge& knowledge, const PlannerSettings& settings, Generator& generator,
          const View& view, const Position& position, std::uint64_t seed);

  Lookahead& lookahead() { return lookahead_; }
  // A fresh deal of the unseen tiles. The opponent's rack fits their last play.
  ImaginedGame deal();

  // The moves that are worth a trial, the best at a glance first.
  std::vector<Option> candidates();
  // The best of at least one.
  Option best_of(std::vector<Option> options);

 private:
  int most_candidates() const;
  std::vector<Points> run_race(const std::vector<Option>& options,
                               const std::vector<Points>& estimates, const RaceRules& rules,
                               int work);

  const Knowledge& knowledge_;
  PlannerSettings settings_;
  Generator& generator_;
  const View& view_;
  const Position& position_;
  std::uint64_t seed_;
  Lookahead lookahead_;
  std::optional<Dealer> dealer_;  // Made on first use, as its guesses take time.
};

}  // namespace gridmill::wordgame
