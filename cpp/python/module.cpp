#include <pybind11/pybind11.h>

namespace py = pybind11;

void register_boards(py::module_ module);
void register_dictionary(py::module_ module);
void register_engine(py::module_ module);
void register_gcg(py::module_ module);
void register_ladder(py::module_ module);
void register_lexicon(py::module_ module);
void register_nonogram(py::module_ module);
void register_pictures(py::module_ module);
void register_rating(py::module_ module);
void register_repair(py::module_ module);
void register_rng(py::module_ module);
void register_screen(py::module_ module);

PYBIND11_MODULE(_core, module) {
  module.doc() = "Gridmill's hot loops. Private: use the packages that wrap them.";
  register_boards(module.def_submodule("boards"));
  register_dictionary(module.def_submodule("dictionary"));
  register_engine(module.def_submodule("engine"));
  register_gcg(module.def_submodule("gcg"));
  register_ladder(module.def_submodule("ladder"));
  register_lexicon(module.def_submodule("lexicon"));
  register_nonogram(module.def_submodule("nonogram"));
  register_pictures(module.def_submodule("pictures"));
  register_rating(module.def_submodule("rating"));
  register_repair(module.def_submodule("repair"));
  register_rng(module.def_submodule("rng"));
  register_screen(module.def_submodule("screen"));
}
