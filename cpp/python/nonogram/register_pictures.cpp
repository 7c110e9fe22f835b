#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "nonogram/twins.hpp"
#include "picture.hpp"

namespace py = pybind11;
using namespace gridmill::nonogram;

namespace {

using Picture = std::vector<std::string>;

py::tuple as_tuples(const std::array<Clue, kMaxSide>& clues, int count) {
  py::tuple lines(count);
  for (int line = 0; line < count; ++line) {
    py::tuple blocks(clues[line].count);
    for (int i = 0; i < clues[line].count; ++i) blocks[i] = py::int_(clues[line].lengths[i]);
    lines[line] = blocks;
  }
  return lines;
}

py::tuple clues_of_picture(const Picture& picture) {
  const Clues clues = clues_of(read_picture(picture));
  return py::make_tuple(as_tuples(clues.rows, clues.height), as_tuples(clues.columns, clues.width));
}

void add_picture(PictureIndex& index, const Picture& picture, std::int64_t position) {
  index.add(read_picture(picture), position);
}

py::list near_pictures(const PictureIndex& index, const Picture& picture, int percent,
                       std::int64_t first, std::int64_t last) {
  py::list found;
  for (const Twin twin : index.near(read_picture(picture), percent, first, last)) {
    found.append(py::make_tuple(twin.index, twin.cells));
  }
  return found;
}

}  // namespace

void register_pictures(py::module_ module) {
  module.def("clues_of", &clues_of_picture);
  py::class_<PictureIndex>(module, "PictureIndex")
      .def(py::init())
      .def("add", &add_picture)
      .def("near", &near_pictures);
}
