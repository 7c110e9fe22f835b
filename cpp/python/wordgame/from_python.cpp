// Makes an engine from Python's values, and reads what only Python hands over: views and grids.
#include "engine.hpp"
#include "wordgame/ai/reading.hpp"

namespace gridmill::glue {
namespace {

constexpr Points kMostScore = Points{1} << 40;  // In a view: the AI multiplies scores.
constexpr int kMostTiles = kMostCopies * kFaces;

Referee read_referee(const PyValue& rule_set, const PyValue& tiles, IsWord is_word) {
  const std::u32string alphabet = read_alphabet(tiles["alphabet"]);
  return {read_rules(rule_set, tiles, alphabet), alphabet, is_word, read_spellings(tiles)};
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

Knowledge read_knowledge(py::handle object, const Referee& referee) {
  Knowledge knowledge;
  if (object.is_none()) return knowledge;
  const PyValue source(object, "knowledge");
  read_settings(source["settings"], "", knowledge);
  knowledge.leaves = read_leaves(source["leaves"], referee);
  if (source.has("outlook")) knowledge.outlook = read_outlook(source["outlook"]);
  const py::bytes familiar = object.attr("familiar"), slurs = object.attr("slurs"),
                  vulgar = object.attr("vulgar"), denied = object.attr("denied");
  knowledge.vocabulary =
      Vocabulary(referee.alphabet(), std::string_view(familiar), std::string_view(slurs),
                 std::string_view(vulgar), std::string_view(denied));
  return knowledge;
}

// Python holds a grid as rows of letters, with the squares of the blanks beside them.
Grid read_grid(const PyValue& source, const Referee& referee) {
  Grid grid;
  for (int square = 0; const PyValue& row : source["rows"].elements(kSide)) {
    const std::u32string marks = row.letters();
    if (marks.size() != kSide) row.reject("expected 15 squares");
    for (const char32_t mark : marks) {
      const Tile letter = grid[square++] = referee.alphabet().tile(mark);
      if (letter == kNoTile && mark != kEmptyMark) {
        source.reject("'" + lexicon::to_utf8(mark) + "' is no letter of this game");
      }
    }
  }
  for (const PyValue& blank : source["blanks"].elements()) {
    const std::vector<PyValue> place = blank.elements(2);
    Tile& tile = grid[place[0].number(0, kSide - 1) * kSide + place[1].number(0, kSide - 1)];
    if (tile == kNoTile) source.reject("has a blank on an empty square");
    tile |= kBlank;
  }
  return grid;
}

// Adds the board, the grid and whether the game is over.
void read_table_into(Table& table, const PyValue& source, const Referee& referee) {
  table.board = read_board(source["board"]["rows"]);
  table.grid = read_grid(source["grid"], referee);
  if (source.has("outcome")) table.outcome = Outcome{};
}

}  // namespace

Engine::Engine(py::handle rules, py::handle tiles, const py::bytes& pack, bool anagram_table,
               py::handle knowledge, const py::bytes& blocked)
    : referee_(read_referee(
          {rules, "rules"}, {tiles, "tiles"},
          [this](std::span<const Tile> word) { return lexicon_.graph().contains(word); })),
      lexicon_(open_lexicon(pack, referee_.alphabet(), anagram_table, std::string_view(blocked))),
      knowledge_(read_knowledge(knowledge, referee_)) {}

Rack Engine::rack_in(py::handle view) const {
  return read_rack(PyValue(view, "view")["rack"], referee_);
}

Table Engine::table_in(py::handle view) const {
  Table table;
  read_table_into(table, {view, "view"}, referee_);
  return table;
}

State Engine::read_state(py::handle object) const {
  const PyValue source(object, "state");
  State state = wordgame::read_state(source, referee_);
  read_table_into(state, source, referee_);
  state.rng = PyLong_AsUnsignedLongLongMask(object.attr("rng").ptr());
  if (PyErr_Occurred()) throw py::error_already_set();
  return state;
}

View Engine::read_view(py::handle object) const {
  const PyValue source(object, "view");
  View view;
  read_table_into(view, source, referee_);
  const std::vector<PyValue> scores = source["scores"].elements();
  view.players = PyValue(py::int_(scores.size()), "the number of players").number(2, kMostPlayers);
  const std::vector<PyValue> sizes = source["rack_sizes"].elements(scores.size());
  view.seat = source["seat"].number(0, view.players - 1);
  view.to_move = source["to_move"].number(0, view.players - 1);
  view.passes = source["passes"].number(0, INT32_MAX - 1);
  view.bag_size = source["bag_size"].number(0, kMostTiles);
  view.rack = read_rack(source["rack"], referee_);
  int hidden = view.bag_size;
  for (int seat = 0; seat < view.players; ++seat) {
    view.scores[seat] = scores[seat].points(kMostScore);
    view.rack_sizes[seat] = sizes[seat].number(0, kRackSize);
    if (seat != view.seat) hidden += view.rack_sizes[seat];
  }
  view.rack_sizes[view.seat] = view.rack.size();
  const std::vector<Tile> unseen = read_faces(source["unseen"], referee_);
  if (std::ssize(unseen) != hidden) {
    throw py::value_error("the bag and the other racks hold " + std::to_string(hidden) +
                          " tiles, but " + std::to_string(unseen.size()) + " are unseen");
  }
  for (const Tile face : unseen) ++view.unseen[face];
  if (source.has("last_play")) {
    view.last_play = play_on(view.grid, read_tiles(source["last_play"]["tiles"]));
  }
  return view;
}

}  // namespace gridmill::glue
