#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <string>
#include <vector>

#include "clues.hpp"
#include "nonogram/generate.hpp"
#include "nonogram/line.hpp"

namespace py = pybind11;
using namespace gridmill::nonogram;
using namespace py::literals;

namespace {

void append_cells(std::string& text, const Grid& filled, const Grid& open) {
  for (int y = 0; y < filled.height; ++y) {
    for (int x = 0; x < filled.width; ++x) {
      text += open.rows[y] & bit(x) ? '?' : filled.rows[y] & bit(x) ? '#' : '.';
    }
  }
}

std::optional<std::pair<Bits, Bits>> solve_one_line(const Blocks& blocks, int length, Bits filled,
                                                    Bits empty) {
  const Bits line = first_cells(checked_side(length));
  if ((filled | empty) & ~line) throw py::value_error("a mark lies outside the line");
  const auto marks = solve_line(to_clue(blocks), length, {filled, empty});
  if (!marks) return std::nullopt;
  return std::pair(marks->filled, marks->empty);
}

std::optional<std::pair<std::string, Trace>> solve_clues(const std::vector<Blocks>& rows,
                                                         const std::vector<Blocks>& columns) {
  const Solution solution = solve(to_clues(rows, columns));
  if (solution.outcome == Outcome::kContradiction) return std::nullopt;
  std::string cells;
  append_cells(cells, solution.filled, solution.open);
  return std::pair(cells, solution.trace);
}

std::pair<std::string, std::vector<int>> generate(const Recipe& recipe, std::uint64_t seed,
                                                  const std::string& purpose, std::uint64_t first,
                                                  std::uint64_t count) {
  const Grid none_open{checked_side(recipe.width), checked_side(recipe.height), {}};
  std::string cells;
  std::vector<int> efforts;
  for (std::uint64_t offset = 0; offset < count; ++offset) {
    if (const auto kept = make_candidate(recipe, gridmill::Rng(seed, purpose, first + offset))) {
      append_cells(cells, kept->picture, none_open);
      efforts.push_back(kept->effort);
    }
  }
  return {std::move(cells), std::move(efforts)};
}

Style make_style(int min_fill, int max_fill, int clumping, int max_plain_lines) {
  for (int percent : {min_fill, max_fill, clumping, max_plain_lines}) {
    if (percent < 0 || percent > 100) throw py::value_error("a percentage must be 0 to 100");
  }
  return {min_fill, max_fill, clumping, max_plain_lines};
}

}  // namespace

void register_nonogram(py::module_ module) {
  const py::call_guard<py::gil_scoped_release> without_gil;

  py::class_<Pass>(module, "Pass")
      .def_readonly("lines", &Pass::lines)
      .def_readonly("cells", &Pass::cells);
  py::class_<Style>(module, "Style")
      .def(py::init(&make_style), "min_fill"_a, "max_fill"_a, "clumping"_a, "max_plain_lines"_a);
  py::class_<Recipe>(module, "Recipe")
      .def(py::init<int, int, Style, int, Weights, int, int>(), "width"_a, "height"_a, "style"_a,
           "repairs"_a, "weights"_a, "min_effort"_a, "max_effort"_a);

  module.def("solve_line", &solve_one_line);
  module.def("solve", &solve_clues, without_gil);
  module.def("generate", &generate, without_gil);
}
