#include <pybind11/pybind11.h>

#include <algorithm>

#include "lexicon/automaton.hpp"
#include "lexicon/dawg_writer.hpp"

namespace py = pybind11;
using namespace gridmill::lexicon;

namespace {

Automaton from_words(const py::iterable& words) {
  const py::tuple owner(words);  // Keeps the text alive while other threads run.
  std::vector<std::string_view> views;
  views.reserve(owner.size());
  for (const py::handle word : owner) {
    Py_ssize_t size = 0;
    const char* text = PyUnicode_AsUTF8AndSize(word.ptr(), &size);
    if (text == nullptr) throw py::error_already_set();
    if (size == 0) throw py::value_error("a word is empty");
    views.emplace_back(text, static_cast<std::size_t>(size));
  }
  const py::gil_scoped_release release;
  return build_automaton(std::move(views));
}

py::bytes to_dawg(const Automaton& automaton) {
  std::optional<std::string> file;
  {
    const py::gil_scoped_release release;
    const auto is_nul = [](const Arc& arc) { return arc.label == 0; };
    if (std::any_of(automaton.arcs.begin() + 1, automaton.arcs.end(), is_nul)) {
      throw py::value_error("a word holds a NUL character");
    }
    file = write_dawg(automaton);
  }
  if (!file) throw py::value_error("too many words for a .dawg file");
  return py::bytes(*file);
}

}  // namespace

void register_lexicon(py::module_ module) {
  py::class_<Automaton>(module, "Automaton")
      .def(py::init(&from_words), py::arg("words"))
      .def_property_readonly("states", &Automaton::count_states)
      .def("to_dawg", &to_dawg);
}
