#include "rating/league.hpp"

#include <utility>

namespace gridmill::rating {

std::size_t League::join(const Rating& rating, int period) {
  players_.push_back({rating, period, {}});
  return players_.size() - 1;
}

void League::play(std::span<const Seat> seats, int period) {
  for (const Seat& seat : seats) {
    Player& player = players_[seat.player];
    if (player.unrated.empty()) active_.push_back(seat.player);
    player.rating = at_start_of(period, seat.player);
    player.last_period = period;
  }
  const double weight = method_.pair_weights[seats.size() - 2];
  for (const Seat& seat : seats) {
    for (const Seat& other : seats) {
      if (&other == &seat) continue;
      const double score = seat.rank == other.rank ? 0.5 : seat.rank < other.rank ? 1 : 0;
      players_[seat.player].unrated.push_back({players_[other.player].rating, score, weight});
    }
  }
}

void League::close_period() {
  for (const std::size_t number : active_) {
    Player& player = players_[number];
    const std::vector<Encounter> encounters = std::exchange(player.unrated, {});
    player.rating = update(player.rating, encounters, method_.tau, method_.bounds);
  }
  active_.clear();
}

Rating League::at_start_of(int period, std::size_t player) const {
  Rating rating = players_[player].rating;
  if (const int idle = period - players_[player].last_period - 1; idle > 0) {
    rating.deviation = idle_deviation(rating, idle, method_.bounds.max_deviation);
  }
  return rating;
}

}  // namespace gridmill::rating
