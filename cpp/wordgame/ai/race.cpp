#include "wordgame/ai/race.hpp"

#include <algorithm>
#include <numeric>

namespace gridmill::wordgame {
namespace {

// Ten thousand points, or a certain win. Its squares add up safely.
constexpr Points kWidestGap = 1'000'000;

Points bounded_gap(Points gap) { return std::clamp(gap, -kWidestGap, kWidestGap); }

}  // namespace

Race::Race(std::span<const Points> estimates, RaceRules rules) : rules_(rules) {
  for (const Points estimate : estimates) {
    running_.push_back(entrants_.size());
    entrants_.push_back({estimate * rules.prior_samples, estimate * rules.prior_samples, {}});
  }
}

void Race::record(std::size_t candidate, Points result) {
  entrants_[candidate].total += result;
  entrants_[candidate].results.push_back(result);
}

void Race::drop_hopeless() {
  const Entrant& best = entrants_[leader()];
  std::erase_if(running_, [&](std::size_t at) {
    return &entrants_[at] != &best && is_hopeless(entrants_[at], best);
  });
}

std::size_t Race::leader() const {
  return *std::ranges::max_element(running_, {},
                                   [&](std::size_t at) { return entrants_[at].total; });
}

std::vector<Points> Race::gaps() const {
  const Entrant& best = entrants_[leader()];
  std::vector<Points> gaps;
  for (const Entrant& entrant : entrants_) {
    const auto shared = std::span(best.results).first(entrant.results.size());
    const Points behind = std::reduce(shared.begin(), shared.end(), best.prior) - entrant.total;
    const Points samples = rules_.prior_samples + std::ssize(shared);
    gaps.push_back(&entrant == &best ? 0 : -std::max<Points>(behind / samples, 1));
  }
  return gaps;
}

bool Race::is_hopeless(const Entrant& entrant, const Entrant& best) const {
  const Points samples = rules_.prior_samples + std::ssize(entrant.results);
  const Points gap = bounded_gap((best.total - entrant.total) / samples);
  Points squares = rules_.prior_samples * rules_.noise * rules_.noise;
  for (std::size_t sample = 0; sample < entrant.results.size(); ++sample) {
    const Points deviation = bounded_gap(best.results[sample] - entrant.results[sample]) - gap;
    squares += deviation * deviation;
  }
  const Points squared_error = squares / samples / samples;
  const Points behind = gap + rules_.indifference;
  return 100 * behind * behind > rules_.drop_tenths * rules_.drop_tenths * squared_error;
}

}  // namespace gridmill::wordgame
