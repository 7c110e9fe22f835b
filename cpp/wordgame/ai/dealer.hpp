// Deals the unseen tiles for a simulation, more evenly than separate shuffles would.
#pragma once

#include <cstdint>
#include <vector>

#include "common/rng.hpp"
#include "wordgame/rules/state.hpp"

namespace gridmill::wordgame {

// Each order is a fair shuffle. A run of as many orders as there are tiles makes a Latin square:
// every tile takes every place once, so no lucky tile is drawn too often.
class Dealer {
 public:
  // The opponent gets one of `likely_leaves` in turn, if there are any.
  Dealer(const View& view, std::vector<Rack> likely_leaves, std::uint64_t seed);

  // The unseen tiles in a new order, for an ImaginedGame.
  std::vector<Tile> next();

 private:
  std::vector<Tile> tiles_;
  std::vector<std::size_t> offsets_;  // For each place, into `tiles_`.
  std::vector<Rack> likely_leaves_;
  Rng rng_;
  std::size_t dealt_ = 0;
};

}  // namespace gridmill::wordgame
