// Picks the best of some candidates from noisy trials, and wastes few on the hopeless.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "wordgame/rules/play.hpp"

namespace gridmill::wordgame {

struct RaceRules {
  int prior_samples = 1;  // A candidate's first estimate weighs as much as this many samples,
  Points noise = 0;       // each with this standard deviation in the gap between two candidates.
  int drop_tenths = 0;    // One drops out when it trails by so many tenths of a standard error.
};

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

}  // namespace gridmill::wordgame
