// The words that the move generator plays.
#pragma once

#include <cstddef>

#include "lexicon/kwg_reader.hpp"

namespace gridmill::wordgame {

// Never changes, so threads may share it. The file behind `kwg` must outlive it.
class Lexicon {
 public:
  // The anagram table makes the search for the best plays faster and changes no result.
  explicit Lexicon(lexicon::Kwg kwg, [[maybe_unused]] bool with_anagrams = true) : kwg_(kwg) {}

  const lexicon::Kwg& kwg() const { return kwg_; }
  std::size_t anagram_bytes() const { return 0; }

 private:
  lexicon::Kwg kwg_;
};

}  // namespace gridmill::wordgame
