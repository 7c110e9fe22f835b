#include "wordgame/movegen/span_fill.hpp"

#include <bit>

namespace gridmill::wordgame {

void SpanFill::fill(const Span& span) {
  const SubsetGroup& group = rack_.group(span.size, span.length - span.size);
  const Points board_bound = span.bound - group.bound(span.word_factor);
  const Points equity_per_point = kEquityPerPoint * span.word_factor;
  shelf_ = &table_.shelf(span.length);

  // Both sieves set bits. The CPU cannot foresee a branch on their answers, and a store to a place
  // that depends on one keeps it from fetching the filter's next blocks meanwhile.
  SubsetSet promising = 0, spelling = 0;
  for (SubsetSet rest = span.subsets; rest; rest &= rest - 1) {
    const int bit = std::countr_zero(rest);
    const Subset& subset = rack_.subset(span.size, bit);
    const Points bound = board_bound + equity_per_point * subset.points + subset.leave;
    promising |= SubsetSet{shortlist_.wants(bound)} << bit;
  }
  for (; promising; promising &= promising - 1) {
    const int bit = std::countr_zero(promising);
    const Subset& subset = rack_.subset(span.size, bit);
    spelling |= SubsetSet{shelf_->may_spell(span.board_key + subset.key, subset.blanks)} << bit;
  }
  if (spelling == 0) return;

  measure(span);
  for (; spelling; spelling &= spelling - 1) {
    try_subset(rack_.subset(span.size, std::countr_zero(spelling)));
  }
}

void SpanFill::measure(const Span& span) {
  span_ = &span;
  line_ = &position_.line(span.line);
  const Line& line = *line_;
  const Rules& rules = position_.rules();
  for (start_ = span.first; line.has_tile(start_ - 1);) --start_;
  Points points = span.size == kRackSize ? rules.bingo_bonus : 0;
  int size = 0;
  old_letter_ = kNoTile;
  for (int offset = 0; offset < span.length; ++offset) {
    const int place = start_ + offset;
    if (const Tile tile = line.tiles[place]) {
      old_letter_ = letter_of(tile), old_offset_ = offset;
      allowed_[offset] = only(old_letter_);
      points += Points{rules.value(tile)} * span.word_factor;
    } else {
      const auto [letter_factor, word_factor] = line.multipliers[place];
      const int weight = letter_factor * (span.word_factor + line.is_crossed(place) * word_factor);
      gaps_[size] = {place, rack_.slots_for(line.cross_letters[place]), weight};
      ++size;
      allowed_[offset] = line.cross_letters[place];
      points += line.cross_points[place] * word_factor;
    }
  }
  fixed_points_ = points;
  play_.size = span.size;
}

// Bounds the subset by its own tiles, then tries the letters that its blanks could be.
void SpanFill::try_subset(const Subset& subset) {
  const unsigned real_slots = subset.slots & ~rack_.slots_of(kBlank);
  Points bound = fixed_points_ + Points{span_->word_factor} * subset.points;
  std::array<LetterSet, kMostBlanks> blank_letters = {table_.letters(), table_.letters()};
  int blanks_needed = 0;
  for (const Gap& gap : std::span(gaps_).first(span_->size)) {
    if (!(gap.slots & real_slots)) {
      if (blanks_needed == subset.blanks) return;
      blank_letters[blanks_needed++] &= line_->cross_letters[gap.place];
    }
    bound +=
        Points{gap.weight - span_->word_factor} * rack_.highest_value(gap.slots & subset.slots);
  }
  if (!shortlist_.wants(kEquityPerPoint * bound + subset.leave)) return;

  subset_ = &subset;
  const AnagramKey key = span_->board_key + subset.key;
  if (subset.blanks == 0) return look_up(key);
  auto [firsts, seconds] = blank_letters;
  if (subset.blanks == 1) return try_last_blank(key, firsts);
  for (LetterSet rest = firsts; rest; rest &= rest - 1) {
    const auto letter = static_cast<Tile>(std::countr_zero(rest));
    const AnagramKey longer = key + kLetterKeys[letter];
    // A pair that could be taken either way round is taken with its lower letter first.
    const LetterSet done = seconds & only(letter) ? firsts ^ rest : 0;
    if (shelf_->may_spell(longer, 1)) try_last_blank(longer, seconds & ~done);
  }
}

void SpanFill::try_last_blank(AnagramKey key, LetterSet letters) {
  LetterSet spelling = 0;
  for (; letters; letters &= letters - 1) {
    const int letter = std::countr_zero(letters);
    spelling |= LetterSet{shelf_->may_spell(key + kLetterKeys[letter])} << letter;
  }
  for (; spelling; spelling &= spelling - 1) look_up(key + kLetterKeys[std::countr_zero(spelling)]);
}

void SpanFill::look_up(AnagramKey key) {
  // Most anagrams have the old letter in another place, which one fetch can tell.
  const AnagramKey others = key - kLetterKeys[old_letter_];
  if (old_letter_ && !has_marks(shelf_->completions(others), old_letter_, old_offset_)) return;
  shelf_->for_each_candidate(key, [&](const Tile* word) {
    if (fits(word, key)) lay(word, 0, subset_->slots, fixed_points_);
  });
}

bool SpanFill::fits(const Tile* word, AnagramKey key) const {
  LetterSet all_allowed = 1;
  for (int offset = 0; offset < span_->length; ++offset) {
    all_allowed &= allowed_[offset] >> word[offset];
    key -= kLetterKeys[word[offset]];
  }
  return all_allowed && key == 0;
}

// Spells the word from the tiles in `slots`, in every way that blanks allow.
void SpanFill::lay(const Tile* word, int index, unsigned slots, Points score) {
  if (index == play_.size) {
    play_.kept = static_cast<std::uint8_t>(rack_.all_slots() ^ subset_->slots);
    play_.score = score;
    play_.equity = kEquityPerPoint * score + subset_->leave;
    if (shortlist_.wants(play_.equity)) shortlist_.add(play_);
    return;
  }
  const Gap& gap = gaps_[index];
  const Tile letter = word[gap.place - start_];
  for (const Tile tile : {letter, static_cast<Tile>(letter | kBlank)}) {
    const unsigned holding = slots & rack_.slots_of(face_of(tile));
    if (!holding) continue;
    play_.tiles[index] = {line_->square(gap.place), tile};
    lay(word, index + 1, slots ^ (holding & -holding),
        score + Points{gap.weight} * position_.rules().value(tile));
  }
}

}  // namespace gridmill::wordgame
