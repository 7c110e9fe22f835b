// Reads rules, boards, states and moves, for the C interface and the Python glue alike.
//
// A `Source` is a value that is checked as it is read: JSON (capi/field.hpp) or a Python object
// (python/wordgame/value.hpp). Its `reject` may throw, or note the fault and return. A reader then
// goes on safely, but its result is of no use.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lexicon/bytes.hpp"
#include "wordgame/rules/referee.hpp"

namespace gridmill::wordgame {

inline constexpr std::string_view kBonusMarks = ".dtDT";  // In the order of Bonus.
inline constexpr char32_t kEmptyMark = U'.';

enum class MoveKind { kPlay, kExchange, kPass, kTimeout, kAbandon };
inline constexpr std::string_view kMoveKinds[] = {"play", "exchange", "pass", "timeout", "abandon"};

// A move as an app hands it over. Only the field of its kind counts.
struct TypedMove {
  MoveKind kind = MoveKind::kPass;
  std::vector<TypedTile> tiles;
  std::u32string exchanged;
  int leaver = 0;
};

// The letters of the tiles, without the marks of a blank and an empty square.
template <class Source>
std::u32string read_alphabet(const Source& source) {
  const std::u32string letters = source.letters();
  const auto is_letter = [&](char32_t mark) {
    return mark != kBlankMark && mark != kEmptyMark && std::ranges::count(letters, mark) == 1;
  };
  if (letters.empty() || letters.size() >= kBlank || !std::ranges::all_of(letters, is_letter)) {
    source.reject("expected 1 to 63 different letters");
    return {};
  }
  return letters;
}

template <class Source>
TileSpellings read_spellings(const Source& tiles_file) {
  TileSpellings spellings;
  if (!tiles_file.has("spellings")) return spellings;
  for (const Source& letters : tiles_file["spellings"].members()) {
    const std::u32string symbol = letters.key_letters();
    if (symbol.size() != 1 || letters.letters().empty()) {
      letters.reject("expected one symbol, and the letters that it stands for");
    }
    spellings[symbol[0]] = letters.letters();
  }
  return spellings;
}

template <class Source>
Rules read_rules(const Source& rule_set, const Source& tile_set, std::u32string_view alphabet) {
  const auto within = [](const Source& source, Range range) {
    return source.number(range.low, range.high);
  };
  Rules rules;
  for (const NumericRule& rule : kNumericRules) {
    Range range = rule.range;
    if (rule.member == &Rules::max_players) range.low = rules.min_players;
    const bool takes_default = rule.if_missing && !rule_set.has(rule.name);
    rules.*rule.member = takes_default ? *rule.if_missing : within(rule_set[rule.name], range);
  }
  const auto factor = [&](const char* name) {
    return static_cast<std::uint8_t>(within(rule_set["multipliers"][name], kMultiplierRange));
  };
  rules.multipliers = {{{},
                        {.letter = factor("double_letter")},
                        {.letter = factor("triple_letter")},
                        {.word = factor("double_word")},
                        {.word = factor("triple_word")}}};

  rules.letters = static_cast<int>(alphabet.size());
  const Source letters = tile_set["letters"];
  for (int face = 1; face <= rules.letters; ++face) {
    const Source letter = letters[lexicon::to_utf8(alphabet[face - 1])];
    rules.counts[face] = letter["count"].number(1, kMostCopies);
    rules.values[face] = within(letter["value"], kTileValueRange);
  }
  if (letters.members().size() != alphabet.size()) {
    letters.reject("has letters beyond the alphabet");
  }
  rules.counts[kBlank] = tile_set["blanks"].number(0, kMostCopies);
  rules.values[kBlank] = rules.blank_value;
  return rules;
}

template <class Source>
Board read_board(const Source& rows) {
  Board board{};
  for (int square = 0; const Source& row : rows.elements(kSide)) {
    const std::u32string marks = row.letters();
    bool is_sound = marks.size() == kSide;
    for (int column = 0; is_sound && column < kSide; ++column) {
      std::size_t bonus = 0;
      while (bonus < kBonusMarks.size() && char32_t(kBonusMarks[bonus]) != marks[column]) ++bonus;
      is_sound = bonus < kBonusMarks.size();
      board[square++] = static_cast<Bonus>(bonus);
    }
    if (is_sound) continue;
    row.reject("expected 15 squares, each one of '" + std::string(kBonusMarks) + "'");
    return {};
  }
  return board;
}

// The tiles that `marks` show, which are the text or the key of `source`.
template <class Source>
std::vector<Tile> faces_in(const Source& source, std::u32string_view marks,
                           const Referee& referee) {
  std::vector<Tile> faces;
  for (const char32_t mark : marks) {
    faces.push_back(referee.face_for(mark));
    if (faces.back() != kNoTile) continue;
    source.reject("'" + lexicon::to_utf8(mark) + "' is no tile of this game");
    return {};
  }
  return faces;
}

template <class Source>
std::vector<Tile> read_faces(const Source& source, const Referee& referee) {
  return faces_in(source, source.letters(), referee);
}

template <class Source>
Rack read_rack(const Source& source, const Referee& referee) {
  Rack rack;
  for (const Tile face : read_faces(source, referee)) {
    if (rack.add(face)) continue;
    source.reject("expected at most 7 tiles");
    return {};
  }
  return rack;
}

// Reads who holds what and whose turn it is, and checks only that the engine can hold it. The
// caller adds the board, the grid, `rng` and the outcome, whose forms differ between the sources.
template <class Source>
State read_state(const Source& source, const Referee& referee) {
  State state;
  const std::vector<Source> racks = source["racks"].elements();
  if (racks.empty() || racks.size() > kMostPlayers) {
    source["racks"].reject("expected 1 to 4 racks, found " + std::to_string(racks.size()));
    return state;
  }
  state.players = static_cast<int>(racks.size());
  for (int seat = 0; const Source& score : source["scores"].elements(racks.size())) {
    state.racks[seat] = read_rack(racks[seat], referee);
    state.scores[seat++] = score.points();
  }
  state.bag = read_faces(source["bag"], referee);
  state.to_move = source["to_move"].number(0, state.players - 1);
  state.passes = source["passes"].number(0, INT32_MAX - 1);
  return state;
}

// This and `read_typed_move` check the form alone: what breaks a rule is for the referee to refuse.
template <class Source>
std::vector<TypedTile> read_tiles(const Source& source) {
  std::vector<TypedTile> tiles;
  for (const Source& tile : source.elements()) {
    const std::vector<Source> parts = tile.elements(4);
    tiles.push_back({parts[0].number(), parts[1].number(), parts[2].letters(), parts[3].flag()});
  }
  return tiles;
}

template <class Source>
TypedMove read_typed_move(const Source& kind, const Source& source) {
  TypedMove move;
  move.kind = static_cast<MoveKind>(kind.choice(kMoveKinds));
  if (move.kind == MoveKind::kPlay) move.tiles = read_tiles(source["tiles"]);
  if (move.kind == MoveKind::kExchange) move.exchanged = source["tiles"].letters();
  if (move.kind == MoveKind::kAbandon) move.leaver = source["player"].number();
  return move;
}

// The move in the engine's tiles, unless the referee refuses those.
inline OrRefusal<Move> move_of(const TypedMove& typed, const Referee& referee, const Table& table,
                               const Rack& rack) {
  if (typed.kind == MoveKind::kPlay) {
    const auto read = referee.read_play(table, rack, typed.tiles);
    if (const auto* play = std::get_if<Play>(&read)) return Move(*play);
    return *std::get_if<Refusal>(&read);
  }
  if (typed.kind == MoveKind::kExchange) {
    const auto read = referee.read_exchange(table, rack, typed.exchanged);
    if (const auto* tiles = std::get_if<Rack>(&read)) return Move(Exchange{*tiles});
    return *std::get_if<Refusal>(&read);
  }
  if (typed.kind == MoveKind::kAbandon) return Move(Abandon{typed.leaver});
  return typed.kind == MoveKind::kTimeout ? Move(Timeout{}) : Move(Pass{});
}

// How these tiles show on a rack.
inline std::u32string marks_of(std::span<const Tile> faces, const Referee& referee) {
  std::u32string marks;
  for (const Tile face : faces) marks += referee.mark_of(face);
  return marks;
}

// The play that laid the grid's tiles on these squares. It is empty unless each holds a tile.
inline Play play_on(const Grid& grid, std::span<const TypedTile> squares) {
  Play play;
  for (const TypedTile& typed : squares) {
    const bool is_on_board =
        std::min(typed.row, typed.column) >= 0 && std::max(typed.row, typed.column) < kSide;
    const auto square =
        static_cast<std::uint8_t>(is_on_board ? typed.row * kSide + typed.column : 0);
    if (!is_on_board || grid[square] == kNoTile || play.size == kRackSize) return {};
    play.tiles[play.size++] = {square, grid[square]};
  }
  std::ranges::sort(std::span(play.tiles).first(std::min<int>(play.size, kRackSize)), {},
                    &Placed::square);
  return play;
}

}  // namespace gridmill::wordgame
