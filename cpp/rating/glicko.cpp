#include "rating/portable_math.hpp"
// The pragma in that header must come first.
#include "rating/glicko.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "rating/exact.hpp"

namespace gridmill::rating {
namespace {

constexpr double kScale = 400 / std::numbers::ln10;
constexpr double kTolerance = 1e-6;
// Keeps an expected score off 0 and 1, where a game's variance would be infinite.
constexpr double kMostLogOdds = 30;

double squared(double x) { return x * x; }

double combined(double a, double b) { return std::sqrt(squared(a) + squared(b)); }

double damping(double deviation) {
  return 1 / std::sqrt(1 + 3 * squared(deviation / kScale / std::numbers::pi));
}

double logistic(double log_odds) {
  return 1 / (1 + portable_exp(-std::clamp(log_odds, -kMostLogOdds, kMostLogOdds)));
}

// The likeliest volatility, by the Illinois method on x = ln(volatility²).
double likeliest_volatility(double sigma, double spread, double delta, double tau) {
  const double prior = portable_log(squared(sigma));
  const double delta2 = squared(delta), tau2 = squared(tau);
  const auto slope = [&](double x) {
    const double sigma2 = portable_exp(x), total = spread + sigma2;
    return sigma2 * (delta2 - total) / (2 * squared(total)) - (x - prior) / tau2;
  };
  // The first term of the slope stays above -1/2, so the root lies within tau²/2 below the prior.
  double a = prior;
  double b = delta2 > spread ? portable_log(delta2 - spread) : prior - std::max(tau, tau2);
  double at_a = slope(a), at_b = slope(b);
  while (std::abs(b - a) > kTolerance) {
    const double c = a + (a - b) * at_a / (at_b - at_a), at_c = slope(c);
    if (at_c * at_b <= 0) {
      a = b;
      at_a = at_b;
    } else {
      at_a /= 2;
    }
    b = c;
    at_b = at_c;
  }
  return portable_exp(a / 2);
}

}  // namespace

Rating update(const Rating& player, std::span<const Encounter> encounters, double tau,
              const Bounds& bounds) {
  // A stored rating may come from other bounds.
  const double before = std::clamp(player.rating, bounds.min_rating, bounds.max_rating);
  double sigma = std::min(player.volatility, bounds.max_volatility);
  ExactSum informations, surprises;
  for (const auto& [opponent, score, weight] : encounters) {
    const double g = damping(opponent.deviation);
    const double expected = logistic(g * (before - opponent.rating) / kScale);
    informations.add(weight * g * g * expected * (1 - expected));
    surprises.add(weight * g * (score - expected));
  }
  const double variance = 1 / informations.total(), surprise = surprises.total();
  const double phi2 = squared(player.deviation / kScale);
  sigma = likeliest_volatility(sigma, phi2 + variance, variance * surprise, tau);
  sigma = std::min(sigma, bounds.max_volatility);
  const double phi = 1 / std::sqrt(1 / (phi2 + squared(sigma)) + 1 / variance);
  const double change =
      std::clamp(kScale * squared(phi) * surprise, -bounds.max_change, bounds.max_change);
  return {std::clamp(before + change, bounds.min_rating, bounds.max_rating),
          std::clamp(kScale * phi, bounds.min_deviation, bounds.max_deviation), sigma};
}

double idle_deviation(const Rating& player, double periods, double max_deviation) {
  const double growth = kScale * player.volatility * std::sqrt(periods);
  return std::min(std::max(player.deviation, combined(player.deviation, growth)), max_deviation);
}

double expected_score(const Rating& player, const Rating& opponent) {
  const double g = damping(combined(player.deviation, opponent.deviation));
  return logistic(g * (player.rating - opponent.rating) / kScale);
}

std::size_t tier_of(double rating, std::span<const double> floors) {
  std::size_t reached = 0;
  for (std::size_t tier = 0; tier < floors.size(); ++tier) {
    if (std::nearbyint(rating) >= floors[tier]) reached = tier;
  }
  return reached;
}

}  // namespace gridmill::rating
