#include <pybind11/pybind11.h>

#include "common/rng.hpp"

namespace py = pybind11;
using gridmill::Rng;

void register_rng(py::module_ module) {
  py::class_<Rng>(module, "Rng")
      .def(py::init<std::uint64_t, std::string_view, std::uint64_t>())
      .def("next", &Rng::next)
      .def("below", &Rng::below);
}
