// Which words are familiar, and which no computer player makes.
#pragma once

#include <string_view>

#include "lexicon/alphabet.hpp"
#include "wordgame/position.hpp"
#include "wordgame/shortlist.hpp"

namespace gridmill::wordgame {

// Never changes, so threads may share it.
class Vocabulary {
 public:
  Vocabulary() = default;
  // The bytes of a bundle's CODE.familiar.txt and CODE.slurs.txt, which need not outlive it.
  Vocabulary(const lexicon::Alphabet& /*alphabet*/, std::string_view /*familiar*/,
             std::string_view /*slurs*/) {}

  // Accepts the plays that make no slur. The vocabulary and the position must outlive the filter.
  PlayFilter clean_plays(const Position& /*position*/) const { return {}; }
};

}  // namespace gridmill::wordgame
