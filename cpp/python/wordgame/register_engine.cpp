// The calls of `_core.engine.Engine`, and the constants of that module.
#include "engine.hpp"
#include "wordgame/ai/imagined_game.hpp"
#include "wordgame/movegen/generator.hpp"

namespace gridmill::glue {
namespace {

constexpr int kMostLeave = 100'000'000;

py::dict start(const Engine& engine, std::uint64_t seed, py::handle players, py::handle board,
               std::uint64_t index) {
  const int seats = PyValue(players, "the number of players").number();
  if (const auto fault = check_players(engine.rules(), seats)) throw py::value_error(*fault);
  const Board bonuses = read_board(PyValue(board, "board")["rows"]);
  return engine.to_python(deal(engine.rules(), bonuses, seats, seed, index));
}

py::dict view(const Engine& engine, py::handle source, py::handle seat_number) {
  const State state = engine.read_state(source);
  const int seat = PyValue(seat_number, "seat").number();
  if (const auto refusal = check_seat(state, seat)) refuse(*refusal);
  const View seen = view_of(state, seat);
  return record(field<"rack">(engine.marks_of(seen.rack)),
                field<"rack_sizes">(list_of(seen.rack_sizes, seen.players)),
                field<"bag_size">(seen.bag_size),
                field<"unseen">(engine.marks_of(unseen_tiles(seen))));
}

py::tuple preview(const Engine& engine, py::handle source, py::handle tiles) {
  const Table table = engine.table_in(source);
  const Rack rack = engine.rack_in(source);
  const std::vector<TypedTile> typed = read_tiles(PyValue(tiles, "tiles"));
  const Play play = accepted(engine.referee().read_play(table, rack, typed));
  const Verdict verdict = accepted(engine.referee().judge(table, rack, play));
  return py::make_tuple(engine.to_python(verdict.words), verdict.bonus);
}

Move read_move(const Referee& referee, const Table& table, const Rack& rack, py::handle kind,
               py::handle move) {
  const TypedMove typed = read_typed_move<PyValue>({kind, "kind"}, {move, "move"});
  return accepted(move_of(typed, referee, table, rack));
}

py::dict apply_move(const Engine& engine, py::handle source, py::handle kind, py::handle typed) {
  State state = engine.read_state(source);
  const Move move = read_move(engine.referee(), state, state.racks[state.to_move], kind, typed);
  const Turn turn = accepted(take_turn(engine.referee(), state, move));
  return record(field<"state">(engine.to_python(state)), field<"player">(turn.seat),
                field<"score">(turn.verdict.score()),
                field<"words">(engine.to_python(turn.verdict.words)));
}

// Gives `search(position, rack)`, run without the GIL; or an empty result once the game is over.
template <class Search>
auto search_view(const Engine& engine, py::handle source, const Rack& rack, Search search) {
  const Table table = engine.table_in(source);
  const py::gil_scoped_release released;
  const Position position(engine.rules(), engine.lexicon(), table.board, table.grid);
  return table.outcome ? decltype(search(position, rack)){} : search(position, rack);
}

py::list plays(const Engine& engine, py::handle source) {
  const auto list_all = [](const Position& position, const Rack& rack) {
    std::vector<Play> found;
    Generator().all(position, rack, found);
    return found;
  };
  py::list list;
  const Rack rack = engine.rack_in(source);
  for (const Play& play : search_view(engine, source, rack, list_all)) {
    list.append(py::make_tuple(engine.to_python(play), play.score));
  }
  return list;
}

py::tuple summary(const Engine& engine, py::handle source) {
  const Rack rack = engine.rack_in(source);
  const Summary found = search_view(engine, source, rack, summarize);
  return py::make_tuple(found.moves, found.top, found.sum);
}

Leaves leaves_by_slots(const Engine& engine, const Rack& rack, py::handle values) {
  Leaves leaves{};
  if (values.is_none()) return leaves;
  for (unsigned slots = 0; slots + 1 < 1u << rack.size(); ++slots) {
    const Rack kept = tiles_in(rack, slots);
    const py::object value = values.attr("get")(engine.marks_of(kept), 0);
    leaves[slots] = PyValue(value, "a leave's value").number(-kMostLeave, kMostLeave);
  }
  return leaves;
}

py::list best(const Engine& engine, py::handle source, py::handle how_many, py::handle values) {
  const int count = PyValue(how_many, "the number of plays").number();
  if (count < 0) throw py::value_error("the number of plays cannot be negative");
  const Rack own = engine.rack_in(source);
  const Leaves leaves = leaves_by_slots(engine, own, values);
  const auto list_top = [&](const Position& position, const Rack& rack) {
    if (count == 0) return std::vector<Play>();
    Generator generator;
    const auto found = generator.top(position, rack, leaves, count);
    return std::vector<Play>(found.begin(), found.end());
  };
  py::list list;
  for (const Play& play : search_view(engine, source, own, list_top)) {
    list.append(py::make_tuple(engine.to_python(play), play.score, play.equity));
  }
  return list;
}

void add_exception(py::module_ module, const std::string& name) {
  PyObject* kind = PyErr_NewException(("gridmill._core.engine." + name).c_str(), nullptr, nullptr);
  if (!kind) throw py::error_already_set();
  module.attr(name.c_str()) = py::reinterpret_steal<py::object>(kind);
}

py::dict numeric_rules() {
  py::dict rules;
  for (const NumericRule& rule : kNumericRules) {
    py::object if_missing = py::none();
    if (rule.if_missing) if_missing = py::int_(*rule.if_missing);
    rules[rule.name] = record(field<"low">(rule.range.low), field<"high">(rule.range.high),
                              field<"default">(if_missing));
  }
  return rules;
}

}  // namespace

std::unique_ptr<Player> Engine::player(py::handle name, const Knowledge& knowledge) {
  auto made = make_player(std::string(py::str(name)), knowledge);
  if (!made) throw py::value_error("no computer player is called " + std::string(py::repr(name)));
  return made;
}

py::tuple Engine::choose(py::handle level, py::handle source, std::uint64_t seed,
                         bool allow_vulgar) const {
  const std::unique_ptr<Player> chooser =
      player(level, allow_vulgar ? allowing_vulgar_ : knowledge_);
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

void register_engine(pybind11::module_ module) {
  using namespace gridmill::glue;
  for (const char* name : {"Refused", "BadLexicon", "BrokenGame"}) add_exception(module, name);
  module.attr("NUMERIC_RULES") = numeric_rules();
  py::class_<Engine> engine(module, "Engine");
  engine
      .def(py::init<py::handle, py::handle, const py::bytes&, bool, py::handle, const py::bytes&>())
      .def("add_anagram_table", &Engine::add_anagram_table)
      .def("has_anagram_table", &Engine::has_anagram_table)
      .def("start", &start)
      .def("view", &view)
      .def("preview", &preview)
      .def("apply", &apply_move)
      .def("plays", &plays)
      .def("summary", &summary)
      .def("choose", &Engine::choose)
      .def("leaves", &Engine::leaves)
      .def("best", &best);
  register_review(engine);
  register_selfplay(module);
}
