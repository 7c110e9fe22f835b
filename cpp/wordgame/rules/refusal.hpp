// Why a move is illegal.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "common/messages.hpp"

namespace gridmill::wordgame {

// Where several apply, the first is given.
enum class Reason {
  kGameOver,
  kNoSuchPlayer,
  kWrongSeat,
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
      "game_over",     "no_such_player",    "wrong_seat",    "no_tiles",
      "off_board",     "square_repeated",   "square_taken",  "unknown_letter",
      "not_on_rack",   "bag_too_small",     "not_in_line",   "gap",
      "misses_centre", "opening_too_short", "not_connected", "not_a_word",
  };
  return kCodes[static_cast<std::size_t>(reason)];
}

struct Refusal {
  // `text_key` names a text among the messages' `refusals`; by default, the reason's code does.
  explicit Refusal(Reason why, std::string_view text_key = {}, Placeholders text_values = {});

  std::string message_in(const Messages& messages) const;

  Reason reason;
  std::string_view key;
  std::vector<Placeholder> values;
  std::string message;  // For the player, in English and UTF-8.
};

template <class Value>
using OrRefusal = std::variant<Value, Refusal>;

}  // namespace gridmill::wordgame
