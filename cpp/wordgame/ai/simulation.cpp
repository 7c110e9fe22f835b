#include "wordgame/ai/simulation.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <vector>

namespace gridmill::wordgame {
namespace {

// Ten thousand points. Only freak rule sets reach it, and its squares add up safely.
constexpr Points kWidestGap = 1'000'000;

Points bounded(Points gap) { return std::clamp(gap, -kWidestGap, kWidestGap); }

// Picks the best of some candidates from noisy trials, and wastes few on the hopeless.
class Race {
 public:
  // More would overflow the sums of squares.
  static constexpr int kMostSamples = 100'000;

  // A first estimate for each candidate, in the unit of the results. At least one.
  Race(std::span<const Points> estimates, RaceRules rules);

  // The candidates still in, by their place in `estimates`.
  std::span<const std::size_t> running() const { return running_; }

  // Every running candidate must get its result of a sample before the next `drop_hopeless`.
  void record(std::size_t candidate, Points result);
  void drop_hopeless();

  // Of equals, the first.
  std::size_t leader() const;

 private:
  struct Entrant {
    Points total;  // Of the results and the weighted first estimate.
    std::vector<Points> results;
  };

  bool is_hopeless(const Entrant& entrant, const Entrant& best) const;

  RaceRules rules_;
  std::vector<Entrant> entrants_;
  std::vector<std::size_t> running_;
};

Race::Race(std::span<const Points> estimates, RaceRules rules) : rules_(rules) {
  for (const Points estimate : estimates) {
    running_.push_back(entrants_.size());
    entrants_.push_back({estimate * rules.prior_samples, {}});
  }
}

void Race::record(std::size_t candidate, Points result) {
  entrants_[candidate].total += result;
  entrants_[candidate].results.push_back(result);
}

void Race::drop_hopeless() {
  const Entrant& best = entrants_[leader()];
  std::erase_if(running_, [&](std::size_t at) { return is_hopeless(entrants_[at], best); });
}

std::size_t Race::leader() const {
  return *std::ranges::max_element(running_, {},
                                   [&](std::size_t at) { return entrants_[at].total; });
}

// All candidates meet the same samples, so the noise that matters is that of their differences.
bool Race::is_hopeless(const Entrant& entrant, const Entrant& best) const {
  const Points samples = rules_.prior_samples + std::ssize(entrant.results);
  const Points gap = bounded((best.total - entrant.total) / samples);
  Points squares = rules_.prior_samples * rules_.noise * rules_.noise;
  for (std::size_t sample = 0; sample < entrant.results.size(); ++sample) {
    const Points deviation = bounded(best.results[sample] - entrant.results[sample]) - gap;
    squares += deviation * deviation;
  }
  const Points squared_error = squares / samples / samples;
  return 100 * gap * gap > rules_.drop_tenths * rules_.drop_tenths * squared_error;
}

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
