#pragma once

#include <array>
#include <span>
#include <vector>

#include "rating/glicko.hpp"

namespace gridmill::rating {

// The settings that move a rating.
struct Method {
  double tau;
  Bounds bounds;
  std::array<double, 3> pair_weights;  // For games of two, three and four.
};

// One player's part in a game.
struct Seat {
  std::size_t player;
  double rank;  // Lower is better, and equal is a draw.
};

// Players, numbered from 0, whose ratings move from period to period.
// Periods never go back. One may be rated again and again, and nobody is idle in between.
class League {
 public:
  explicit League(const Method& method) : method_(method) {}

  // Adds a player who starts with `rating` in `period`, and returns their number.
  std::size_t join(const Rating& rating, int period);

  // Records a game of two to four, against the ratings with which `period` began.
  void play(std::span<const Seat> seats, int period);

  // Rates the games that were recorded since the last call.
  void close_period();

  Rating at_start_of(int period, std::size_t player) const;

 private:
  struct Player {
    Rating rating;
    int last_period;
    std::vector<Encounter> unrated;
  };

  Method method_;
  std::vector<Player> players_;
  std::vector<std::size_t> active_;  // Those with unrated games.
};

}  // namespace gridmill::rating
