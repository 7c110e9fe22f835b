#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "clues.hpp"
#include "nonogram/grade.hpp"

namespace py = pybind11;
using namespace gridmill::nonogram;
using namespace py::literals;

void register_ladder(py::module_ module) {
  py::class_<Weights>(module, "Weights")
      .def(py::init<int, int, int, int>(), "per_line"_a, "per_pass"_a, "per_narrow_pass"_a,
           "narrow_cells"_a);
  module.def("effort", [](const std::vector<Blocks>& rows, const std::vector<Blocks>& columns,
                          const Weights& weights) { return effort(to_clues(rows, columns), weights); });
}
