// A rule set and a tile set: every number that a game needs.
#pragma once

#include <array>
#include <cstdint>

#include "wordgame/rules/tiles.hpp"

namespace gridmill::wordgame {

inline constexpr int kSide = 15;
inline constexpr int kSquares = kSide * kSide;
inline constexpr int kCentre = kSquares / 2;  // A square's number is row * kSide + column.

enum class Bonus : std::uint8_t { kNone, kDoubleLetter, kTripleLetter, kDoubleWord, kTripleWord };
using Board = std::array<Bonus, kSquares>;

struct Multiplier {
  std::uint8_t letter = 1;
  std::uint8_t word = 1;
};

// Values are 0 to 1000 and multipliers 1 to 5, as in the reference rules.
struct Rules {
  int letters = 0;                          // The alphabet is the tiles 1 to `letters`.
  std::array<int, kFaces> values{};         // By face: the blank's value is values[kBlank].
  std::array<int, kFaces> counts{};         // By face.
  std::array<Multiplier, 5> multipliers{};  // By Bonus.
  int bingo_bonus = 0;
  int min_opening_tiles = 0;
  int min_bag_to_exchange = 0;
  int pass_rounds = 0;
  int min_players = 0;
  int max_players = 0;

  int value(Tile tile) const { return values[face_of(tile)]; }
  Multiplier multiplier(Bonus bonus) const { return multipliers[static_cast<int>(bonus)]; }
};

}  // namespace gridmill::wordgame
