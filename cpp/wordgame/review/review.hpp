// Reviews a game: rates each move, follows the chances to win, and marks the turning points. Only
// whole numbers take part, so every platform gives the same. See docs/reference/review.md.
#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "common/messages.hpp"
#include "wordgame/review/notation.hpp"

namespace gridmill::wordgame::review {

struct Reviewer {
  const Rules& rules;
  const Lexicon& lexicon;
  const Knowledge& knowledge;
  const Settings& settings;
  const Notation& notation;
  const Messages& messages;

  // A `quick` review rates by equity alone. The other simulates, with deals drawn from `seed`.
  Report review(const RecordedGame& game, bool quick, std::uint64_t seed) const;
};

// The main words of the better plays and the missed bingos, in the alphabet's symbols.
std::set<std::u32string> suggested_words(const Report& report);

}  // namespace gridmill::wordgame::review
