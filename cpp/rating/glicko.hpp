// Mark Glickman's Glicko-2, with a weight on each game. Greek names are those of his method.
#pragma once

#include <span>

namespace gridmill::rating {

struct Rating {
  double rating;
  double deviation;
  double volatility;
};

// One game against one opponent.
struct Encounter {
  Rating opponent;
  double score;  // 1 for a win, 0.5 for a draw, 0 for a loss.
  double weight;
};

// The limits on what one period may do to a rating.
struct Bounds {
  double min_rating;
  double max_rating;
  double max_change;
  double min_deviation;
  double max_deviation;
  double max_volatility;
};

// The rating after a period with games. The order of `encounters` changes no digit.
Rating update(const Rating& player, std::span<const Encounter> encounters, double tau,
              const Bounds& bounds);

// The deviation after periods without a game.
double idle_deviation(const Rating& player, double periods, double max_deviation);

// Predicts the player's score, from 0 to 1, allowing for the doubt about both ratings.
double expected_score(const Rating& player, const Rating& opponent);

// The last tier whose floor the rating reaches, or else the first. The rating counts as the whole
// number that players are shown.
std::size_t tier_of(double rating, std::span<const double> floors);

}  // namespace gridmill::rating
