#include "wordgame/ai/vocabulary.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "lexicon/bytes.hpp"

namespace gridmill::wordgame {
namespace {

constexpr std::string_view kSpace = " \t\n\v\f\r";

// Nothing if the text holds more than these letters, which are in UTF-8 and in tile order.
std::optional<Spelling> spell(std::string_view text, const std::vector<std::string>& letters) {
  Spelling word;
  while (!text.empty()) {
    const auto letter = std::find_if(letters.begin(), letters.end(), [&](const std::string& bytes) {
      return bytes[0] == text[0] && text.starts_with(bytes);
    });
    if (letter == letters.end()) return std::nullopt;
    word += static_cast<char>(letter - letters.begin() + 1);
    text.remove_prefix(letter->size());
  }
  return word;
}

std::unordered_map<Spelling, int> read_list(const lexicon::Alphabet& alphabet,
                                            std::string_view text) {
  std::vector<std::string> letters;
  for (const char32_t letter : alphabet.letters()) letters.push_back(lexicon::to_utf8(letter));
  std::unordered_map<Spelling, int> places;
  for (auto first = text.find_first_not_of(kSpace); first != text.npos;) {
    const auto end = text.find_first_of(kSpace, first);
    if (const auto word = spell(text.substr(first, end - first), letters)) {
      places.emplace(*word, static_cast<int>(places.size()));
    }
    first = text.find_first_not_of(kSpace, end);
  }
  return places;
}

}  // namespace

Vocabulary::Vocabulary(const lexicon::Alphabet& alphabet, std::string_view familiar,
                       std::string_view slurs)
    : ranks_(read_list(alphabet, familiar)), slurs_(read_list(alphabet, slurs)) {}

std::optional<int> Vocabulary::rank(const Spelling& word) const {
  const auto found = ranks_.find(word);
  if (found == ranks_.end()) return std::nullopt;
  return found->second;
}

PlayFilter Vocabulary::clean_plays(const Position& position) const {
  if (slurs_.empty()) return {};
  return [this, &position](const Play& play) {
    return every_word(position, play, [this](const Spelling& word) { return !is_slur(word); });
  };
}

}  // namespace gridmill::wordgame
