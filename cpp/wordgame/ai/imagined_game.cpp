#include "wordgame/ai/imagined_game.hpp"

#include <algorithm>
#include <utility>

#include "wordgame/rules/game.hpp"

namespace gridmill::wordgame {

std::vector<Tile> unseen_tiles(const View& view) {
  std::vector<Tile> tiles;
  for (Tile face = 1; face < kFaces; ++face) tiles.resize(tiles.size() + view.unseen[face], face);
  return tiles;
}

ImaginedGame::ImaginedGame(const View& view, const Position& position, std::vector<Tile> unseen)
    : position_(position), viewer_(view.seat) {
  static_cast<Table&>(state_) = view;
  state_.bag = std::move(unseen);
  for (state_.to_move = 0; state_.to_move < view.players; ++state_.to_move) {
    if (state_.to_move != viewer_) draw(view.rack_sizes[state_.to_move]);
  }
  state_.racks[viewer_] = view.rack;
  state_.to_move = viewer_;
}

void ImaginedGame::take(const Move& move) {
  const auto* play = std::get_if<Play>(&move);
  // Nobody looks at the board of a game that is over.
  if (play && (play->size < rack().size() || !state_.bag.empty())) position_.place(*play);
  take_last(move);
}

void ImaginedGame::take_last(const Move& move) {
  Rack& rack = state_.racks[state_.to_move];
  if (const auto* play = std::get_if<Play>(&move)) {
    for (const Placed placed : *play) rack.remove(face_of(placed.tile));
    draw(play->size);
    state_.scores[state_.to_move] += play->score;
    state_.passes = 0;
  } else if (const auto* exchange = std::get_if<Exchange>(&move)) {
    for (const Tile face : exchange->tiles) rack.remove(face);
    draw(exchange->tiles.size());
    const auto middle = state_.bag.begin() + std::ssize(state_.bag) / 2;
    state_.bag.insert(middle, exchange->tiles.begin(), exchange->tiles.end());
    state_.passes = 0;
  } else {
    ++state_.passes;
  }
  state_.to_move = (state_.to_move + 1) % state_.players;
  settle(position_.rules(), state_, std::nullopt);
}

// The viewer draws from the front and the others from the back, so that what the others get does
// not shift with the number of tiles that a candidate uses.
void ImaginedGame::draw(int wanted) {
  std::vector<Tile>& bag = state_.bag;
  for (; wanted > 0 && !bag.empty(); --wanted) {
    const auto next = state_.to_move == viewer_ ? bag.begin() : bag.end() - 1;
    state_.racks[state_.to_move].add(*next);
    bag.erase(next);
  }
}

Leaves ImaginedGame::closing_leaves(LeftoverCost cost) const {
  const Rules& rules = position_.rules();
  Points theirs = 0;
  for (int seat = 0; seat < state_.players; ++seat) {
    if (seat == state_.to_move) continue;
    for (const Tile face : state_.racks[seat]) theirs += rules.value(face);
  }
  return leftover_leaves(rules, rack(), theirs, cost);
}

Move quick_move(const ImaginedGame& game, Generator& generator, const Leaves& leaves) {
  const State& state = game.state();
  // Whoever passes on an empty board waits for a word to build on. An opponent need not oblige, and
  // one who always did would make a pass look better than a bingo.
  if (state.passes > 0 && game.position().empty()) {
    const auto swap = best_exchange(game.position().rules(), view_of(state, state.to_move), leaves);
    if (swap) return swap->exchange;
  }
  const auto play = generator.best(game.position(), game.rack(), leaves);
  // Most plays beat every leave, which saves making a view and looking for an exchange.
  if (state.passes == 0 && (!play || play->equity < std::ranges::max(leaves))) {
    const View view = view_of(state, state.to_move);
    const auto swap = better_exchange(game.position().rules(), view, leaves, play);
    if (swap) return swap->exchange;
  }
  return play ? Move(*play) : Pass{};
}

}  // namespace gridmill::wordgame
