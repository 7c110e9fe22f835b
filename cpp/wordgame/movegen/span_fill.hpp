// Finds the plays of one span in the anagram table.
#pragma once

#include <array>

#include "wordgame/movegen/shortlist.hpp"
#include "wordgame/movegen/spans.hpp"

namespace gridmill::wordgame {

class SpanFill {
 public:
  static constexpr int kMostBlanks = 2;

  // The lexicon must have its anagram table, and the rack at most kMostBlanks blanks.
  SpanFill(const Position& position, const RackSubsets& rack, Shortlist& shortlist)
      : position_(position),
        table_(*position.lexicon().anagrams()),
        rack_(rack),
        shortlist_(shortlist) {}

  // Offers the shortlist every play of the span that it might take.
  void fill(const Span& span);

 private:
  // An empty place of the span.
  struct Gap {
    int place;
    unsigned slots;  // The rack's slots that could fill it.
    int weight;      // How many times its tile's value counts, in all words together.
  };

  void measure(const Span& span);
  void try_subset(const Subset& subset);
  void try_last_blank(AnagramKey key, LetterSet letters);
  void look_up(AnagramKey key);
  bool fits(const Tile* word, AnagramKey key) const;
  void lay(const Tile* word, int index, unsigned slots, Points score);

  const Position& position_;
  const AnagramTable& table_;
  const RackSubsets& rack_;
  Shortlist& shortlist_;

  // The span at hand.
  const Span* span_ = nullptr;
  const Line* line_ = nullptr;
  const AnagramShelf* shelf_ = nullptr;
  int start_ = 0;                           // The word's first place.
  Tile old_letter_ = kNoTile;               // One of those on the board, if the word has any,
  int old_offset_ = 0;                      // and where it is in the word.
  Points fixed_points_ = 0;                 // What the old tiles and the bingo bonus bring.
  std::array<LetterSet, kSide> allowed_{};  // For each letter of the word.
  std::array<Gap, kRackSize> gaps_{};

  const Subset* subset_ = nullptr;
  Play play_;
};

}  // namespace gridmill::wordgame
