#include "wordgame/movegen/word_set.hpp"

#include <algorithm>
#include <utility>

#include "lexicon/bytes.hpp"

namespace gridmill::wordgame {

Speller::Speller(const lexicon::Alphabet& alphabet) {
  for (const char32_t letter : alphabet.letters()) letters_.push_back(lexicon::to_utf8(letter));
}

std::optional<Spelling> Speller::spell(std::string_view text) const {
  Spelling word;
  while (!text.empty()) {
    const auto letter = std::ranges::find_if(letters_, [&](const std::string& bytes) {
      return bytes[0] == text[0] && text.starts_with(bytes);
    });
    if (letter == letters_.end()) return std::nullopt;
    word += static_cast<char>(letter - letters_.begin() + 1);
    text.remove_prefix(letter->size());
  }
  return word;
}

std::vector<std::string_view> entries_of(std::string_view list) {
  constexpr std::string_view kSpace = " \t\n\v\f\r";
  std::vector<std::string_view> entries;
  for (auto first = list.find_first_not_of(kSpace); first != list.npos;) {
    const auto end = list.find_first_of(kSpace, first);
    entries.push_back(list.substr(first, end - first));
    first = list.find_first_not_of(kSpace, end);
  }
  return entries;
}

WordSet::WordSet(const lexicon::Alphabet& alphabet, std::string_view list) {
  const Speller speller(alphabet);
  for (std::string_view entry : entries_of(list)) {
    const bool spares = entry.starts_with('!');
    entry.remove_prefix(spares);
    const bool may_follow = entry.starts_with('*');
    entry.remove_prefix(may_follow);
    const bool may_lead = entry.ends_with('*');
    entry.remove_suffix(may_lead);
    auto letters = speller.spell(entry);
    if (!letters || letters->empty()) continue;
    Entries& entries = spares ? spared_ : covered_;
    if (may_follow || may_lead) {
      entries.parts.push_back({std::move(*letters), may_follow, may_lead});
    } else {
      entries.words.insert(std::move(*letters));
    }
  }
}

bool WordSet::Entries::has_part_of(std::string_view word) const {
  return std::ranges::any_of(parts, [&](const Part& part) {
    if (!part.may_follow) return word.starts_with(part.letters);
    return part.may_lead ? word.find(part.letters) != word.npos : word.ends_with(part.letters);
  });
}

}  // namespace gridmill::wordgame
