// A game that the expert plays out to try a move: every tile is known or guessed, and no referee is
// asked.
#pragma once

#include "common/rng.hpp"
#include "wordgame/ai/hard.hpp"
#include "wordgame/rules/state.hpp"

namespace gridmill::wordgame {

// The bag and the other racks together, in tile order.
std::vector<Tile> unseen_tiles(const View& view);

class ImaginedGame {
 public:
  // Deals the other racks from the back of `unseen`, and the rest is the bag. `view.seat` is to
  // move.
  ImaginedGame(const View& view, const Position& position, std::vector<Tile> unseen);

  // Takes a legal play with its score, a legal exchange or a pass.
  void take(const Move& move);
  // The same for a move after which nobody looks at the board, which it leaves as it is.
  void take_last(const Move& move);

  const Position& position() const { return position_; }
  const State& state() const { return state_; }
  const Rack& rack() const { return state_.racks[state_.to_move]; }
  bool over() const { return state_.outcome.has_value(); }

  // The leaves of the player to move, for an empty bag: going out earns the others' tiles.
  Leaves closing_leaves(LeftoverCost cost) const;

 private:
  void draw(int wanted);

  Position position_;
  State state_;  // Its grid is not kept up: the position has the tiles.
  int viewer_;
};

// The hard level's choice for the player to move, but from all words: an opponent may play any.
// It has no wish to open the game.
Move quick_move(const ImaginedGame& game, Generator& generator, const Leaves& leaves);

}  // namespace gridmill::wordgame
