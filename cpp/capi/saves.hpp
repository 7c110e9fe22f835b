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

enum class MoveKind { kPlay, kExchange, kPass, kTimeout, kAbandon };
inline constexpr std::string_view kMoveKinds[] = {"play", "exchange", "pass", "timeout", "abandon"};

// A move as an app hands it over. Only the field of its kind counts.
struct TypedMove {
  MoveKind kind = MoveKind::kPass;
  std::vector<wordgame::TypedTile> tiles;
  std::u32string exchanged;
  int leaver = 0;
};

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

// These check the form alone: what breaks a rule is for the referee to refuse.
std::vector<wordgame::TypedTile> read_tiles(Field field);
TypedMove read_move(Field field);

// Reads and checks a saved game; nothing after a fault. Words on the board are not looked up: a
// save outlives a word list.
std::optional<Save> read_save(Field field, Library& library);

std::vector<SavedWord> words_of(const wordgame::Verdict& verdict, const wordgame::Referee& referee);
std::vector<wordgame::TypedTile> tiles_of(std::span<const wordgame::Placed> tiles,
                                          const wordgame::Referee& referee);

Json write_rows(std::string_view squares);
Json write_tiles(std::span<const wordgame::TypedTile> tiles);
Json write_words(std::span<const SavedWord> words);
Json write_move(const TypedMove& move);
Json write_save(const Save& save);
// What the player in `seat` may know of the game.
Json write_view(const Save& save, int seat);

}  // namespace gridmill::capi
