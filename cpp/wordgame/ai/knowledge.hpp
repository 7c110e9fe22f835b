// All that computer players know beside the rules and the dictionary.
#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "lexicon/alphabet.hpp"
#include "wordgame/ai/leave_model.hpp"
#include "wordgame/ai/outlook.hpp"
#include "wordgame/movegen/shortlist.hpp"
#include "wordgame/movegen/words.hpp"

namespace gridmill::wordgame {

// Which words are familiar, and which computer players avoid. It never changes, so threads may
// share it. Copies share the lists.
class Vocabulary {
 public:
  Vocabulary() = default;
  // `familiar` has a word on each line, and the others are lists as a `WordSet` reads them. None
  // need outlive it.
  Vocabulary(const lexicon::Alphabet& alphabet, std::string_view familiar, std::string_view slurs,
             std::string_view vulgar, std::string_view denied = {});

  // The same, but it does not avoid vulgar words.
  Vocabulary allowing_vulgar() const;

  bool is_ranked() const { return !ranks_->empty(); }
  // From 0, for the most familiar word. Nothing for a word that the ranked list lacks.
  std::optional<int> rank(const Spelling& word) const;
  bool avoids(const Spelling& word) const {
    return slurs_->contains(word) || vulgar_->contains(word) || denied_->contains(word);
  }

  // Accepts the plays that make no avoided word. The vocabulary and the position must outlive the
  // filter.
  PlayFilter clean_plays(const Position& position) const;

 private:
  using Places = std::unordered_map<Spelling, int>;  // Each word's place in its file.

  std::shared_ptr<const Places> ranks_ = std::make_shared<Places>();
  std::shared_ptr<const WordSet> slurs_ = std::make_shared<WordSet>();
  std::shared_ptr<const WordSet> vulgar_ = slurs_;
  std::shared_ptr<const WordSet> denied_ = slurs_;
};

inline constexpr int kMostWork = 10'000'000;  // For any setting that limits a search.

// The settings, the learnt values and the vocabulary of one language under one rule set. It never
// changes once it is in use, so threads may share it.
struct Knowledge {
  std::map<std::string, int, std::less<>> settings;  // By dotted name, as in "hard.stuck_penalty".
  LeaveModel leaves;
  Vocabulary vocabulary;
  std::optional<Outlook> outlook{};  // Only for a rule set that has had training of its own.

  Knowledge allowing_vulgar() const {
    return {settings, leaves, vocabulary.allowing_vulgar(), outlook};
  }

  // The value of a setting, or 0 for a name that is not there.
  int setting(std::string_view name) const {
    const auto found = settings.find(name);
    return found == settings.end() ? 0 : found->second;
  }
  // The bounds hold for any bundle, also one whose settings nothing has checked.
  int setting(std::string_view name, int low, int high) const {
    return std::clamp(setting(name), low, high);
  }
};

// The settings that every bundle has. A new one stays out of this list, since older bundles lack
// it.
std::vector<std::string> required_settings();

}  // namespace gridmill::wordgame
