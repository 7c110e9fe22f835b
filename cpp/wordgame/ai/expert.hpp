// The expert level: simulation, then the endgame search. See docs/reference/ai.md.
#pragma once

#include <memory>

#include "wordgame/ai/player.hpp"

namespace gridmill::wordgame {

// Makes an expert player. The knowledge must outlive the player.
std::unique_ptr<Player> make_expert(const Knowledge& knowledge);

}  // namespace gridmill::wordgame
