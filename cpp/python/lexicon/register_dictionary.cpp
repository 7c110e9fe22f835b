#include <pybind11/pybind11.h>

#include <array>

#include "lexicon/dictionary.hpp"
#include "lexicon/word_filters.hpp"

namespace py = pybind11;
using namespace gridmill::lexicon;

namespace {

// A dictionary, and the bytes that it reads in place.
struct Reader {
  py::bytes file;
  Dictionary dictionary;
  bool has_dotted_i = dictionary.alphabet().tile(U'İ') != Alphabet::kNoTile;
};

Reader open_reader(const py::bytes& file, Format format, const std::u32string& alphabet) {
  const std::string_view view = file;
  auto opened = [&] {
    const py::gil_scoped_release release;
    const std::span bytes(reinterpret_cast<const std::uint8_t*>(view.data()), view.size());
    return Dictionary::open(bytes, format, alphabet);
  }();
  if (const auto* fault = std::get_if<std::string>(&opened)) throw py::value_error(*fault);
  return {file, std::get<Dictionary>(std::move(opened))};
}

// Whether `word` is there, or nothing if that takes Unicode's rules for case and accents.
std::optional<bool> look_up(const Reader& reader, PyObject* word) {
  const Dictionary& dictionary = reader.dictionary;
  const auto length = static_cast<std::size_t>(PyUnicode_GET_LENGTH(word));
  const int kind = PyUnicode_KIND(word);
  const void* text = PyUnicode_DATA(word);
  std::array<std::uint8_t, kLongestWord> tiles;
  if (length > tiles.size()) return false;
  for (std::size_t at = 0; at < length; ++at) {
    const char32_t letter = PyUnicode_READ(kind, text, at);
    std::uint8_t tile = dictionary.alphabet().tile(letter);
    if (tile == Alphabet::kNoTile && letter >= 'a' && letter <= 'z') {
      tile = dictionary.alphabet().tile(reader.has_dotted_i && letter == 'i' ? U'İ'
                                                                             : letter - 'a' + 'A');
    }
    if (tile == Alphabet::kNoTile) {
      return PyUnicode_IS_ASCII(word) ? std::optional(false) : std::nullopt;
    }
    tiles[at] = tile;
  }
  return dictionary.contains({tiles.data(), length});
}

// `in` goes straight to this slot: pybind11's dispatch would cost more than the look-up.
int contains_slot(PyObject* self, PyObject* word) {
  if (!PyUnicode_Check(word)) return 0;
  try {
    const Reader& reader = py::handle(self).cast<const Reader&>();
    if (const auto found = look_up(reader, word)) return *found;
    const py::str spelt = py::handle(self).attr("_spell")(py::handle(word));
    return look_up(reader, spelt.ptr()).value_or(false);
  } catch (py::error_already_set& error) {
    error.restore();
  } catch (const std::exception& error) {
    PyErr_SetString(PyExc_RuntimeError, error.what());
  }
  return -1;
}

template <auto search, class... Options>
py::list found_by(const Reader& reader, const std::u32string& letters, Options... options) {
  const std::string text = [&] {
    const py::gil_scoped_release release;
    return (reader.dictionary.*search)(letters, options...);
  }();
  py::list words;
  for (const char* word = text.data(); word != text.data() + text.size();) {
    const std::string_view view(word);
    words.append(py::str(view));
    word += view.size() + 1;
  }
  return words;
}

bool has_sound_gaddag(const Reader& reader) {
  const Kwg* kwg = reader.dictionary.kwg();
  return kwg && kwg->gaddag_matches_dawg();
}

}  // namespace

void register_dictionary(py::module_ module) {
  module.attr("LONGEST_PATTERN") = PatternFilter::kLongest;
  py::enum_<Format>(module, "Format")
      .value("dawg", Format::kDawg)
      .value("kwg", Format::kKwg)
      .value("pack", Format::kPack);
  const py::custom_type_setup with_contains([](PyHeapTypeObject* type) {
    type->as_sequence.sq_contains = contains_slot;
    type->ht_type.tp_as_sequence = &type->as_sequence;
  });
  py::class_<Reader>(module, "Reader", with_contains)
      .def(py::init(&open_reader))
      .def("__len__", [](const Reader& reader) { return reader.dictionary.word_count(); })
      .def("_starting_with", &found_by<&Dictionary::starting_with, std::size_t>)
      .def("_matching", &found_by<&Dictionary::matching>)
      .def("_anagrams", &found_by<&Dictionary::anagrams, bool>);
  module.def("alphabet_of",
             [](const Reader& reader) { return reader.dictionary.alphabet().letters(); });
  module.def("has_sound_gaddag", &has_sound_gaddag, py::call_guard<py::gil_scoped_release>());
}
