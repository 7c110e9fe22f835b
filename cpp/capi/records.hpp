// How a record writes players and tiles.
#pragma once

#include <string>
#include <vector>

#include "capi/saves.hpp"
#include "wordgame/review/recorded_game.hpp"

namespace gridmill::capi {

// By the request's `names`, if it has any.
std::vector<wordgame::review::RecordedPlayer> players_in(Field request, int seats);

// A tile of several letters stands in square brackets, and a blank in small letters.
std::string written_tile(const wordgame::Referee& referee, char32_t symbol, bool is_blank);

}  // namespace gridmill::capi
