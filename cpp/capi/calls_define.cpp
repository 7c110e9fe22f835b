// The call that says what a word means. An app fetches only the piece that it asks for.
#include "capi/calls.hpp"
#include "capi/utf8.hpp"
#include "wordgame/rules/reading.hpp"

namespace gridmill::capi::calls {
namespace {

// The last piece whose start does not come after the word. UTF-8 sorts as its code points do.
std::size_t piece_for(const std::string& word, Field starts) {
  std::size_t passed = 0;
  for (const Field start : starts.elements()) passed += start.text() <= word ? 1 : 0;
  if (passed == 0) starts.reject("the first piece must start at the empty text");
  return passed - 1;
}

}  // namespace

Json define(Field request, Library& library) {
  Fault& fault = request.fault();
  const std::string folder = "definitions/" + request["language"].text() + '/';
  const std::u32string typed = request["word"].letters();
  const std::string index_name = folder + "index.json";
  if (!library.has(index_name)) return Json::object({{"needs", index_name}});

  const Document index_file = library.document(index_name, fault);
  const Field index = in_known_format(index_file.root());
  const wordgame::TileSpellings spellings = wordgame::read_spellings(index);
  const std::u32string tiles = wordgame::in_tiles(typed, spellings);
  const std::string word = encode(tiles);
  const std::string name = folder + std::to_string(piece_for(word, index["starts"])) + ".json";
  if (!library.has(name)) return Json::object({{"needs", name}});

  const Document piece_file = library.document(name, fault);
  const Field piece = in_known_format(piece_file.root());
  const std::u32string headword = piece["forms"].has(word) ? piece["forms"][word].letters() : tiles;
  Json senses = Json::list(), spelt_headword;
  if (piece["headwords"].has(encode(headword))) {
    for (const Field sense : piece["headwords"][encode(headword)].elements()) {
      senses.add(sense.text());
    }
    spelt_headword = wordgame::spelt_out(headword, spellings);
  }
  return Json::object({{"word", wordgame::spelt_out(tiles, spellings)},
                       {"headword", spelt_headword},
                       {"definitions", senses},
                       {"credit", index["credit"].text()}});
}

}  // namespace gridmill::capi::calls
