// Picks the best of some candidates from noisy trials, and wastes few on the hopeless.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "wordgame/rules/play.hpp"

namespace gridmill::wordgame {

// When a candidate drops out. `noise` and `indifference` are in the unit of the results.
struct RaceRules {
  int prior_samples = 1;    // A candidate's first estimate weighs as much as this many samples,
  Points noise = 0;         // each with this standard deviation in the gap between two candidates.
  int drop_tenths = 0;      // One drops out when it trails by so many tenths of a standard error,
  Points indifference = 0;  // less this: a difference so small is not worth settling.
};

// All running candidates meet the same samples, so the noise that matters is that of their
// differences.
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

  // For each candidate, its mean less the leader's on the samples that both met. Only the leader's
  // is 0; the others are below it.
  std::vector<Points> gaps() const;

 private:
  struct Entrant {
    Points prior;  // The weighted first estimate.
    Points total;  // Of that and the results.
    std::vector<Points> results;
  };

  std::size_t leader() const;  // Of equals, the first.
  bool is_hopeless(const Entrant& entrant, const Entrant& best) const;

  RaceRules rules_;
  std::vector<Entrant> entrants_;
  std::vector<std::size_t> running_;
};

}  // namespace gridmill::wordgame
