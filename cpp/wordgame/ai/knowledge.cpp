#include "wordgame/ai/knowledge.hpp"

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
                       std::string_view slurs, std::string_view vulgar)
    : ranks_(std::make_shared<Places>(read_list(alphabet, familiar))),
      slurs_(std::make_shared<Places>(read_list(alphabet, slurs))),
      avoided_(std::make_shared<Places>(
          read_list(alphabet, std::string(slurs).append("\n").append(vulgar)))) {}

Vocabulary Vocabulary::allowing_vulgar() const {
  Vocabulary copy = *this;
  copy.avoided_ = slurs_;
  return copy;
}

std::optional<int> Vocabulary::rank(const Spelling& word) const {
  const auto found = ranks_->find(word);
  if (found == ranks_->end()) return std::nullopt;
  return found->second;
}

PlayFilter Vocabulary::clean_plays(const Position& position) const {
  if (avoided_->empty()) return {};
  return [this, &position](const Play& play) {
    return every_word(position, play, [this](const Spelling& word) { return !avoids(word); });
  };
}

std::vector<std::string> required_settings() {
  std::vector<std::string> names;
  const auto add = [&](const std::string& level, std::initializer_list<const char*> keys) {
    for (const char* key : keys) names.push_back(level + '.' + key);
  };
  for (const char* level : {"easy", "medium"}) {
    add(level, {"words", "short_length", "short_words", "long_tiles", "long_percent",
                "bingo_percent", "leave_percent", "unranked_span"});
  }
  add("hard", {"leftover_weight", "stuck_penalty", "leader_exchange_percent"});
  add("expert",
      {"candidates", "work", "prior_samples", "noise", "batch", "drop_tenths", "closing_bag",
       "closing_candidates", "closing_work", "closing_prior_samples", "closing_noise", "win_bonus",
       "sure_margin", "endgame_work", "endgame_root_plays", "endgame_inner_plays"});
  return names;
}

}  // namespace gridmill::wordgame
