#include "capi/saves.hpp"

#include <charconv>

#include "capi/bundle_json.hpp"
#include "capi/editions.hpp"
#include "capi/utf8.hpp"
#include "wordgame/rules/game.hpp"
#include "wordgame/rules/placement.hpp"

namespace gridmill::capi {
namespace {

using namespace wordgame;

Grid read_grid(Field field, const Referee& referee) {
  Grid grid{};
  for (const TypedTile& tile : read_tiles(field)) {
    const Tile letter = tile.letter.size() == 1 ? referee.alphabet().tile(tile.letter[0]) : kNoTile;
    if (!is_on_board(tile.row, tile.column)) field.reject("a tile lies off the board");
    if (!letter) field.reject(in_quotes(encode(tile.letter)) + " is no letter of this game");
    if (field.fault()) break;
    Tile& square = grid[tile.row * kSide + tile.column];
    if (square) field.reject("two tiles cannot share a square");
    square = letter | (tile.is_blank ? kBlank : 0);
  }
  return grid;
}

std::uint64_t read_rng(Field field) {
  const std::string digits = field.text();
  if (digits.size() != 16 || digits.find_first_not_of("0123456789abcdef") != digits.npos) {
    field.reject("expected 16 hexadecimal digits");
  }
  std::uint64_t state = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), state, 16);
  return state;
}

// In a view, a turn may lack its rack and the tiles that were exchanged.
SavedTurn read_turn(Field field, const Referee& referee, int seats, bool is_in_view) {
  const Field move = field["move"];
  SavedTurn turn;
  turn.player = field["player"].number(0, seats - 1);
  if (!is_in_view) turn.rack = marks_of(read_rack(field["rack"], referee), referee);
  const bool is_hidden = is_in_view && move["kind"].text() == "exchange" && !move.has("tiles");
  turn.move.kind = MoveKind::kExchange;
  if (!is_hidden) turn.move = read_move(move);
  turn.score = field["score"].number();
  // No referee sees a past move, so it must at least fit this game.
  if (turn.move.kind == MoveKind::kPlay) read_grid(move["tiles"], referee);
  if (turn.move.kind == MoveKind::kExchange && !is_hidden) read_rack(move["tiles"], referee);
  if (turn.move.kind == MoveKind::kAbandon) move["player"].number(0, seats - 1);
  for (const Field word : field["words"].elements()) {
    const auto parts = word.elements(2);
    turn.words.push_back({parts[0].letters(), parts[1].number()});
  }
  return turn;
}

void check_position(Field field, Field racks, const Referee& referee, const State& state) {
  std::array<int, kFaces> found{};
  for (const Tile face : state.bag) ++found[face];
  for (const Tile tile : state.grid) ++found[face_of(tile)];
  for (const Rack& rack : state.racks) {
    for (const Tile face : rack) ++found[face];
  }
  for (Tile face = 1; face < kFaces; ++face) {
    const int expected = referee.rules().counts[face];
    if (found[face] == expected) continue;
    field.reject("expected " + std::to_string(expected) + " tiles " +
                 in_quotes(encode(marks_of({&face, 1}, referee))) + " in all, found " +
                 std::to_string(found[face]));
  }
  for (int seat = 0; seat < state.players; ++seat) {
    if (state.bag.empty() || state.racks[seat].size() == kRackSize) continue;
    racks.reject("a rack is short of tiles while the bag has some");
  }
  if (found[kNoTile] < kSquares && !state.grid[kCentre]) {
    field["grid"].reject("no tile covers the centre");
  }
}

std::optional<Outcome> read_outcome(Field field, int seats) {
  if (field.is_null()) return std::nullopt;
  const std::string_view endings[] = {code_of(Ending::kPlayOut), code_of(Ending::kPassOut),
                                      code_of(Ending::kAbandoned)};
  Outcome outcome{static_cast<Ending>(field["ending"].choice(endings))};
  for (int seat = 0; seat < seats; ++seat) {
    outcome.adjustments[seat] = field["adjustments"].elements(seats)[seat].number();
    outcome.ranks[seat] = field["ranks"].elements(seats)[seat].number();
  }
  return outcome;
}

// Settles the game anew, and checks that the saved outcome agrees.
void settle_as_saved(Field field, Save& save) {
  State& state = save.state;
  const auto saved = read_outcome(field, state.players);
  for (int seat = 0; saved && seat < state.players; ++seat) {
    state.scores[seat] -= saved->adjustments[seat];
  }
  std::optional<int> leaver;
  if (!save.history.empty() && save.history.back().move.kind == MoveKind::kAbandon) {
    leaver = save.history.back().move.leaver;
  }
  settle(save.game->referee.rules(), state, leaver);
  if (state.outcome != saved) field.reject("does not follow from the position");
}

// A state that agrees with a view: the unseen tiles fill the other racks, and then the bag.
State state_behind(Field view, const Referee& referee, int seats, int seat) {
  State state;
  state.players = seats;
  state.bag = read_faces(view["unseen"], referee);
  state.racks[seat] = read_rack(view["rack"], referee);
  for (int each = 0; each < seats; ++each) {
    const Field size = view["rack_sizes"].elements(seats)[each];
    const int held = size.number(0, kRackSize);
    Rack& rack = state.racks[each];
    for (; each != seat && rack.size() < held && !state.bag.empty(); state.bag.pop_back()) {
      rack.add(state.bag.back());
    }
    if (rack.size() != held) size.reject("does not agree with 'rack' and 'unseen'");
    state.scores[each] = view["scores"].elements(seats)[each].points();
  }
  if (view["bag_size"].number() != std::ssize(state.bag)) {
    view["bag_size"].reject("does not agree with 'rack_sizes' and 'unseen'");
  }
  state.to_move = view["to_move"].number(0, seats - 1);
  state.passes = view["passes"].number();
  return state;
}

std::optional<SeenGame> read_game(Field field, Library& library, bool is_view) {
  Fault& fault = field.fault();
  const std::string language = in_known_format(field)["language"].text();
  SeenGame save;
  save.edition = edition_named_in(field);
  save.game = library.game(language, field["rules"].text(), fault);
  if (fault) return std::nullopt;
  const Referee& referee = save.game->referee;
  const Rules& rules = referee.rules();

  const Field racks = field[is_view ? "rack_sizes" : "racks"];
  const int seats = static_cast<int>(racks.elements().size());
  if (seats < rules.min_players || seats > rules.max_players) {
    racks.reject("the rules allow no game of " + std::to_string(seats));
    return std::nullopt;
  }
  field["passes"].number(0, rules.pass_rounds * seats);  // More would have ended the game.
  save.seat = field[is_view ? "seat" : "to_move"].number(0, seats - 1);
  State& state = save.state =
      is_view ? state_behind(field, referee, seats, save.seat) : read_state(field, referee);
  if (fault) return std::nullopt;
  state.board = read_board(field["board"]);
  state.grid = read_grid(field["grid"], referee);
  if (!is_view) state.rng = read_rng(field["rng"]);
  for (const Field turn : field["history"].elements()) {
    save.history.push_back(read_turn(turn, referee, seats, is_view));
  }
  check_position(field, racks, referee, state);
  if (is_view && field.has("outcome")) {
    state.outcome = read_outcome(field["outcome"], seats);  // Made-up racks cannot confirm it.
  } else {
    settle_as_saved(field["outcome"], save);
  }
  if (fault) return std::nullopt;
  return save;
}

template <class Number>
Json write_seats(const BySeat<Number>& numbers, int seats) {
  Json list = Json::list();
  for (int seat = 0; seat < seats; ++seat) list.add(numbers[seat]);
  return list;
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

// Another player's turn, without their rack and the tiles that they exchanged.
Json write_seen_turn(const SavedTurn& turn) {
  const Json exchange = Json::object({{"kind", "exchange"}, {"count", turn.move.exchanged.size()}});
  return Json::object(
      {{"player", turn.player},
       {"move", turn.move.kind == MoveKind::kExchange ? exchange : write_move(turn.move)},
       {"score", turn.score},
       {"words", write_words(turn.words)}});
}

// The members that say which game a state or a view is of.
Json write_heading(const Save& save) {
  Json heading =
      Json::object({{"format", 1}, {"language", save.game->language}, {"rules", save.game->rules}});
  if (!save.edition.empty()) heading.add("edition", save.edition);
  return heading;
}

Json write_outcome(const State& state) {
  if (!state.outcome) return {};
  return Json::object({{"ending", code_of(state.outcome->ending)},
                       {"adjustments", write_seats(state.outcome->adjustments, state.players)},
                       {"ranks", write_seats(state.outcome->ranks, state.players)}});
}

}  // namespace

std::optional<Save> read_save(Field field, Library& library) {
  return read_game(field, library, false);
}

std::optional<SeenGame> read_seen_game(Field request, Library& library) {
  const bool is_view = gives_view(request);
  return read_game(request[is_view ? "view" : "state"], library, is_view);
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

Json write_board(const Board& board) {
  std::string squares;
  for (const Bonus bonus : board) squares += kBonusMarks[static_cast<std::size_t>(bonus)];
  return write_rows(squares);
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
  Json saved = write_heading(save);
  saved.add_all({{"board", write_board(state.board)},
                 {"grid", write_grid(state.grid, referee)},
                 {"racks", racks},
                 {"scores", write_seats(state.scores, state.players)},
                 {"bag", encode(marks_of(state.bag, referee))},
                 {"rng", write_rng(state.rng)},
                 {"to_move", state.to_move},
                 {"passes", state.passes},
                 {"history", history},
                 {"outcome", write_outcome(state)}});
  return saved;
}

Json write_view(const Save& save, int seat) {
  const Referee& referee = save.game->referee;
  const View view = view_of(save.state, seat);
  std::vector<Tile> unseen;
  for (Tile face = 1; face < kFaces; ++face) unseen.insert(unseen.end(), view.unseen[face], face);
  Json history = Json::list(), leftovers = view.outcome ? Json::list() : Json();
  for (const SavedTurn& turn : save.history) {
    history.add(turn.player == seat ? write_turn(turn) : write_seen_turn(turn));
  }
  for (int each = 0; view.outcome && each < view.players; ++each) {
    leftovers.add(encode(marks_of(save.state.racks[each], referee)));
  }
  Json seen = write_heading(save);
  seen.add_all({{"seat", seat},
                {"board", write_board(view.board)},
                {"grid", write_grid(view.grid, referee)},
                {"rack", encode(marks_of(view.rack, referee))},
                {"rack_sizes", write_seats(view.rack_sizes, view.players)},
                {"scores", write_seats(view.scores, view.players)},
                {"bag_size", view.bag_size},
                {"unseen", encode(marks_of(unseen, referee))},
                {"to_move", view.to_move},
                {"passes", view.passes},
                {"history", history},
                {"outcome", write_outcome(save.state)},
                {"leftovers", leftovers}});
  return seen;
}

}  // namespace gridmill::capi
