// Which words are familiar, and which no computer player makes.
#pragma once

#include <optional>
#include <string_view>
#include <unordered_map>

#include "lexicon/alphabet.hpp"
#include "wordgame/movegen/shortlist.hpp"
#include "wordgame/movegen/words.hpp"

namespace gridmill::wordgame {

// Never changes, so threads may share it.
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

}  // namespace gridmill::wordgame
