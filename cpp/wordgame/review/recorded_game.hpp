// A game as its record tells it: racks may be unknown, and plays illegal or withdrawn.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "wordgame/rules/state.hpp"

namespace gridmill::wordgame::review {

struct RecordedTurn {
  int line = 0;  // In the record.
  View view;     // Before the move, for its player.
  // A play has its score. An exchange has no tiles where the record gives only their number.
  Move move;
  bool rack_is_whole = true;
  bool withdrawn = false;
  bool misplaced = false;
  std::vector<std::string> unknown_words{};

  Move counted_move() const { return withdrawn ? Move(Pass{}) : move; }
  bool leaves_unknown_words() const { return !unknown_words.empty() && !withdrawn; }
  bool is_abandon() const { return std::holds_alternative<Abandon>(move); }
};

struct RecordedPlayer {
  std::string nickname, name;
};

struct RecordedGame {
  std::vector<RecordedPlayer> players;
  std::vector<RecordedTurn> turns;
  BySeat<Points> scores{};           // The last totals.
  std::optional<BySeat<int>> ranks;  // Nothing for an unfinished game.
};

}  // namespace gridmill::wordgame::review
