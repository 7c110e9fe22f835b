// Turns the engine's values into plain Python values. _core/engine.pyi has their shapes.
#include "engine.hpp"

namespace gridmill::glue {

void raise(const char* name, const py::object& arguments) {
  const py::object kind = py::module_::import("gridmill._core").attr("engine").attr(name);
  PyErr_SetObject(kind.ptr(), arguments.ptr());
  throw py::error_already_set();
}

void refuse(const Refusal& refusal) {
  // A refusal may quote half a surrogate pair, which Python's text can hold.
  const auto decoded = [](const std::string& text) {
    return py::bytes(text).attr("decode")("utf-8", "surrogatepass");
  };
  py::dict values;
  for (const Placeholder& value : refusal.values) values[py::str(value.name)] = decoded(value.text);
  raise("Refused",
        py::make_tuple(code_of(refusal.reason), decoded(refusal.message), refusal.key, values));
}

py::dict to_python(const Outcome& outcome, int players) {
  return record(field<"ending">(code_of(outcome.ending)),
                field<"adjustments">(list_of(outcome.adjustments, players)),
                field<"ranks">(list_of(outcome.ranks, players)));
}

py::str Engine::marks_of(std::span<const Tile> faces) const {
  return py::cast(wordgame::marks_of(faces, referee_));
}

py::list Engine::to_python(const Play& play) const {
  py::list tiles;
  for (const Placed placed : play) {
    const char32_t letter = referee_.mark_of(letter_of(placed.tile));
    tiles.append(py::make_tuple(placed.row(), placed.column(), letter, is_blank(placed.tile)));
  }
  return tiles;
}

py::list Engine::to_python(const std::vector<Word>& words) const {
  py::list list;
  for (const Word& word : words) list.append(py::make_tuple(referee_.text_of(word), word.score));
  return list;
}

py::dict Engine::to_python(const State& state) const {
  py::list rows, blanks, racks;
  for (int row = 0; row < kSide; ++row) {
    std::u32string marks;
    for (int column = 0; column < kSide; ++column) {
      const Tile tile = state.grid[row * kSide + column];
      marks += tile == kNoTile ? kEmptyMark : referee_.mark_of(letter_of(tile));
      if (is_blank(tile)) blanks.append(py::make_tuple(row, column));
    }
    rows.append(marks);
  }
  for (int seat = 0; seat < state.players; ++seat) racks.append(marks_of(state.racks[seat]));
  py::object outcome = py::none();
  if (state.outcome) outcome = glue::to_python(*state.outcome, state.players);
  return record(field<"rows">(rows), field<"blanks">(blanks), field<"racks">(racks),
                field<"scores">(list_of(state.scores, state.players)),
                field<"bag">(marks_of(state.bag)), field<"rng">(state.rng),
                field<"to_move">(state.to_move), field<"passes">(state.passes),
                field<"outcome">(outcome));
}

py::tuple Engine::choice_to_python(const Move& move) const {
  const auto* play = std::get_if<Play>(&move);
  const auto* exchange = std::get_if<Exchange>(&move);
  return py::make_tuple(to_python(play ? *play : Play{}),
                        marks_of(exchange ? exchange->tiles : Rack{}));
}

}  // namespace gridmill::glue
