#include <pybind11/pybind11.h>

#include <algorithm>

#include "lexicon/alphabet.hpp"
#include "lexicon/automaton.hpp"
#include "lexicon/dawg_writer.hpp"
#include "lexicon/graph_survey.hpp"
#include "lexicon/kwg_writer.hpp"
#include "lexicon/pack_writer.hpp"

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

// The automaton over tile numbers.
struct TileAutomaton {
  std::u32string alphabet;
  Automaton automaton;
};

void append_tiles(std::string& tiles, py::handle word, const Alphabet& alphabet) {
  if (!PyUnicode_Check(word.ptr())) throw py::type_error("a word must be a str");
  const auto length = static_cast<std::size_t>(PyUnicode_GET_LENGTH(word.ptr()));
  if (length == 0) throw py::value_error("a word is empty");
  if (length > kLongestWord) throw py::value_error("a word has more than 255 letters");
  for (std::size_t at = 0; at < length; ++at) {
    const std::uint8_t tile = alphabet.tile(PyUnicode_READ_CHAR(word.ptr(), at));
    if (tile == Alphabet::kNoTile) {
      throw py::value_error(std::string(py::repr(word)) + " has a letter outside the alphabet");
    }
    tiles.push_back(static_cast<char>(tile));
  }
}

TileAutomaton from_tiles(const py::iterable& words, const std::u32string& letters) {
  if (letters.size() > kMostTiles) throw py::value_error("an alphabet has at most 63 letters");
  const Alphabet alphabet(letters);
  std::string tiles;
  std::vector<std::size_t> starts = {0};
  for (const py::handle word : words) {
    append_tiles(tiles, word, alphabet);
    starts.push_back(tiles.size());
  }
  const py::gil_scoped_release release;
  std::vector<std::string_view> views;
  views.reserve(starts.size());
  for (std::size_t next = 1; next < starts.size(); ++next) {
    views.emplace_back(tiles.data() + starts[next - 1], starts[next] - starts[next - 1]);
  }
  return {letters, build_automaton(std::move(views))};
}

template <class Write>
py::bytes written(Write write, const char* refusal) {
  const std::optional<std::string> file = [&] {
    const py::gil_scoped_release release;
    return write();
  }();
  if (!file) throw py::value_error(refusal);
  return py::bytes(*file);
}

py::bytes to_kwg(const TileAutomaton& tiles) {
  return written([&] { return write_kwg(tiles.automaton); },
                 "too many words for a .kwg file, whose 22 bits address 4,194,304 nodes");
}

py::bytes to_pack(const TileAutomaton& tiles) {
  return written([&] { return write_pack(tiles.automaton, tiles.alphabet); },
                 "too many words for a .pack file");
}

}  // namespace

void register_lexicon(py::module_ module) {
  py::class_<Automaton>(module, "Automaton")
      .def(py::init(&from_words), py::arg("words"))
      .def_property_readonly("states", &Automaton::count_states)
      .def("to_dawg", &to_dawg);
  py::class_<TileAutomaton>(module, "TileAutomaton")
      .def(py::init(&from_tiles), py::arg("words"), py::arg("alphabet"))
      .def("to_kwg", &to_kwg)
      .def("to_pack", &to_pack);
}
