#include "wordgame/ai/human.hpp"

#include <algorithm>
#include <string>

#include "common/rng.hpp"
#include "wordgame/ai/hard.hpp"

namespace gridmill::wordgame {

Human::Human(const Knowledge& knowledge, std::string_view level) : knowledge_(knowledge) {
  const auto setting = [&](const char* key) {
    return knowledge.setting(std::string(level) + '.' + key);
  };
  words_ = setting("words");
  short_length_ = setting("short_length");
  short_words_ = setting("short_words");
  unranked_span_ = setting("unranked_span");
  long_tiles_ = setting("long_tiles");
  long_percent_ = setting("long_percent");
  bingo_percent_ = setting("bingo_percent");
  leave_percent_ = std::clamp(setting("leave_percent"), 0, 100);
}

Move Human::choose(const View& view, const Position& position, std::uint64_t seed) {
  const Rules& rules = position.rules();
  Leaves leaves = leaves_in(knowledge_, rules, view);
  for (auto& value : leaves) {
    value = static_cast<std::int32_t>(Points{value} * leave_percent_ / 100);
  }
  const auto play = generator_.best(position, view.rack, leaves, [&](const Play& found) {
    return spots(position, found, seed) &&
           every_word(position, found, [this](const Spelling& word) { return knows(word); });
  });
  // An exchange may be the better opening, but to a person it looks like a fault.
  if (play && position.empty()) return *play;
  if (may_exchange(knowledge_, rules, view, play.has_value(), seed)) {
    if (const auto swap = better_exchange(rules, view, leaves, play)) return swap->exchange;
  }
  if (play) return *play;
  return try_tiles(view, position, leaves);
}

bool Human::knows(const Spelling& word) const {
  const Vocabulary& vocabulary = knowledge_.vocabulary;
  const int length = static_cast<int>(word.size());
  const int limit = length <= short_length_ ? short_words_ : words_;
  if (vocabulary.is_ranked()) {
    return vocabulary.rank(word).value_or(limit) < limit && !vocabulary.avoids(word);
  }
  const auto span =
      static_cast<std::uint32_t>(Points{unranked_span_} * (length - 1) * (length - 1));
  return Points{Rng(0, "word-rank", word_key(word)).below(span)} < limit &&
         !vocabulary.avoids(word);
}

bool Human::spots(const Position& position, const Play& play, std::uint64_t seed) const {
  if (play.size < std::clamp(long_tiles_, 2, kRackSize)) return true;
  const Spelling word = run_through(position, play, play.tiles[0], runs_down(play));
  const auto roll = static_cast<int>(Rng(seed, "spot", word_key(word)).below(100));
  return roll < (play.size == kRackSize ? bingo_percent_ : long_percent_);
}

// Someone who knows no word that fits tries one tile, then two, until the game accepts a play.
Move Human::try_tiles(const View& view, const Position& position, const Leaves& leaves) {
  const PlayFilter is_clean = knowledge_.vocabulary.clean_plays(position);
  for (int tiles = 1; tiles <= view.rack.size(); ++tiles) {
    const auto play = generator_.best(position, view.rack, leaves, [&](const Play& found) {
      return found.size == tiles && (!is_clean || is_clean(found));
    });
    if (play) return *play;
  }
  return Pass{};
}

}  // namespace gridmill::wordgame
