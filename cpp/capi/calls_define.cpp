// The call that says what a word means. An app fetches only the piece that it asks for.
#include <algorithm>

#include "capi/calls.hpp"
#include "capi/definitions.hpp"
#include "capi/letter_case.hpp"
#include "capi/utf8.hpp"
#include "wordgame/rules/reading.hpp"

namespace gridmill::capi {

Json Definition::to_json() const {
  return Json::object({{"word", word},
                       {"headword", headword ? Json(*headword) : Json()},
                       {"definitions", senses},
                       {"credit", credit}});
}

Definitions::Definitions(Library& library, const std::string& language, Fault& fault)
    : library_(library), fault_(fault), folder_("definitions/" + language + '/') {
  if (!library.has(folder_ + "index.json")) return;
  if (library.has_words(language)) words_ = library.words(language, fault);
  const Document index_file = library.document(folder_ + "index.json", fault);
  const Field index = in_known_format(index_file.root());
  spellings_ = wordgame::read_spellings(index);
  for (const Field start : index["starts"].elements()) starts_.push_back(start.text());
  if (starts_.empty() || !starts_[0].empty()) {
    index["starts"].reject("the first piece must start at the empty text");
  }
  credit_ = index["credit"].text();
  if (index.has("credits")) {
    for (const Field credit : index["credits"].elements()) credits_.push_back(credit.text());
  }
  if (credits_.empty()) credits_.push_back(credit_);
}

// A word with senses of its own borrows its base's in a line "→ BASE: sense".
bool Definitions::is_of_blocked_base(std::u32string_view sense) const {
  constexpr std::u32string_view kBaseMark = U"\u2192 ";
  if (!sense.starts_with(kBaseMark)) return false;
  sense.remove_prefix(kBaseMark.size());
  return is_blocked(wordgame::in_tiles(sense.substr(0, sense.find(U':')), spellings_));
}

Definition Definitions::look_up(std::u32string_view typed) const {
  if (starts_.empty()) return {folder_ + "index.json"};
  const std::u32string tiles = wordgame::in_tiles(typed, spellings_);
  const std::string word = encode(tiles);
  // The last piece whose start does not come after the word. UTF-8 sorts as its code points do.
  const auto passed =
      std::ranges::count_if(starts_, [&](const std::string& start) { return start <= word; });
  const std::string name = folder_ + std::to_string(passed - 1) + ".json";
  if (!library_.has(name)) return {name};

  const Document piece_file = library_.document(name, fault_);
  const Field piece = in_known_format(piece_file.root());
  const std::u32string headword = piece["forms"].has(word) ? piece["forms"][word].letters() : tiles;
  Definition found{"", wordgame::spelt_out(tiles, spellings_)};
  found.credit = credit_;
  if (is_blocked(tiles) || is_blocked(headword)) return found;
  if (const std::string key = encode(headword); piece["headwords"].has(key)) {
    for (const Field sense : piece["headwords"][key].elements()) {
      if (!is_of_blocked_base(sense.letters())) found.senses.add(sense.text());
    }
    const bool is_named = piece.has("credits") && piece["credits"].has(key);
    const int last = static_cast<int>(credits_.size()) - 1;
    found.credit =
        credits_[static_cast<std::size_t>(is_named ? piece["credits"][key].number(0, last) : 0)];
    found.headword = wordgame::spelt_out(headword, spellings_);
  }
  return found;
}

Json calls::define(Field request, Library& library) {
  const std::string language = request["language"].text();
  // Only a few letters, such as the Turkish i, depend on the alphabet, so the tiles are optional.
  std::u32string alphabet;
  if (const std::string tiles = "wordgame/tiles/" + language + ".json"; library.has(tiles)) {
    alphabet = library.document(tiles, request.fault()).root()["alphabet"].letters();
  }
  const std::u32string typed = in_capitals(request["word"].letters(), alphabet);
  const Definitions definitions(library, language, request.fault());
  const Definition found = definitions.look_up(typed);
  if (!found.needs.empty()) return Json::object({{"needs", found.needs}});
  return found.to_json();
}

}  // namespace gridmill::capi
