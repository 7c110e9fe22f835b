// Why a move is illegal.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <variant>

namespace gridmill::wordgame {

// Where several apply, the first is given.
enum class Reason {
  kGameOver,
  kNoSuchPlayer,
  kNoTiles,
  kOffBoard,
  kSquareRepeated,
  kSquareTaken,
  kUnknownLetter,
  kNotOnRack,
  kBagTooSmall,
  kNotInLine,
  kGap,
  kMissesCentre,
  kOpeningTooShort,
  kNotConnected,
  kNotAWord,
};

// The stable name that programs may rely on.
constexpr std::string_view code_of(Reason reason) {
  constexpr std::array kCodes{
      "game_over",    "no_such_player", "no_tiles",          "off_board",     "square_repeated",
      "square_taken", "unknown_letter", "not_on_rack",       "bag_too_small", "not_in_line",
      "gap",          "misses_centre",  "opening_too_short", "not_connected", "not_a_word",
  };
  return kCodes[static_cast<std::size_t>(reason)];
}

struct Refusal {
  Reason reason;
  std::string message;  // For the player, in UTF-8.
};

template <class Value>
using OrRefusal = std::variant<Value, Refusal>;

}  // namespace gridmill::wordgame
