// The words that the move generator plays.
#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "lexicon/kwg_reader.hpp"
#include "wordgame/movegen/anagram_table.hpp"

namespace gridmill::wordgame {

// A run of letters in one of the graphs, and the letters that can come next.
struct Continuations {
  lexicon::Kwg::Node node = 0;
  LetterSet letters = 0;
  LetterSet word_endings = 0;  // Those of `letters` that complete a word.
};

// Never changes, so threads may share it. The file behind `kwg` must outlive it, and its letters
// must all be in the alphabet of the rules that it is played with.
class Lexicon {
 public:
  // The anagram table makes the search for the best plays faster and changes no result.
  explicit Lexicon(lexicon::Kwg kwg, bool with_anagrams = true);

  const lexicon::Kwg& kwg() const { return kwg_; }
  const AnagramTable* anagrams() const { return anagrams_ ? &*anagrams_ : nullptr; }

  // The DAWG spells a word forwards from its first letter, the GADDAG backwards from any.
  const Continuations& after_first(Tile letter, bool backwards) const {
    return after_first_[backwards][letter];
  }
  Continuations continuations(lexicon::Kwg::Node node) const;

 private:
  lexicon::Kwg kwg_;
  std::array<std::array<Continuations, kBlank>, 2> after_first_;
  std::optional<AnagramTable> anagrams_;
};

}  // namespace gridmill::wordgame
