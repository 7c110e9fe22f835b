// Words that are named by a list, whichever dictionary has them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "lexicon/alphabet.hpp"

namespace gridmill::wordgame {

// A word's letters as tiles, one a byte, with no mark for a blank.
using Spelling = std::string;

// Turns the words of a bundle's lists, which are in UTF-8, into tiles.
class Speller {
 public:
  explicit Speller(const lexicon::Alphabet& alphabet);

  // Nothing if the text holds more than the alphabet's letters.
  std::optional<Spelling> spell(std::string_view text) const;

 private:
  std::vector<std::string> letters_;  // In tile order.
};

// The parts of a list that white space sets apart.
std::vector<std::string_view> entries_of(std::string_view list);

// The twin of `WordSet` in wordgame/word_set.py, which describes the entries.
class WordSet {
 public:
  WordSet() = default;
  // Leaves out the entries that `alphabet` cannot spell.
  WordSet(const lexicon::Alphabet& alphabet, std::string_view list);

  bool empty() const { return covered_.words.empty() && covered_.parts.empty(); }
  bool contains(const Spelling& word) const {
    if (covered_.words.contains(word)) return true;
    return covered_.has_part_of(word) && !spared_.words.contains(word) &&
           !spared_.has_part_of(word);
  }

 private:
  struct Part {
    Spelling letters;
    bool may_follow = false;  // Whether other letters may stand before it.
    bool may_lead = false;
  };
  struct Entries {
    std::unordered_set<Spelling> words;
    std::vector<Part> parts;

    bool has_part_of(std::string_view word) const;
  };

  Entries covered_, spared_;
};

}  // namespace gridmill::wordgame
