#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "nonogram/offensive.hpp"
#include "nonogram/pinwheel.hpp"
#include "picture.hpp"

namespace py = pybind11;
using namespace gridmill::nonogram;

namespace {

// In the order of `Offence`.
constexpr const char* kOffenceNames[] = {"shaft", "bolts", "sun_cross", "hooks", "letter"};

std::optional<std::tuple<std::string, int, int, bool>> first_offensive(
    const std::vector<std::string>& rows, bool strict) {
  const auto found =
      find_offensive(read_picture(rows), strict ? Screen::kStrict : Screen::kLenient);
  if (!found) return std::nullopt;
  const std::string kind = kOffenceNames[static_cast<int>(found->offence)];
  return std::tuple(kind, found->row, found->column, found->filled);
}

std::optional<std::tuple<int, int, bool>> first_pinwheel(const std::vector<std::string>& rows) {
  const auto found = find_pinwheel(read_picture(rows));
  if (!found) return std::nullopt;
  return std::tuple(found->row, found->column, found->filled);
}

}  // namespace

void register_screen(py::module_ module) {
  const py::call_guard<py::gil_scoped_release> without_gil;
  module.def("find_offensive", &first_offensive, without_gil);
  module.def("find_pinwheel", &first_pinwheel, without_gil);
}
