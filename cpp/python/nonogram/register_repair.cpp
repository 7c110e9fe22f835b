#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <algorithm>
#include <cstring>

#include "nonogram/repair.hpp"
#include "nonogram/tracing.hpp"
#include "picture.hpp"

namespace py = pybind11;

namespace gridmill::nonogram::repair_glue {
namespace {

using Rows = std::vector<std::string>;

CellList checked_cells(CellList cells, const Grid& picture) {
  for (const auto& [y, x] : cells) {
    if (y < 0 || y >= picture.height || x < 0 || x >= picture.width) {
      throw py::value_error("a cell lies outside the picture");
    }
  }
  std::ranges::sort(cells);
  return cells;
}

std::optional<std::pair<CellList, bool>> few_changes(const Rows& rows, std::int64_t tries) {
  const auto found = find_few_changes(read_picture(rows), tries);
  if (!found) return std::nullopt;
  return std::pair(found->changes, found->is_fewest);
}

std::vector<CellList> finish(const Rows& rows, const CellList& start, std::vector<CellList> moves,
                             std::int64_t tries, int per_stub) {
  const Grid picture = read_picture(rows);
  for (CellList& move : moves) move = checked_cells(move, picture);
  return finish_changes(picture, checked_cells(start, picture), moves, tries, per_stub);
}

int stubs(const Rows& rows, const CellList& changes) {
  const Grid picture = read_picture(rows);
  return count_stubs(picture, checked_cells(changes, picture));
}

std::pair<int, int> parts_of(const Rows& rows) {
  if (rows.empty()) throw py::value_error("a picture has at least one row");
  const Parts parts = count_parts(rows);
  return {parts.pieces, parts.areas};
}

std::vector<std::int64_t> read_table(std::string_view bytes) {
  std::vector<std::int64_t> table(bytes.size() / sizeof(std::int64_t));
  std::memcpy(table.data(), bytes.data(), table.size() * sizeof(std::int64_t));
  return table;
}

bool fit(const std::vector<Canvas::GridLines>& placings, int cells, std::int64_t pixels) {
  return !placings.empty() && std::ranges::all_of(placings, [&](const Canvas::GridLines& lines) {
    return std::ssize(lines) == cells + 1 && std::ranges::min(lines) >= 0 &&
           std::ranges::max(lines) < pixels;
  });
}

Canvas to_canvas(int width, int height, const Rows& plain, std::string_view ink,
                 std::string_view all, int stride, std::int64_t percent,
                 const std::vector<Canvas::GridLines>& down,
                 const std::vector<Canvas::GridLines>& across, bool mirrors_rows,
                 bool mirrors_columns, const Rows& figure) {
  const auto [pieces, areas] = parts_of(figure);
  Canvas canvas{checked_side(width),
                checked_side(height),
                read_picture(plain),
                read_table(ink),
                read_table(all),
                stride,
                percent,
                down,
                across,
                mirrors_rows,
                mirrors_columns,
                {pieces, areas}};
  const bool is_sound = canvas.plain.width <= width && canvas.plain.height <= height &&
                        ink.size() == all.size() && percent > 0 &&
                        fit(across, canvas.plain.width, stride) &&
                        fit(down, canvas.plain.height, std::ssize(canvas.ink) / stride);
  if (!is_sound) throw py::value_error("the tables do not fit the grid");
  return canvas;
}

std::optional<Rows> truest(const Canvas& canvas, const std::vector<Rows>& bold) {
  std::vector<Grid> starts;
  for (const Rows& rows : bold) {
    const Grid& start = starts.emplace_back(read_picture(rows));
    if (start.width != canvas.plain.width || start.height != canvas.plain.height) {
      throw py::value_error("a picture to start from has another size than the plain one");
    }
  }
  const auto found = truest_tracing(canvas, starts);
  return found ? std::optional(rows_of(*found)) : std::nullopt;
}

std::vector<Rows> at_level(const Canvas& canvas, int level, const Bounds& bounds, int count) {
  std::vector<Rows> found;
  for (const Grid& picture : tracings_at(canvas, static_cast<Difficulty>(level), bounds, count)) {
    found.push_back(rows_of(picture));
  }
  return found;
}

}  // namespace
}  // namespace gridmill::nonogram::repair_glue

void register_repair(py::module_ module) {
  namespace glue = gridmill::nonogram::repair_glue;
  const py::call_guard<py::gil_scoped_release> without_gil;
  module.def("few_changes", &glue::few_changes, without_gil);
  module.def("finish", &glue::finish, without_gil);
  module.def("stubs", &glue::stubs);
  module.def("parts", &glue::parts_of);
  py::class_<gridmill::nonogram::Canvas>(module, "Canvas")
      .def(py::init(&glue::to_canvas))
      .def("truest", &glue::truest, without_gil)
      .def("at_level", &glue::at_level, without_gil);
}
