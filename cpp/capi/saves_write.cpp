#include "capi/content.hpp"
#include "capi/saves.hpp"
#include "capi/utf8.hpp"

namespace gridmill::capi {
namespace {

using namespace wordgame;

template <class Number>
Json write_seats(const BySeat<Number>& numbers, int seats) {
  Json list = Json::list();
  for (int seat = 0; seat < seats; ++seat) list.add(numbers[seat]);
  return list;
}

Json write_board(const Board& board) {
  std::string squares;
  for (const Bonus bonus : board) squares += kBonusMarks[static_cast<std::size_t>(bonus)];
  return write_rows(squares);
}

Json write_grid(const Grid& grid, const Referee& referee) {
  std::vector<Placed> tiles;
  for (std::uint8_t square = 0; square < kSquares; ++square) {
    if (grid[square]) tiles.push_back({square, grid[square]});
  }
  return write_tiles(tiles_of(tiles, referee));
}

Json write_rng(std::uint64_t state) {
  std::string digits;
  for (int shift = 60; shift >= 0; shift -= 4) digits += "0123456789abcdef"[state >> shift & 15];
  return digits;
}

Json write_turn(const SavedTurn& turn) {
  return Json::object({{"player", turn.player},
                       {"rack", encode(turn.rack)},
                       {"move", write_move(turn.move)},
                       {"score", turn.score},
                       {"words", write_words(turn.words)}});
}

Json write_outcome(const State& state) {
  if (!state.outcome) return {};
  return Json::object({{"ending", code_of(state.outcome->ending)},
                       {"adjustments", write_seats(state.outcome->adjustments, state.players)},
                       {"ranks", write_seats(state.outcome->ranks, state.players)}});
}

}  // namespace

std::u32string marks_of(std::span<const Tile> faces, const Referee& referee) {
  std::u32string marks;
  for (const Tile face : faces) marks += referee.mark_of(face);
  return marks;
}

std::vector<SavedWord> words_of(const Verdict& verdict, const Referee& referee) {
  std::vector<SavedWord> words;
  for (const Word& word : verdict.words) {
    words.push_back({marks_of(word.letters(), referee), word.score});
  }
  return words;
}

std::vector<TypedTile> tiles_of(std::span<const Placed> tiles, const Referee& referee) {
  std::vector<TypedTile> typed;
  for (const Placed placed : tiles) {
    const std::u32string letter(1, referee.mark_of(letter_of(placed.tile)));
    typed.push_back({placed.row(), placed.column(), letter, is_blank(placed.tile)});
  }
  return typed;
}

Json write_rows(std::string_view squares) {
  Json rows = Json::list();
  for (std::size_t at = 0; at < squares.size(); at += kSide) rows.add(squares.substr(at, kSide));
  return rows;
}

Json write_tiles(std::span<const TypedTile> tiles) {
  Json list = Json::list();
  for (const TypedTile& tile : tiles) {
    list.add(Json::list({tile.row, tile.column, encode(tile.letter), tile.is_blank}));
  }
  return list;
}

Json write_words(std::span<const SavedWord> words) {
  Json list = Json::list();
  for (const SavedWord& word : words) list.add(Json::list({encode(word.text), word.score}));
  return list;
}

Json write_move(const TypedMove& move) {
  const Json::Member kind{"kind", kMoveKinds[static_cast<std::size_t>(move.kind)]};
  switch (move.kind) {
    case MoveKind::kPlay:
      return Json::object({kind, {"tiles", write_tiles(move.tiles)}});
    case MoveKind::kExchange:
      return Json::object({kind, {"tiles", encode(move.exchanged)}});
    case MoveKind::kAbandon:
      return Json::object({kind, {"player", move.leaver}});
    default:
      return Json::object({kind});
  }
}

Json write_save(const Save& save) {
  const State& state = save.state;
  const Referee& referee = save.game->referee;
  Json racks = Json::list(), history = Json::list();
  for (int seat = 0; seat < state.players; ++seat) {
    racks.add(encode(marks_of(state.racks[seat], referee)));
  }
  for (const SavedTurn& turn : save.history) history.add(write_turn(turn));
  return Json::object({{"format", 1},
                       {"language", save.game->language},
                       {"rules", save.game->rules},
                       {"board", write_board(state.board)},
                       {"grid", write_grid(state.grid, referee)},
                       {"racks", racks},
                       {"scores", write_seats(state.scores, state.players)},
                       {"bag", encode(marks_of(state.bag, referee))},
                       {"rng", write_rng(state.rng)},
                       {"to_move", state.to_move},
                       {"passes", state.passes},
                       {"history", history},
                       {"outcome", write_outcome(state)}});
}

}  // namespace gridmill::capi
