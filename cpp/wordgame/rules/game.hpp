// The course of a game: the deal, the step from one state to the next, and the ending.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "wordgame/rules/referee.hpp"
#include "wordgame/rules/state.hpp"

namespace gridmill::wordgame {

struct Turn {
  int seat = 0;
  Verdict verdict;  // Empty unless the move was a play.
};

// Why these rules cannot deal to so many players, if they cannot.
std::optional<std::string> check_players(const Rules& rules, std::int64_t players);

// Game number `index` of `seed`, for a number of players that passes `check_players`.
State deal(const Rules& rules, const Board& board, int players, std::uint64_t seed,
           std::uint64_t index);

std::optional<Refusal> check_seat(const Table& table, std::int64_t seat);

// What the player in `seat` sees. The seat must pass `check_seat`.
View view_of(const State& state, int seat);

// Takes the turn. A refused move leaves `state` as it was.
OrRefusal<Turn> take_turn(const Referee& referee, State& state, const Move& move);

// Gives `state` its outcome and final scores if the turn just taken ended it.
void settle(const Rules& rules, State& state, std::optional<int> leaver);

}  // namespace gridmill::wordgame
