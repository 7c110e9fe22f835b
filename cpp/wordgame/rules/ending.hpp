// When a game ends, and how it is settled.
#pragma once

#include <optional>

#include "wordgame/rules/state.hpp"

namespace gridmill::wordgame {

// Gives `state` its outcome and final scores if the turn just taken ended it.
void settle(const Rules& rules, State& state, std::optional<int> leaver);

}  // namespace gridmill::wordgame
