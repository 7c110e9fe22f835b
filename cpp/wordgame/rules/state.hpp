// A game at one moment, whole and as one player sees it, and the moves that change it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "wordgame/rules/play.hpp"

namespace gridmill::wordgame {

// Only the first `players` entries count.
template <class Value>
using BySeat = std::array<Value, kMostPlayers>;

enum class Ending { kPlayOut, kPassOut, kAbandoned };

constexpr std::string_view code_of(Ending ending) {
  constexpr std::array kCodes{"play_out", "pass_out", "abandoned"};
  return kCodes[static_cast<std::size_t>(ending)];
}

struct Outcome {
  Ending ending = Ending::kPlayOut;
  BySeat<Points> adjustments{};  // What leftover tiles did to each score.
  BySeat<int> ranks{};           // From 1. Seats that tie share a place.

  friend bool operator==(const Outcome&, const Outcome&) = default;
};

// What everyone at the table can see.
struct Table {
  Board board{};
  Grid grid{};
  int players = 0;
  BySeat<Points> scores{};  // With the outcome's adjustments, once there is one.
  int to_move = 0;
  int passes = 0;  // In a row.
  std::optional<Outcome> outcome;

  friend bool operator==(const Table&, const Table&) = default;
};

// What the player in `seat` may know: no other rack, and not the order of the bag.
struct View : Table {
  int seat = 0;
  Rack rack;
  BySeat<int> rack_sizes{};
  int bag_size = 0;
  std::array<int, kFaces> unseen{};  // By face, the bag and the other racks together.
  Play last_play{};  // The tiles laid in the turn before this one, if any and if known.
};

// The whole game. It holds every rack and the bag, so a player gets a View instead.
struct State : Table {
  BySeat<Rack> racks{};
  std::vector<Tile> bag;  // In drawing order.
  std::uint64_t rng = 0;  // The state of the stream that shuffles the bag.

  friend bool operator==(const State&, const State&) = default;
};

struct Exchange {
  Rack tiles;

  friend bool operator==(const Exchange&, const Exchange&) = default;
};

struct Pass {
  friend bool operator==(Pass, Pass) = default;
};

// The app's clock ran out on the player to move. It counts as a pass.
struct Timeout {
  friend bool operator==(Timeout, Timeout) = default;
};

// Anyone may leave, on turn or not.
struct Abandon {
  std::int64_t seat = 0;

  friend bool operator==(Abandon, Abandon) = default;
};

// Of a Play, only the tiles count: the referee scores it anew.
using Move = std::variant<Pass, Play, Exchange, Timeout, Abandon>;

}  // namespace gridmill::wordgame
