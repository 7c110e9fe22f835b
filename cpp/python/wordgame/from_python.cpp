// Reads the values of the reference rules into the engine's, and checks each.
#include <algorithm>
#include <limits>

#include "engine.hpp"
#include "lexicon/bytes.hpp"

namespace gridmill::glue {
namespace {

constexpr int kMostInt = std::numeric_limits<int>::max();
constexpr Points kMostPoints = Points{1} << 60;

[[noreturn]] void reject(const std::string& cause) {
  PyErr_SetObject(PyExc_ValueError,
                  py::str(py::bytes(cause).attr("decode")("utf-8", "replace")).ptr());
  throw py::error_already_set();
}

// Reads any whole number. One beyond 64 bits becomes the nearest that fits.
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

int read_in(py::handle value, const char* what, Range range) {
  return static_cast<int>(read_number(value, what, range.low, range.high));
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
  if (!is_alphabet(letters)) reject("an alphabet has 1 to 63 different letters");
  return letters;
}

Rules read_rules(py::handle source, py::handle tiles) {
  Rules rules;
  const std::u32string letters = read_alphabet(tiles);
  rules.letters = static_cast<int>(letters.size());
  const auto read_face = [&](int face, char32_t mark) {
    rules.counts[face] =
        read_number(tiles.attr("counts")[py::cast(mark)], "a count", 0, kMostCopies);
    rules.values[face] = read_in(tiles.attr("values")[py::cast(mark)], "a value", kTileValueRange);
  };
  for (int face = 1; face <= rules.letters; ++face) read_face(face, letters[face - 1]);
  read_face(kBlank, kBlankMark);
  for (std::size_t bonus = 0; bonus < kBonusMarks.size(); ++bonus) {
    const py::object factors = source.attr("multipliers")[py::cast(kBonusMarks[bonus])];
    rules.multipliers[bonus].letter =
        read_in(factors[py::int_(0)], "a multiplier", kMultiplierRange);
    rules.multipliers[bonus].word = read_in(factors[py::int_(1)], "a multiplier", kMultiplierRange);
  }
  read_numeric_rules(
      rules, [&](const char* name) { return py::hasattr(source, name); },
      [&](const char* name, Range range) { return read_in(source.attr(name), name, range); });
  return rules;
}

Lexicon open_lexicon(const py::bytes& file, const lexicon::Alphabet& alphabet, bool anagram_table,
                     std::string_view blocked) {
  const std::string_view bytes = file;
  const auto opened =
      lexicon::Pack::open({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()});
  if (const auto* fault = std::get_if<std::string>(&opened)) raise("BadLexicon", py::str(*fault));
  const auto& pack = std::get<lexicon::Pack>(opened);
  if (const auto refusal = Lexicon::refusal_of(pack)) raise("BadLexicon", py::str(*refusal));
  const py::gil_scoped_release released;
  return Lexicon(pack, alphabet, anagram_table, WordSet(alphabet, blocked));
}

constexpr Points kMostScore = Points{1} << 40;
constexpr int kMostTiles = kMostCopies * kFaces;

std::int32_t read_term(py::handle value) {
  return read_number(value, "a leave's term", -LeaveModel::kMostTerm, LeaveModel::kMostTerm);
}

Outlook read_outlook(py::handle source) {
  Outlook outlook{.turn = read_term(source.attr("turn"))};
  constexpr int kBag = Outlook::kTimedBag;
  for (int bag = 0;
       const py::handle row : read_items(source.attr("timing"), "timing", kBag, kBag)) {
    const py::tuple terms = read_items(row, "a row of timing", kRackSize, kRackSize);
    std::transform(terms.begin(), terms.end(), outlook.timing[bag++].begin(), read_term);
  }
  const py::tuple board = read_items(source.attr("board"), "board", kBoardTerms, kBoardTerms);
  std::transform(board.begin(), board.end(), outlook.board.begin(), read_term);
  outlook.variance_at_end = read_field(source, "variance_at_end", 0, Outlook::kMostVariance);
  outlook.variance_per_tile = read_field(source, "variance_per_tile", 0, Outlook::kMostVariance);
  return outlook;
}

TileSpellings read_spellings(py::handle tiles) {
  TileSpellings spellings;
  for (const auto [symbol, letters] : py::dict(tiles.attr("spelling").attr("letters"))) {
    spellings[read_text(symbol, "a tile")[0]] = read_text(letters, "a tile's spelling");
  }
  return spellings;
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
  if (!read_bonuses(read_squares(board), bonuses)) reject("a square is one of '.dtDT'");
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

Engine::Engine(py::handle rules, py::handle tiles, const py::bytes& pack, bool anagram_table,
               py::handle knowledge, const py::bytes& blocked)
    : referee_(
          read_rules(rules, tiles), read_alphabet(tiles),
          [this](std::span<const Tile> word) { return lexicon_.graph().contains(word); },
          read_spellings(tiles)),
      lexicon_(open_lexicon(pack, referee_.alphabet(), anagram_table, std::string_view(blocked))),
      knowledge_(read_knowledge(knowledge)) {}

std::vector<Tile> Engine::read_faces(py::handle marks, const char* what) const {
  return faces_for(read_text(marks, what), referee_, [&](char32_t mark) {
    reject(std::string(what) + " holds '" + lexicon::to_utf8(mark) + "', no tile of this game");
  });
}

Rack Engine::read_rack(py::handle marks) const {
  const auto rack = rack_of(read_faces(marks, "a rack"));
  if (!rack) reject("a rack holds at most 7 tiles");
  return *rack;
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

LeaveModel Engine::read_leave_model(py::handle source) const {
  LeaveModel model;
  for (const Tile face : read_faces(source.attr("vowels"), "the list of vowels")) {
    model.is_vowel[face] = !is_blank(face);
  }
  for (const auto [marks, value] : py::dict(source.attr("terms"))) {
    std::int32_t* term = model.term_for(read_rack(marks));
    if (!term) throw py::value_error("a leave's term is for copies of one tile, or for two tiles");
    *term = read_term(value);
  }
  const py::object balance = source.attr("balance");
  for (int vowels = 0; vowels <= kRackSize; ++vowels) {
    for (int others = 0; vowels + others <= kRackSize; ++others) {
      model.balance[vowels][others] = read_term(balance[py::int_(vowels)][py::int_(others)]);
    }
  }
  return model;
}

Knowledge Engine::read_knowledge(py::handle source) const {
  Knowledge knowledge;
  if (source.is_none()) return knowledge;
  for (const auto [name, value] : py::dict(source.attr("settings"))) {
    knowledge.settings[py::str(name)] = read_number(
        value, "a setting", -std::numeric_limits<int>::max(), std::numeric_limits<int>::max());
  }
  knowledge.leaves = read_leave_model(source.attr("leaves"));
  if (const py::object outlook = source.attr("outlook"); !outlook.is_none()) {
    knowledge.outlook = read_outlook(outlook);
  }
  const py::bytes familiar = source.attr("familiar"), slurs = source.attr("slurs"),
                  vulgar = source.attr("vulgar"), denied = source.attr("denied");
  knowledge.vocabulary =
      Vocabulary(referee_.alphabet(), std::string_view(familiar), std::string_view(slurs),
                 std::string_view(vulgar), std::string_view(denied));
  return knowledge;
}

View Engine::read_view(py::handle source) const {
  View view;
  static_cast<Table&>(view) = read_table(source);
  const py::tuple scores(source.attr("scores")), sizes(source.attr("rack_sizes"));
  view.players = read_number(py::int_(scores.size()), "the number of players", 2, kMostPlayers);
  if (sizes.size() != scores.size()) throw py::value_error("each seat has a score and a rack size");
  view.seat = read_number(source.attr("seat"), "seat", 0, view.players - 1);
  view.to_move = read_number(source.attr("to_move"), "to_move", 0, view.players - 1);
  view.passes =
      read_number(source.attr("passes"), "passes", 0, std::numeric_limits<int>::max() - 1);
  view.bag_size = read_number(source.attr("bag_size"), "bag_size", 0, kMostTiles);
  view.rack = read_rack(source.attr("rack"));
  int hidden = view.bag_size;
  for (int seat = 0; seat < view.players; ++seat) {
    view.scores[seat] = read_number(scores[seat], "a score", -kMostScore, kMostScore);
    view.rack_sizes[seat] = read_number(sizes[seat], "a rack's size", 0, kRackSize);
    if (seat != view.seat) hidden += view.rack_sizes[seat];
  }
  view.rack_sizes[view.seat] = view.rack.size();
  const std::vector<Tile> unseen = read_faces(source.attr("unseen"), "the list of unseen tiles");
  if (std::ssize(unseen) != hidden) {
    throw py::value_error("the bag and the other racks hold " + std::to_string(hidden) +
                          " tiles, but " + std::to_string(unseen.size()) + " are unseen");
  }
  for (const Tile face : unseen) ++view.unseen[face];
  if (const py::object last = source.attr("last_play"); !last.is_none()) {
    view.last_play = play_on(view.grid, read_typed_tiles(last.attr("tiles")));
  }
  return view;
}

}  // namespace gridmill::glue
