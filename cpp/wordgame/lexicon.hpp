// The words that the move generator plays.
#pragma once

#include <cstddef>
#include <optional>

#include "lexicon/kwg_reader.hpp"
#include "wordgame/anagram_table.hpp"

namespace gridmill::wordgame {

// Never changes, so threads may share it. The file behind `kwg` must outlive it, and its letters
// must all be in the alphabet of the rules that it is played with.
class Lexicon {
 public:
  // The anagram table makes the search for the best plays faster and changes no result.
  explicit Lexicon(lexicon::Kwg kwg, bool with_anagrams = true) : kwg_(kwg) {
    if (with_anagrams && kwg.word_count() <= kMostAnagramWords) anagrams_.emplace(kwg);
  }

  const lexicon::Kwg& kwg() const { return kwg_; }
  const AnagramTable* anagrams() const { return anagrams_ ? &*anagrams_ : nullptr; }
  std::size_t anagram_bytes() const { return anagrams_ ? anagrams_->bytes() : 0; }

 private:
  // A small graph can spell more words than any memory holds.
  static constexpr std::size_t kMostAnagramWords = 8'000'000;

  lexicon::Kwg kwg_;
  std::optional<AnagramTable> anagrams_;
};

}  // namespace gridmill::wordgame
