#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <string>
#include <vector>

#include "clues.hpp"
#include "nonogram/bend.hpp"
#include "nonogram/difficulty.hpp"
#include "nonogram/grade.hpp"
#include "nonogram/hint.hpp"
#include "trace_packer.hpp"

namespace py = pybind11;
using namespace gridmill::nonogram;
using namespace py::literals;
using gridmill::Messages;

namespace {

using Lines = std::vector<Blocks>;
using MarkPair = std::pair<Bits, Bits>;

// A hint with its explanation, as Python gets it.
struct ExplainedHint {
  std::string_view status;
  std::string_view technique;
  bool names_line;
  bool is_column;
  int index;
  Bits filled;
  Bits empty;
  int provable;
  std::string explanation;
};

Marks to_marks(MarkPair pair, int length) {
  const Marks marks{pair.first, pair.second};
  if (marks.settled() & ~first_cells(length)) throw py::value_error("a mark is outside the line");
  if (marks.filled & marks.empty) throw py::value_error("a cell is both filled and empty");
  return marks;
}

Board to_board(const std::vector<MarkPair>& rows, const Clues& clues) {
  if (std::ssize(rows) > clues.height) throw py::value_error("too many rows of marks");
  Board board{};
  for (std::size_t y = 0; y < rows.size(); ++y) board[y] = to_marks(rows[y], clues.width);
  return board;
}

ExplainedHint explained(const Clues& clues, const Hint& hint, const Messages& messages) {
  const Step& step = hint.step;
  return {.status = name_of(hint.kind),
          .technique = name_of(step.technique),
          .names_line = hint.names_line(),
          .is_column = step.line.is_column,
          .index = step.line.index,
          .filled = step.gain.filled,
          .empty = step.gain.empty,
          .provable = step.provable_cells,
          .explanation = explain(clues, hint, messages)};
}

std::optional<std::vector<MarkPair>> gains(const Blocks& blocks, int length, MarkPair pair) {
  const Marks known = to_marks(pair, checked_side(length));
  const Clue clue = to_clue(blocks);
  const auto certain = solve_line(clue, length, known);
  if (!certain) return std::nullopt;
  std::vector<MarkPair> found;
  for (int rung = 0; rung < kTechniques; ++rung) {
    const Marks gain = gain_of(static_cast<Technique>(rung), clue, length, known, *certain);
    found.emplace_back(gain.filled, gain.empty);
  }
  return found;
}

std::vector<ExplainedHint> trace(const Lines& rows, const Lines& columns,
                                 const Messages& messages) {
  const Clues clues = to_clues(rows, columns);
  std::vector<ExplainedHint> steps;
  for (const Step& step : steps_through(clues)) {
    steps.push_back(explained(clues, {HintKind::kStep, step}, messages));
  }
  return steps;
}

py::tuple packed_traces(const std::vector<std::pair<Lines, Lines>>& puzzles,
                        std::vector<const Messages*> languages) {
  TracePacker packer(std::move(languages));
  py::list traces;
  for (const auto& [rows, columns] : puzzles) {
    traces.append(py::bytes(packer.pack(to_clues(rows, columns))));
  }
  return py::make_tuple(traces, packer.patterns());
}

ExplainedHint hint(const Lines& rows, const Lines& columns, const std::vector<MarkPair>& marks,
                   std::optional<int> solutions, const std::vector<MarkPair>& solution,
                   const Messages& messages) {
  const Clues clues = to_clues(rows, columns);
  const Search search{solutions, to_board(solution, clues)};
  return explained(clues, next_hint(clues, to_board(marks, clues), search), messages);
}

int effort_of(const Lines& rows, const Lines& columns, const Weights& weights) {
  return effort(to_clues(rows, columns), weights);
}

Measures measures_of(const Lines& rows, const Lines& columns, const Weights& weights) {
  return measure(to_clues(rows, columns), weights);
}

std::vector<int> sweeps_of(const Lines& rows, const Lines& columns) {
  return sweeps(to_clues(rows, columns), Axis::kRows);
}

int difficulty_of(const Lines& rows, const Lines& columns, const Bounds& bounds) {
  return static_cast<int>(way_through(to_clues(rows, columns), bounds).difficulty());
}

std::optional<std::vector<Bits>> bent_rows(const std::vector<Bits>& rows, int width, int level,
                                           const Bounds& bounds, int margin) {
  if (level < 0 || level > static_cast<int>(Difficulty::kHard))
    throw py::value_error("no such difficulty");
  if (margin < 0) throw py::value_error("a margin cannot be negative");
  Grid picture{checked_side(width), checked_side(std::ssize(rows)), {}};
  for (int y = 0; y < picture.height; ++y) picture.rows[y] = to_marks({rows[y], 0}, width).filled;
  const auto bent = bend(picture, static_cast<Difficulty>(level), bounds, margin);
  if (!bent) return std::nullopt;
  return std::vector(bent->rows.begin(), bent->rows.begin() + picture.height);
}

}  // namespace

void register_ladder(py::module_ module) {
  const py::call_guard<py::gil_scoped_release> without_gil;

  py::class_<Weights>(module, "Weights")
      .def(py::init<std::array<int, kTechniques>, int, int, int, int>(), "per_step"_a,
           "per_switch"_a, "narrow_cells"_a, "per_cell_short"_a, "endgame_percent"_a);

  py::class_<Bounds>(module, "Bounds")
      .def(py::init<int, int, int, int>(), "medium_sweeps"_a, "hard_sweeps"_a,
           "hard_narrow_sweeps"_a, "narrow_sweep_cells"_a);

  py::class_<Measures>(module, "Measures")
      .def_readonly_static("PARTS_PER_UNIT", &Measures::kPartsPerUnit)
      .def_readonly("steps", &Measures::steps)
      .def_readonly("work", &Measures::work)
      .def_readonly("switches", &Measures::switches)
      .def_readonly("cells_short", &Measures::cells_short);

  py::class_<Messages>(module, "Messages")
      .def(py::init<std::vector<std::string>, Messages::Texts>(), "plural"_a, "texts"_a);

  py::class_<ExplainedHint>(module, "ExplainedHint")
      .def_readonly("status", &ExplainedHint::status)
      .def_readonly("technique", &ExplainedHint::technique)
      .def_readonly("names_line", &ExplainedHint::names_line)
      .def_readonly("is_column", &ExplainedHint::is_column)
      .def_readonly("index", &ExplainedHint::index)
      .def_readonly("filled", &ExplainedHint::filled)
      .def_readonly("empty", &ExplainedHint::empty)
      .def_readonly("provable", &ExplainedHint::provable)
      .def_readonly("explanation", &ExplainedHint::explanation);

  module.def("gains", &gains);
  module.def("trace", &trace, without_gil);
  module.def("packed_traces", &packed_traces);
  module.def("hint", &hint, without_gil);
  module.def("measures", &measures_of, without_gil);
  module.def("sweeps", &sweeps_of, without_gil);
  module.def("difficulty", &difficulty_of, without_gil);
  module.def("bend", &bent_rows, without_gil);
  module.def("effort", &effort_of, without_gil);
}
