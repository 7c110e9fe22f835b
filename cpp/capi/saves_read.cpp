#include <charconv>

#include "capi/content.hpp"
#include "capi/saves.hpp"
#include "capi/utf8.hpp"
#include "wordgame/rules/ending.hpp"
#include "wordgame/rules/placement.hpp"

namespace gridmill::capi {
namespace {

using namespace wordgame;

std::vector<Tile> read_faces(Field field, const Referee& referee) {
  std::vector<Tile> faces;
  for (const char32_t mark : field.letters()) {
    faces.push_back(referee.face_for(mark));
    if (faces.back() != kNoTile) continue;
    field.reject(in_quotes(encode({&mark, 1})) + " is no tile of this game");
    return {};
  }
  return faces;
}

Rack read_rack(Field field, const Referee& referee) {
  Rack rack;
  for (const Tile face : read_faces(field, referee)) {
    if (!rack.add(face)) field.reject("expected at most 7 tiles");
  }
  return rack;
}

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

SavedTurn read_turn(Field field, const Referee& referee, int seats) {
  const Field move = field["move"];
  SavedTurn turn{field["player"].number(0, seats - 1),
                 marks_of(read_rack(field["rack"], referee), referee),
                 read_move(move),
                 field["score"].number(),
                 {}};
  // No referee sees a past move, so it must at least fit this game.
  if (turn.move.kind == MoveKind::kPlay) read_grid(move["tiles"], referee);
  if (turn.move.kind == MoveKind::kExchange) read_rack(move["tiles"], referee);
  if (turn.move.kind == MoveKind::kAbandon) move["player"].number(0, seats - 1);
  for (const Field word : field["words"].elements()) {
    const auto parts = word.elements(2);
    turn.words.push_back({parts[0].letters(), parts[1].number()});
  }
  return turn;
}

void check_position(Field field, const Referee& referee, const State& state) {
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
    field["racks"].reject("a rack is short of tiles while the bag has some");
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

}  // namespace

std::vector<TypedTile> read_tiles(Field field) {
  std::vector<TypedTile> tiles;
  for (const Field tile : field.elements()) {
    const auto parts = tile.elements(4);
    tiles.push_back({parts[0].number(), parts[1].number(), parts[2].letters(), parts[3].flag()});
  }
  return tiles;
}

TypedMove read_move(Field field) {
  TypedMove move;
  move.kind = static_cast<MoveKind>(field["kind"].choice(kMoveKinds));
  if (move.kind == MoveKind::kPlay) move.tiles = read_tiles(field["tiles"]);
  if (move.kind == MoveKind::kExchange) move.exchanged = field["tiles"].letters();
  if (move.kind == MoveKind::kAbandon) move.leaver = field["player"].number();
  return move;
}

std::optional<Save> read_save(Field field, Library& library) {
  Fault& fault = field.fault();
  const std::string language = in_known_format(field)["language"].text();
  Save save;
  save.game = library.game(language, field["rules"].text(), fault);
  if (fault) return std::nullopt;
  const Referee& referee = save.game->referee;
  const Rules& rules = referee.rules();

  const auto racks = field["racks"].elements();
  const int seats = static_cast<int>(racks.size());
  if (seats < rules.min_players || seats > rules.max_players) {
    field["racks"].reject("the rules allow no game of " + std::to_string(seats));
    return std::nullopt;
  }
  State& state = save.state;
  state.players = seats;
  for (int seat = 0; const Field score : field["scores"].elements(seats)) {
    state.racks[seat] = read_rack(racks[seat], referee);
    state.scores[seat++] = score.number();
  }
  state.board = read_board(field["board"]);
  state.grid = read_grid(field["grid"], referee);
  state.bag = read_faces(field["bag"], referee);
  state.rng = read_rng(field["rng"]);
  state.to_move = field["to_move"].number(0, seats - 1);
  state.passes = field["passes"].number(0, rules.pass_rounds * seats);
  for (const Field turn : field["history"].elements()) {
    save.history.push_back(read_turn(turn, referee, seats));
  }
  check_position(field, referee, state);
  settle_as_saved(field["outcome"], save);
  if (fault) return std::nullopt;
  return save;
}

}  // namespace gridmill::capi
