// A whole game at one moment, and the moves that change it.
#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "wordgame/ai/view.hpp"

namespace gridmill::wordgame {

// Holds every rack and the bag, so a player gets a View instead.
struct State : Table {
  BySeat<Rack> racks{};
  std::vector<Tile> bag;  // In drawing order.
  std::uint64_t rng = 0;  // The state of the stream that shuffles the bag.

  friend bool operator==(const State&, const State&) = default;
};

struct Exchange {
  Rack tiles;
};

struct Pass {};

// The app's clock ran out on the player to move. It counts as a pass.
struct Timeout {};

// Anyone may leave, on turn or not.
struct Abandon {
  std::int64_t seat = 0;
};

// Of a Play, only the tiles count: the referee scores it anew.
using Move = std::variant<Pass, Play, Exchange, Timeout, Abandon>;

}  // namespace gridmill::wordgame
