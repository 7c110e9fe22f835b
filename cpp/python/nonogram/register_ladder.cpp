#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <string>
#include <tuple>
#include <vector>

#include "clues.hpp"
#include "nonogram/grade.hpp"
#include "nonogram/hint_text.hpp"

namespace py = pybind11;
using namespace gridmill::nonogram;
using namespace py::literals;

namespace {

using Lines = std::vector<Blocks>;
using MarkPair = std::pair<Bits, Bits>;
// Kind, technique, whether the line is a column, its index, filled cells, empty cells, sentence.
using Told = std::tuple<int, int, bool, int, Bits, Bits, std::string>;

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

Told tell(const Clues& clues, const Hint& hint, bool dutch) {
  const Step& step = hint.step;
  return {static_cast<int>(hint.kind),
          static_cast<int>(step.technique),
          step.line.is_column,
          step.line.index,
          step.gain.filled,
          step.gain.empty,
          explain(clues, hint, dutch ? Language::kDutch : Language::kEnglish)};
}

std::optional<std::vector<MarkPair>> gains(const Blocks& blocks, int length, MarkPair pair) {
  const Marks known = to_marks(pair, checked_side(length));
  Insight insight;
  if (!insight.study(to_clue(blocks), length, known)) return std::nullopt;
  std::vector<MarkPair> found;
  for (int rung = 0; rung < kTechniques; ++rung) {
    const Marks gain = insight.gain(static_cast<Technique>(rung), known);
    found.emplace_back(gain.filled, gain.empty);
  }
  return found;
}

std::vector<std::pair<Told, int>> trace(const Lines& rows, const Lines& columns, bool dutch) {
  const Clues clues = to_clues(rows, columns);
  std::vector<std::pair<Told, int>> steps;
  Ladder ladder(clues);
  while (const auto step = ladder.next()) {
    steps.emplace_back(tell(clues, {HintKind::kStep, *step}, dutch), step->provable_cells);
  }
  // What was derived from clues that clash means nothing.
  if (ladder.broken()) steps.clear();
  return steps;
}

Told hint(const Lines& rows, const Lines& columns, const std::vector<MarkPair>& marks,
          std::optional<int> solutions, const std::vector<MarkPair>& solution, bool dutch) {
  const Clues clues = to_clues(rows, columns);
  const Search search{solutions, to_board(solution, clues)};
  return tell(clues, next_hint(clues, to_board(marks, clues), search), dutch);
}

int effort_of(const Lines& rows, const Lines& columns, const Weights& weights) {
  return effort(to_clues(rows, columns), weights);
}

}  // namespace

void register_ladder(py::module_ module) {
  const py::call_guard<py::gil_scoped_release> without_gil;

  py::class_<Weights>(module, "Weights")
      .def(py::init<std::array<int, kTechniques>, int, int, int, int>(), "per_step"_a,
           "per_switch"_a, "narrow_cells"_a, "per_cell_short"_a, "endgame_percent"_a);

  module.def("gains", &gains);
  module.def("trace", &trace, without_gil);
  module.def("hint", &hint, without_gil);
  module.def("effort", &effort_of, without_gil);
}
