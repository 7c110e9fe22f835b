// Computer players, and the list of their levels.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "wordgame/ai/knowledge.hpp"
#include "wordgame/movegen/position.hpp"
#include "wordgame/rules/state.hpp"

namespace gridmill::wordgame {

// Chooses moves from a view and a seed. It may hold scratch space, so each thread has its own.
class Player {
 public:
  virtual ~Player() = default;

  // A play with its score, an exchange or a pass. `position` is the view's board and grid, made
  // ready for the move generator: a caller that follows a game updates it instead of making it.
  virtual Move choose(const View& view, const Position& position, std::uint64_t seed) = 0;
};

// The names of the levels, in the order that people see them.
std::vector<std::string_view> player_names();

// Whether the player of this name reads the AI's files.
bool needs_knowledge(std::string_view name);

// Makes the player of this name, or gives null for a name that is not listed. The knowledge must
// outlive the player.
std::unique_ptr<Player> make_player(std::string_view name, const Knowledge& knowledge);

}  // namespace gridmill::wordgame
