#include "wordgame/span_fill.hpp"

#include <bit>

namespace gridmill::wordgame {

void SpanFill::fill(const Span& span) {
  measure(span);
  const SubsetGroup& group = rack_.group(span.size, length_ == span.size);
  const Points board_bound = span.bound - group.bound(word_factor_);
  const Points equity_per_point = kEquityPerPoint * word_factor_;
  for (const Subset& subset : group.subsets()) {
    if (!shortlist_.wants(board_bound + equity_per_point * subset.points + subset.leave)) continue;
    const AnagramKey key = board_key_ + subset.key;
    if (subset.blanks == 0 && !shelf_->may_spell(key)) continue;
    if (subset.blanks == 1 && !shelf_->may_spell_with_one_more(key)) continue;
    try_subset(subset);
  }
}

void SpanFill::measure(const Span& span) {
  const Line& line = position_.line(span.line);
  const Rules& rules = position_.rules();
  int start = span.first;
  while (line.has_tile(start - 1)) --start;
  int place = start, size = 0, word_factor = 1, main_points = 0, cross_points = 0;
  AnagramKey key = 0;
  for (; size < span.size || line.has_tile(place); ++place) {
    if (const Tile tile = line.tiles[place]) {
      key += kLetterKeys[letter_of(tile)];
      main_points += rules.value(tile);
    } else {
      gaps_[size++].place = place;
      word_factor *= line.multipliers[place].word;
      cross_points += line.cross_points[place] * line.multipliers[place].word;
    }
  }
  for (Gap& gap : std::span(gaps_).first(span.size)) {
    const Multiplier multiplier = line.multipliers[gap.place];
    gap.slots = spans_.slots_for(span, gap.place);
    gap.weight = multiplier.letter * (word_factor + line.is_crossed(gap.place) * multiplier.word);
  }
  line_ = &line;
  start_ = start;
  length_ = place - start;
  shelf_ = &table_.shelf(length_);
  word_factor_ = word_factor;
  board_key_ = key;
  fixed_points_ = Points{main_points} * word_factor + cross_points +
                  (size == kRackSize ? rules.bingo_bonus : 0);
  play_.size = span.size;
}

// Bounds the subset by its own tiles, then tries the letters that its blanks could be.
void SpanFill::try_subset(const Subset& subset) {
  const unsigned real_slots = subset.slots & ~rack_.slots_of(kBlank);
  Points bound = fixed_points_ + Points{word_factor_} * subset.points;
  std::array<LetterSet, kMostBlanks> blank_letters = {table_.letters(), table_.letters()};
  int blanks_needed = 0;
  for (const Gap& gap : std::span(gaps_).first(subset.size)) {
    if (!(gap.slots & real_slots)) {
      if (blanks_needed == subset.blanks) return;
      blank_letters[blanks_needed++] &= line_->cross_letters[gap.place];
    }
    bound += Points{gap.weight - word_factor_} * rack_.highest_value(gap.slots & subset.slots);
  }
  if (!shortlist_.wants(kEquityPerPoint * bound + subset.leave)) return;

  subset_ = &subset;
  const AnagramKey key = board_key_ + subset.key;
  if (subset.blanks == 0) return look_up(key);
  auto [firsts, seconds] = blank_letters;
  if (subset.blanks == 1) return try_last_blank(key, firsts);
  for (LetterSet rest = firsts; rest; rest &= rest - 1) {
    const auto letter = static_cast<Tile>(std::countr_zero(rest));
    const AnagramKey longer = key + kLetterKeys[letter];
    // A pair that could be taken either way round is taken with its lower letter first.
    const LetterSet done = seconds & only(letter) ? firsts ^ rest : 0;
    if (shelf_->may_spell_with_one_more(longer)) try_last_blank(longer, seconds & ~done);
  }
}

void SpanFill::try_last_blank(AnagramKey key, LetterSet letters) {
  for (; letters; letters &= letters - 1) {
    const AnagramKey whole = key + kLetterKeys[std::countr_zero(letters)];
    if (shelf_->may_spell(whole)) look_up(whole);
  }
}

void SpanFill::look_up(AnagramKey key) {
  shelf_->for_each_candidate(key, [&](const Tile* word) {
    if (fits(word, key)) lay(word, 0, subset_->slots, fixed_points_);
  });
}

bool SpanFill::fits(const Tile* word, AnagramKey key) const {
  for (int offset = 0; offset < length_; ++offset) {
    const Tile old = line_->tiles[start_ + offset];
    const LetterSet allowed = old ? only(letter_of(old)) : line_->cross_letters[start_ + offset];
    if (!(allowed & only(word[offset]))) return false;
    key -= kLetterKeys[word[offset]];
  }
  return key == 0;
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
