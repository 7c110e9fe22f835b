// Plays and audits whole games between computer players, and draws lessons on leaves from them.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "wordgame/ai/leave_model.hpp"
#include "wordgame/ai/player.hpp"
#include "wordgame/rules/game.hpp"

namespace gridmill::wordgame {

// An endless run of numbered games. Threads may share it.
struct Series {
  const Referee& referee;
  const Lexicon& lexicon;
  std::vector<Board> boards;  // One or more. Each deal picks one.
  std::uint64_t seed = 0;
  bool rotate_seats = false;  // Whether a deal is played once for each player to open.
};

struct PlayedGame {
  std::uint64_t deal = 0;
  BySeat<int> seating{};  // For each seat, the index of its player.
  BySeat<Points> scores{};
  Outcome outcome;
  std::vector<Move> moves;
  std::vector<Rack> racks_with_bag;  // The mover's, before each move until the bag is empty.
  std::string fault;  // What the audit found, if anything. The rest is then of no use.
};

// Plays game `number` of the series, which depends on the arguments alone. The number of players
// must pass `check_players`.
PlayedGame play_game(const Series& series, std::span<const std::unique_ptr<Player>> players,
                     std::uint64_t number, bool keep_moves);

// What is wrong with a finished game, or "". `earned` is the sum of each seat's plays.
std::string audit(const Rules& rules, const State& state, const BySeat<Points>& earned);

// What a turn teaches about leaves: the leave, and what its player's next turn was worth.
struct Lesson {
  Rack kept;
  Points next_equity = 0;  // The next turn's score and leave value, less the reply before it.
};

// The lessons of a game that was played with its moves kept. Turns that meet an empty bag teach
// nothing.
std::vector<Lesson> lessons_of(const PlayedGame& game, int players, const LeaveModel& model);

}  // namespace gridmill::wordgame
