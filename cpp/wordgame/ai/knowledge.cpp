#include "wordgame/ai/knowledge.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace gridmill::wordgame {
namespace {

std::unordered_map<Spelling, int> read_list(const lexicon::Alphabet& alphabet,
                                            std::string_view text) {
  const Speller speller(alphabet);
  std::unordered_map<Spelling, int> places;
  for (const std::string_view entry : entries_of(text)) {
    if (const auto word = speller.spell(entry))
      places.emplace(*word, static_cast<int>(places.size()));
  }
  return places;
}

}  // namespace

Vocabulary::Vocabulary(const lexicon::Alphabet& alphabet, std::string_view familiar,
                       std::string_view slurs, std::string_view vulgar, std::string_view denied)
    : ranks_(std::make_shared<Places>(read_list(alphabet, familiar))),
      slurs_(std::make_shared<WordSet>(alphabet, slurs)),
      vulgar_(std::make_shared<WordSet>(alphabet, vulgar)),
      denied_(std::make_shared<WordSet>(alphabet, denied)) {}

Vocabulary Vocabulary::allowing_vulgar() const {
  Vocabulary copy = *this;
  copy.vulgar_ = std::make_shared<WordSet>();
  return copy;
}

std::optional<int> Vocabulary::rank(const Spelling& word) const {
  const auto found = ranks_->find(word);
  if (found == ranks_->end()) return std::nullopt;
  return found->second;
}

PlayFilter Vocabulary::clean_plays(const Position& position) const {
  if (slurs_->empty() && vulgar_->empty() && denied_->empty()) return {};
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
  add("expert", {"endgame_work", "endgame_root_plays", "endgame_inner_plays"});
  return names;
}

}  // namespace gridmill::wordgame
