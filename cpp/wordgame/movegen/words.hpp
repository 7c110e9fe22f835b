// The words that a play makes.
#pragma once

#include <algorithm>
#include <cstdint>

#include "wordgame/movegen/position.hpp"
#include "wordgame/movegen/word_set.hpp"

namespace gridmill::wordgame {

// The same number on every platform, for drawing lots by word.
inline std::uint64_t word_key(const Spelling& word) {
  std::uint64_t key = 0;
  for (char letter : word) key = key * 67 + static_cast<Tile>(letter);
  return key;
}

// The run of letters through one of the play's tiles, once they are all on the board.
inline Spelling run_through(const Position& position, const Play& play, Placed tile, bool down) {
  const Line& line = position.line(down ? kSide + tile.column() : tile.row());
  auto tiles = line.tiles;
  for (Placed placed : play) {
    const int place = down ? placed.row() : placed.column();
    if (line.square(place) == placed.square) tiles[place] = placed.tile;
  }
  int place = down ? tile.row() : tile.column();
  while (place > 0 && tiles[place - 1] != kNoTile) --place;
  Spelling run;
  for (; place < kSide && tiles[place] != kNoTile; ++place) {
    run += static_cast<char>(letter_of(tiles[place]));
  }
  return run;
}

inline bool runs_down(const Play& play) {
  return play.size > 1 && play.tiles[0].column() == play.tiles[1].column();
}

// Whether `test(word)` holds for the main word and each cross-word, which it sees in that order.
template <class Test>
bool every_word(const Position& position, const Play& play, Test test) {
  const bool down = runs_down(play);
  const auto passes = [&](Placed tile, bool direction) {
    const Spelling run = run_through(position, play, tile, direction);
    return run.size() < 2 || test(run);
  };
  return passes(play.tiles[0], down) &&
         std::all_of(play.begin(), play.end(), [&](Placed tile) { return passes(tile, !down); });
}

}  // namespace gridmill::wordgame
