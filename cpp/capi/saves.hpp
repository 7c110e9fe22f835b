// Reads and writes games and moves as JSON, in the form of gridmill/wordgame/saves.py.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "capi/library.hpp"
#include "wordgame/rules/reading.hpp"
#include "wordgame/rules/state.hpp"

namespace gridmill::capi {

using wordgame::MoveKind, wordgame::TypedMove;

struct SavedWord {
  std::u32string text;
  wordgame::Points score = 0;
};

struct SavedTurn {
  int player = 0;
  std::u32string rack;  // As it was before the move.
  TypedMove move;
  wordgame::Points score = 0;
  std::vector<SavedWord> words;
};

struct Save {
  const Game* game = nullptr;
  wordgame::State state;
  std::vector<SavedTurn> history;
  std::string edition;  // Empty for a game that names none.
};

inline TypedMove read_move(Field field) { return wordgame::read_typed_move(field["kind"], field); }

// Reads and checks a saved game; nothing after a fault. Words on the board are not looked up: a
// save outlives a word list.
std::optional<Save> read_save(Field field, Library& library);

// A game, and the seat that looks at it. If it was read from a view, then the other racks and the
// bag hold the unseen tiles in no true order, and the history lacks what that seat has not seen.
struct SeenGame : Save {
  int seat = 0;
};

inline bool gives_view(Field request) { return !request.has("state") && request.has("view"); }

// Reads and checks a request's `view`, or its `state` as the player to move sees it.
std::optional<SeenGame> read_seen_game(Field request, Library& library);

std::vector<SavedWord> words_of(const wordgame::Verdict& verdict, const wordgame::Referee& referee);
std::vector<wordgame::TypedTile> tiles_of(std::span<const wordgame::Placed> tiles,
                                          const wordgame::Referee& referee);

Json write_rows(std::string_view squares);
Json write_board(const wordgame::Board& board);
Json write_tiles(std::span<const wordgame::TypedTile> tiles);
Json write_words(std::span<const SavedWord> words);
Json write_move(const TypedMove& move);
Json write_save(const Save& save);
// What the player in `seat` may know of the game.
Json write_view(const Save& save, int seat);

}  // namespace gridmill::capi
