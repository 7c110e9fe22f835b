// What computer players need from Python: their knowledge and a whole view.
#include <limits>

#include "engine.hpp"
#include "wordgame/ai/hard.hpp"
#include "wordgame/ai/player.hpp"

namespace gridmill::glue {
namespace {

constexpr Points kMostScore = Points{1} << 40;
constexpr int kMostTiles = 1000 * kFaces;

std::int32_t read_term(py::handle value) {
  return read_number(value, "a leave's term", -LeaveModel::kMostTerm, LeaveModel::kMostTerm);
}

}  // namespace

LeaveModel Engine::read_leave_model(py::handle source) const {
  LeaveModel model;
  for (const Tile face : read_faces(source.attr("vowels"), "the list of vowels")) {
    model.is_vowel[face] = !is_blank(face);
  }
  for (const auto [marks, value] : py::dict(source.attr("terms"))) {
    const Rack tiles = read_rack(marks);
    if (!tiles.empty() && tiles.count(tiles[0]) == tiles.size()) {
      model.copies[tiles[0]][tiles.size() - 1] = read_term(value);
    } else if (tiles.size() == 2) {
      model.pairs[tiles[0]][tiles[1]] = read_term(value);
    } else {
      throw py::value_error("a leave's term is for copies of one tile, or for two tiles");
    }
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
  const py::bytes familiar = source.attr("familiar"), slurs = source.attr("slurs");
  knowledge.vocabulary =
      Vocabulary(referee_.alphabet(), std::string_view(familiar), std::string_view(slurs));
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
  return view;
}

std::unique_ptr<Player> Engine::player(py::handle name) const {
  auto made = make_player(std::string(py::str(name)), knowledge_);
  if (!made) throw py::value_error("no computer player is called " + std::string(py::repr(name)));
  return made;
}

py::tuple Engine::choice_to_python(const Move& move) const {
  const auto* play = std::get_if<Play>(&move);
  const auto* exchange = std::get_if<Exchange>(&move);
  return py::make_tuple(to_python(play ? *play : Play{}),
                        marks_of(exchange ? exchange->tiles : Rack{}));
}

py::tuple Engine::choose(py::handle level, py::handle source, std::uint64_t seed) const {
  const std::unique_ptr<Player> chooser = player(level);
  const View view = read_view(source);
  if (const auto refusal = check_running(view)) refuse(*refusal);
  Move move;
  {
    const py::gil_scoped_release released;
    move = chooser->choose(view, Position(rules(), lexicon_, view.board, view.grid), seed);
  }
  return choice_to_python(move);
}

py::dict Engine::leaves(py::handle source) const {
  const View view = read_view(source);
  const Leaves values = leaves_in(knowledge_, rules(), view);
  py::dict by_tiles;
  for (unsigned slots = 0; slots < 1u << view.rack.size(); ++slots) {
    const Rack kept = tiles_in(view.rack, slots);
    by_tiles[marks_of(kept)] = values[slots];
  }
  return by_tiles;
}

}  // namespace gridmill::glue
