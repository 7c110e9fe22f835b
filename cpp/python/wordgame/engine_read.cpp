// From the values of the reference rules to the engine's, trusting none of them.
#include <algorithm>
#include <limits>

#include "engine.hpp"
#include "lexicon/bytes.hpp"

namespace gridmill::glue {
namespace {

constexpr std::u32string_view kBonusMarks = U".dtDT";  // In the order of Bonus.
constexpr char32_t kEmptyMark = U'.';
constexpr int kMostInt = std::numeric_limits<int>::max();
constexpr Points kMostPoints = Points{1} << 60;

[[noreturn]] void reject(const std::string& cause) {
  PyErr_SetObject(PyExc_ValueError,
                  py::str(py::bytes(cause).attr("decode")("utf-8", "replace")).ptr());
  throw py::error_already_set();
}

// Saturates at the ends of its range.
std::int64_t read_whole(py::handle value, const char* what) {
  if (!PyIndex_Check(value.ptr())) reject(std::string(what) + " must be a whole number");
  int overflow = 0;
  const std::int64_t number = PyLong_AsLongLongAndOverflow(value.ptr(), &overflow);
  if (PyErr_Occurred()) throw py::error_already_set();
  return overflow ? overflow * std::numeric_limits<std::int64_t>::max() : number;
}

int read_field(py::handle owner, const char* name, int low, int high) {
  return static_cast<int>(read_number(owner.attr(name), name, low, high));
}

py::tuple read_items(py::handle items, const char* what, std::size_t fewest, std::size_t most) {
  const py::tuple tuple(py::reinterpret_borrow<py::object>(items));
  if (tuple.size() < fewest || tuple.size() > most) {
    reject(std::string(what) + " cannot have " + std::to_string(tuple.size()) + " items");
  }
  return tuple;
}

std::u32string read_squares(py::handle owner) {
  std::u32string squares;
  for (const py::handle row : read_items(owner.attr("rows"), "a list of rows", kSide, kSide)) {
    const std::u32string marks = read_text(row, "a row");
    if (marks.size() != kSide) reject("a row has 15 squares");
    squares += marks;
  }
  return squares;
}

std::u32string read_alphabet(py::handle tiles) {
  const std::u32string letters = read_text(tiles.attr("alphabet"), "an alphabet");
  const auto is_odd = [&](char32_t letter) {
    return letter == kBlankMark || letter == kEmptyMark || std::ranges::count(letters, letter) > 1;
  };
  if (letters.empty() || letters.size() >= kBlank || std::ranges::any_of(letters, is_odd)) {
    reject("an alphabet has 1 to 63 different letters");
  }
  return letters;
}

Rules read_rules(py::handle source, py::handle tiles) {
  Rules rules;
  const std::u32string letters = read_alphabet(tiles);
  rules.letters = static_cast<int>(letters.size());
  const auto read_face = [&](int face, char32_t mark) {
    rules.counts[face] = read_number(tiles.attr("counts")[py::cast(mark)], "a count", 0, 1000);
    rules.values[face] = read_number(tiles.attr("values")[py::cast(mark)], "a value", 0, 1000);
  };
  for (int face = 1; face <= rules.letters; ++face) read_face(face, letters[face - 1]);
  read_face(kBlank, kBlankMark);
  for (std::size_t bonus = 0; bonus < kBonusMarks.size(); ++bonus) {
    const py::object factors = source.attr("multipliers")[py::cast(kBonusMarks[bonus])];
    rules.multipliers[bonus].letter = read_number(factors[py::int_(0)], "a multiplier", 1, 5);
    rules.multipliers[bonus].word = read_number(factors[py::int_(1)], "a multiplier", 1, 5);
  }
  rules.bingo_bonus = read_field(source, "bingo_bonus", 0, 1000);
  rules.min_opening_tiles = read_field(source, "min_opening_tiles", 2, kRackSize);
  rules.min_bag_to_exchange = read_field(source, "min_bag_to_exchange", 1, 255);
  rules.pass_rounds = read_field(source, "pass_rounds", 1, 10);
  rules.min_players = read_field(source, "min_players", 2, kMostPlayers);
  rules.max_players = read_field(source, "max_players", rules.min_players, kMostPlayers);
  return rules;
}

Lexicon open_lexicon(const py::bytes& file, int letters, bool anagram_table) {
  const std::string_view bytes = file;
  const auto opened =
      lexicon::Kwg::open({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()});
  if (const auto* fault = std::get_if<std::string>(&opened)) raise("BadLexicon", py::str(*fault));
  const auto& kwg = std::get<lexicon::Kwg>(opened);
  if (kwg.highest_tile() > letters) {
    raise("BadLexicon", py::str("has letters beyond the alphabet's " + std::to_string(letters)));
  }
  const py::gil_scoped_release released;
  return Lexicon(kwg, anagram_table);
}

}  // namespace

std::int64_t read_number(py::handle value, const char* what, std::int64_t low, std::int64_t high) {
  const std::int64_t number = read_whole(value, what);
  if (number < low || number > high) {
    reject(std::string(what) + " must be from " + std::to_string(low) + " to " +
           std::to_string(high));
  }
  return number;
}

std::int64_t read_clamped(py::handle value, const char* what) {
  return std::clamp<std::int64_t>(read_whole(value, what), -kMostInt, kMostInt);
}

std::u32string read_text(py::handle value, const char* what) {
  if (!PyUnicode_Check(value.ptr())) reject(std::string(what) + " must be text");
  std::u32string text(PyUnicode_GetLength(value.ptr()), 0);
  for (std::size_t at = 0; at < text.size(); ++at) text[at] = PyUnicode_READ_CHAR(value.ptr(), at);
  return text;
}

Board read_board(py::handle board) {
  Board bonuses;
  std::ranges::transform(read_squares(board), bonuses.begin(), [](char32_t mark) {
    const std::size_t bonus = kBonusMarks.find(mark);
    if (bonus == kBonusMarks.npos) reject("a square is one of '.dtDT'");
    return static_cast<Bonus>(bonus);
  });
  return bonuses;
}

std::vector<TypedTile> read_typed_tiles(py::handle tiles) {
  std::vector<TypedTile> typed;
  for (const py::handle tile : tiles) {
    const py::tuple fields = read_items(tile, "a tile", 4, 4);
    typed.push_back({static_cast<int>(read_clamped(fields[0], "a row")),
                     static_cast<int>(read_clamped(fields[1], "a column")),
                     read_text(fields[2], "a letter"), py::bool_(fields[3])});
  }
  return typed;
}

Engine::Engine(py::handle rules, py::handle tiles, const py::bytes& kwg, bool anagram_table,
               py::handle knowledge)
    : file_(kwg),
      referee_(read_rules(rules, tiles), read_alphabet(tiles),
               [this](std::span<const Tile> word) { return lexicon_.kwg().contains(word); }),
      lexicon_(open_lexicon(file_, referee_.rules().letters, anagram_table)),
      knowledge_(read_knowledge(knowledge)) {}

std::vector<Tile> Engine::read_faces(py::handle marks, const char* what) const {
  std::vector<Tile> faces;
  for (const char32_t mark : read_text(marks, what)) {
    faces.push_back(referee_.face_for(mark));
    if (faces.back() == kNoTile) {
      reject(std::string(what) + " holds '" + lexicon::to_utf8(mark) + "', no tile of this game");
    }
  }
  return faces;
}

Rack Engine::read_rack(py::handle marks) const {
  Rack rack;
  for (const Tile face : read_faces(marks, "a rack")) {
    if (!rack.add(face)) reject("a rack holds at most 7 tiles");
  }
  return rack;
}

Grid Engine::read_grid(py::handle source) const {
  Grid grid;
  std::ranges::transform(read_squares(source), grid.begin(), [&](char32_t mark) {
    const Tile letter = referee_.alphabet().tile(mark);
    if (letter == kNoTile && mark != kEmptyMark) {
      reject("the grid holds '" + lexicon::to_utf8(mark) + "', no letter of this game");
    }
    return letter;
  });
  for (const py::handle blank : source.attr("blanks")) {
    const py::tuple place = read_items(blank, "a square", 2, 2);
    Tile& tile = grid[read_number(place[0], "a blank's row", 0, kSide - 1) * kSide +
                      read_number(place[1], "a blank's column", 0, kSide - 1)];
    if (tile == kNoTile) reject("the grid has a blank on an empty square");
    tile |= kBlank;
  }
  return grid;
}

Table Engine::read_table(py::handle source) const {
  Table table;
  table.board = read_board(source.attr("board"));
  table.grid = read_grid(source.attr("grid"));
  if (!source.attr("outcome").is_none()) table.outcome = Outcome{};
  return table;
}

State Engine::read_state(py::handle source) const {
  State state;
  static_cast<Table&>(state) = read_table(source);
  const py::tuple racks = read_items(source.attr("racks"), "a list of racks", 1, kMostPlayers);
  const py::tuple scores =
      read_items(source.attr("scores"), "the list of scores", racks.size(), racks.size());
  state.players = static_cast<int>(racks.size());
  for (int seat = 0; seat < state.players; ++seat) {
    state.racks[seat] = read_rack(racks[seat]);
    state.scores[seat] = read_number(scores[seat], "a score", -kMostPoints, kMostPoints);
  }
  state.to_move = read_field(source, "to_move", 0, state.players - 1);
  state.passes = read_field(source, "passes", 0, kMostInt - 1);
  state.bag = read_faces(source.attr("bag"), "the bag");
  state.rng = PyLong_AsUnsignedLongLongMask(source.attr("rng").ptr());
  if (PyErr_Occurred()) throw py::error_already_set();
  return state;
}

}  // namespace gridmill::glue
