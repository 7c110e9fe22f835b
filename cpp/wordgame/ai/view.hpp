// A game at one moment, as one player sees it.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "wordgame/movegen/position.hpp"

namespace gridmill::wordgame {

inline constexpr int kMostPlayers = 4;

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
};

}  // namespace gridmill::wordgame
