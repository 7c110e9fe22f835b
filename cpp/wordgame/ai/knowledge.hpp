// All that computer players know beside the rules and the dictionary.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "lexicon/alphabet.hpp"
#include "wordgame/ai/leave_model.hpp"
#include "wordgame/movegen/shortlist.hpp"
#include "wordgame/movegen/words.hpp"

namespace gridmill::wordgame {

// Which words are familiar, and which no computer player makes. It never changes, so threads may
// share it.
class Vocabulary {
 public:
  Vocabulary() = default;
  // The bytes of a bundle's CODE.familiar.txt and CODE.slurs.txt, which need not outlive it.
  Vocabulary(const lexicon::Alphabet& alphabet, std::string_view familiar, std::string_view slurs);

  bool is_ranked() const { return !ranks_.empty(); }
  // From 0, for the most familiar word. Nothing for a word that the ranked list lacks.
  std::optional<int> rank(const Spelling& word) const;
  bool is_slur(const Spelling& word) const { return slurs_.contains(word); }

  // Accepts the plays that make no slur. The vocabulary and the position must outlive the filter.
  PlayFilter clean_plays(const Position& position) const;

 private:
  // Each word's place in its file.
  std::unordered_map<Spelling, int> ranks_;
  std::unordered_map<Spelling, int> slurs_;
};

// The settings, the leave model and the vocabulary of one language. It never changes once it is in
// use, so threads may share it.
struct Knowledge {
  std::map<std::string, int, std::less<>> settings;  // By dotted name, as in "hard.stuck_penalty".
  LeaveModel leaves;
  Vocabulary vocabulary;

  // The value of a setting, or 0 for a name that is not there.
  int setting(std::string_view name) const {
    const auto found = settings.find(name);
    return found == settings.end() ? 0 : found->second;
  }
};

// The settings that every bundle has. A new one stays out of this list, since older bundles lack
// it.
std::vector<std::string> required_settings();

}  // namespace gridmill::wordgame
