// Computer players.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "wordgame/state.hpp"

namespace gridmill::wordgame {

// May hold scratch space, so each thread has its own. Its choice depends on the view alone.
class Player {
 public:
  virtual ~Player() = default;

  // A play with its score, an exchange or a pass. `position` is the view's board and grid, made
  // ready for the move generator: a caller that follows a game updates it instead of making it.
  virtual Move choose(const View& view, const Position& position) = 0;
};

std::vector<std::string_view> player_names();

// Null for a name that is not listed.
std::unique_ptr<Player> make_player(std::string_view name);

}  // namespace gridmill::wordgame
