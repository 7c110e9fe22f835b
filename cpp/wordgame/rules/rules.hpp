// A rule set and a tile set: every number that a game needs, and the range of each.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "wordgame/rules/tiles.hpp"

namespace gridmill::wordgame {

inline constexpr int kSide = 15;
inline constexpr int kSquares = kSide * kSide;
inline constexpr int kCentre = kSquares / 2;  // A square's number is row * kSide + column.
inline constexpr int kMostPlayers = 4;

enum class Bonus : std::uint8_t { kNone, kDoubleLetter, kTripleLetter, kDoubleWord, kTripleWord };
using Board = std::array<Bonus, kSquares>;
using Grid = std::array<Tile, kSquares>;  // The tiles played so far.

struct Multiplier {
  std::uint8_t letter = 1;
  std::uint8_t word = 1;
};

struct Rules {
  int letters = 0;                          // The alphabet is the tiles 1 to `letters`.
  std::array<int, kFaces> values{};         // By face: the blank's value is values[kBlank].
  std::array<int, kFaces> counts{};         // By face.
  std::array<Multiplier, 5> multipliers{};  // By Bonus.
  int blank_value = 0;  // For whoever reads the tile set. The game uses `values`.
  int bingo_bonus = 0;
  int min_opening_tiles = 0;
  int min_bag_to_exchange = 0;
  int pass_rounds = 0;
  int min_players = 0;
  int max_players = 0;

  int value(Tile tile) const { return values[face_of(tile)]; }
  Multiplier multiplier(Bonus bonus) const { return multipliers[static_cast<int>(bonus)]; }
};

struct Range {
  int low;
  int high;
};

inline constexpr Range kMultiplierRange{1, 5};
inline constexpr Range kTileValueRange{0, 1000};
inline constexpr int kMostCopies = 1000;  // Of one face in a tile set.

// A rule that is one whole number.
struct NumericRule {
  const char* name;
  int Rules::*member;
  Range range;
  std::optional<int> if_missing{};  // The default. Without one, a rule set must give the rule.
};

// The twin of NUMERIC_RULES in gridmill/wordgame/rules.py. A test holds the two together.
inline constexpr NumericRule kNumericRules[] = {
    {"min_players", &Rules::min_players, {2, kMostPlayers}},
    {"max_players", &Rules::max_players, {2, kMostPlayers}},
    {"min_opening_tiles", &Rules::min_opening_tiles, {2, kRackSize}},
    {"min_bag_to_exchange", &Rules::min_bag_to_exchange, {1, 255}},
    {"pass_rounds", &Rules::pass_rounds, {1, 10}},
    {"bingo_bonus", &Rules::bingo_bonus, {0, 1000}},
    {"blank_value", &Rules::blank_value, {0, 100}},
};

}  // namespace gridmill::wordgame
