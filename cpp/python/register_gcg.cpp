#include <pybind11/functional.h>
#include <pybind11/stl.h>

#include "python/wordgame/value.hpp"
#include "wordgame/records/gcg.hpp"

void register_gcg(pybind11::module_ module) {
  using gridmill::glue::PyValue;
  using Writer = gridmill::wordgame::GcgWriter<PyValue>;
  module.def("write", [](pybind11::handle game, std::vector<std::string> nicknames,
                         std::vector<std::string> names, std::u32string alphabet,
                         decltype(Writer::spell) spell) {
    nicknames.resize(names.size());
    return Writer{PyValue(game, "game"), nicknames, names, alphabet, spell}.write();
  });
}
