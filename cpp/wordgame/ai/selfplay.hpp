// Plays and audits whole games between computer players.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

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

  State deal(std::uint64_t number, int seats) const;
};

struct PlayedGame {
  std::uint64_t deal = 0;
  BySeat<int> seating{};  // For each seat, the index of its player.
  BySeat<Points> scores{};
  Outcome outcome;
  std::vector<Move> moves;
  std::string fault;  // What the audit found, if anything. The rest is then of no use.
};

// Plays game `number` of the series, which depends on the arguments alone. The number of players
// must pass `check_players`.
PlayedGame play_game(const Series& series, std::span<const std::unique_ptr<Player>> players,
                     std::uint64_t number, bool keep_moves);

// What is wrong with a finished game, or "". `earned` is the sum of each seat's plays.
std::string audit(const Rules& rules, const State& state, const BySeat<Points>& earned);

}  // namespace gridmill::wordgame
