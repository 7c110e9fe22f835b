// The engine as Python sees it: one language under one rule set, and the conversions both ways.
#pragma once

#include <pybind11/pybind11.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <type_traits>
#include <vector>

#include "value.hpp"
#include "wordgame/ai/player.hpp"
#include "wordgame/rules/game.hpp"
#include "wordgame/rules/reading.hpp"

namespace gridmill::glue {

using namespace gridmill::wordgame;

// Raises the exception class of this name in _core.engine.
[[noreturn]] void raise(const char* name, const py::object& arguments);
[[noreturn]] void refuse(const Refusal& refusal);

template <class Value>
Value accepted(OrRefusal<Value> result) {
  if (const auto* refusal = std::get_if<Refusal>(&result)) refuse(*refusal);
  return std::get<Value>(std::move(result));
}

template <class Value>
py::list list_of(const BySeat<Value>& values, int players) {
  py::list list;
  for (int seat = 0; seat < players; ++seat) list.append(values[seat]);
  return list;
}

// A string literal as a template argument.
template <std::size_t Size>
struct FieldName {
  constexpr FieldName(const char (&literal)[Size]) { std::copy_n(literal, Size, text); }
  char text[Size];
};

struct NamedValue {
  py::handle name;
  py::object value;
};

// One entry of a `record`. Its key is made only once: py::dict's keyword arguments would make and
// hash every key on every move.
template <FieldName Name, class Value>
NamedValue field(const Value& value) {
  static const py::handle name = py::str(static_cast<const char*>(Name.text)).release();
  if constexpr (std::is_base_of_v<py::object, Value>) {
    return {name, value};
  } else {
    return {name, py::cast(value)};
  }
}

// A dict of these fields.
template <class... Fields>
py::dict record(const Fields&... fields) {
  py::dict dict;
  ((dict[fields.name] = fields.value), ...);
  return dict;
}

py::dict to_python(const Outcome& outcome, int players);

class Engine {
 public:
  Engine(py::handle rules, py::handle tiles, const py::bytes& pack, bool anagram_table,
         py::handle knowledge, const py::bytes& blocked);
  Engine(const Engine&) = delete;  // The referee points to the lexicon.

  const Referee& referee() const { return referee_; }
  const Rules& rules() const { return referee_.rules(); }
  const Lexicon& lexicon() const { return lexicon_; }
  const Knowledge& knowledge() const { return knowledge_; }

  // It holds the GIL, so one thread at a time makes the table.
  void add_anagram_table() { lexicon_.add_anagrams(); }
  bool has_anagram_table() const { return lexicon_.anagrams(); }

  std::unique_ptr<Player> player(py::handle name) const { return player(name, knowledge_); }
  py::tuple choose(py::handle level, py::handle view, std::uint64_t seed, bool allow_vulgar) const;
  py::dict leaves(py::handle view) const;

  // These four raise ValueError for a value that the engine could not hold.
  Rack rack_in(py::handle view) const;
  Table table_in(py::handle view) const;  // The board, the grid and whether the game is over.
  State read_state(py::handle state) const;
  View read_view(py::handle view) const;

  py::str marks_of(std::span<const Tile> faces) const;
  py::list to_python(const Play& play) const;
  py::list to_python(const std::vector<Word>& words) const;
  py::dict to_python(const State& state) const;
  py::tuple choice_to_python(const Move& move) const;  // The tiles laid, and those exchanged.

 private:
  static std::unique_ptr<Player> player(py::handle name, const Knowledge& knowledge);

  Referee referee_;
  Lexicon lexicon_;
  Knowledge knowledge_;
  Knowledge allowing_vulgar_ = knowledge_.allowing_vulgar();
};

void register_review(py::class_<Engine>& engine);
void register_selfplay(py::module_ module);

}  // namespace gridmill::glue
