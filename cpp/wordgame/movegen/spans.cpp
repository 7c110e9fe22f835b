#include "wordgame/movegen/spans.hpp"

#include <algorithm>
#include <bit>

namespace gridmill::wordgame {
namespace {

// What filling some empty places brings, the runs of tiles beside them included. The points are the
// most that is possible, without the new tiles' own values in the main word.
struct Gain {
  AnagramKey board_key = 0;
  int main_points = 0;
  int cross_points = 0;
  int length = 0;

  void operator+=(const Gain& other) {
    board_key += other.board_key;
    main_points += other.main_points;
    cross_points += other.cross_points;
    length += other.length;
  }
};

// The rack's slots that could fill an empty place.
struct Opening {
  std::uint8_t slots;
  std::uint8_t slots_if_first;
};

// One empty place of a line.
struct Step {
  Gain gain;           // With the run that follows.
  Gain gain_if_first;  // With the runs on both sides.
  Opening opening;
  int place;
};

Opening opening_at(const Line& line, int place, unsigned anchors, const RackSubsets& rack) {
  if (!(anchors >> place & 1)) {
    const auto all = static_cast<std::uint8_t>(rack.all_slots());
    return {all, all};
  }
  const std::uint8_t crossing = rack.slots_for(line.cross_letters[place]);
  if (line.extensions[place] == kAnyLetter) return {crossing, crossing};
  const std::uint8_t extending = rack.slots_for(line.cross_letters[place] & line.extensions[place]);
  return {line.has_tile(place + 1) ? extending : crossing, extending};
}

Gain gain_of_tile(const Line& line, int place, int value) {
  const Multiplier multiplier = line.multipliers[place];
  const int cross_word = (line.cross_points[place] + value * multiplier.letter) * multiplier.word;
  return {0, value * (multiplier.letter - 1), line.is_crossed(place) * cross_word, 1};
}

Gain gain_of_run(const Line& line, const Rules& rules, int place) {
  Gain gain;
  for (; line.has_tile(place); ++place) {
    gain += {kLetterKeys[letter_of(line.tiles[place])], rules.value(line.tiles[place]), 0, 1};
  }
  return gain;
}

}  // namespace

void Spans::find(const Position& position, const RackSubsets& rack, LineSet lines) {
  count_ = 0;
  heads_.fill(kNone);
  for (; lines; lines &= lines - 1) find_in_line(position, rack, std::countr_zero(lines));
}

void Spans::find_in_line(const Position& position, const RackSubsets& rack, int index) {
  const Line& line = position.line(index);
  const Rules& rules = position.rules();
  const unsigned anchors = position.anchors(line);
  if (!anchors) return;

  std::array<Step, kSide> steps;
  int step_count = 0;
  Gain run = gain_of_run(line, rules, 0);
  for (int place = run.length; place < kSide; place += 1 + run.length) {
    const Opening opening = opening_at(line, place, anchors, rack);
    Step& step = steps[step_count++];
    step.place = place;
    step.opening = opening;
    step.gain = gain_of_tile(line, place, rack.highest_value(opening.slots));
    step.gain_if_first = gain_of_tile(line, place, rack.highest_value(opening.slots_if_first));
    step.gain_if_first += run;
    run = gain_of_run(line, rules, place + 1);
    step.gain += run;
    step.gain_if_first += run;
  }

  const int most_tiles = rack.rack().size(), fewest_tiles = position.fewest_tiles();
  int to_anchor = kSide;  // The number of tiles that it takes to reach an anchor.
  int room = 0;           // The number of places up to one that no tile fits.
  for (int first = step_count - 1; first >= 0; --first) {
    const int place = steps[first].place;
    const Opening opening = steps[first].opening;
    const int longest = std::min(room + 1, most_tiles);
    room = opening.slots ? room + 1 : 0;
    to_anchor = anchors >> place & 1 ? 1 : to_anchor + 1;
    const int shortest = std::max({to_anchor, fewest_tiles, line.lists_single_tile(place) ? 1 : 2});
    if (!opening.slots_if_first || shortest > longest) continue;

    Gain gain = steps[first].gain_if_first;
    int word_factor = line.multipliers[place].word;
    Needs needs;
    needs.add(opening.slots_if_first);
    for (int size = 1;; ++size) {
      const SubsetGroup& group = rack.group(size, gain.length == size);
      if (size >= shortest && !group.empty()) {
        const Points points = Points{gain.main_points} * word_factor + gain.cross_points +
                              (size == kRackSize ? rules.bingo_bonus : 0);
        add({.bound = kEquityPerPoint * points + group.bound(word_factor),
             .board_key = gain.board_key,
             .needs = needs,
             .word_factor = word_factor,
             .line = static_cast<std::uint8_t>(index),
             .first = static_cast<std::uint8_t>(place),
             .size = static_cast<std::uint8_t>(size),
             .length = static_cast<std::uint8_t>(gain.length)});
      }
      if (size == longest) break;
      const Step& step = steps[first + size];
      gain += step.gain;
      needs.add(step.opening.slots);
      word_factor *= line.multipliers[step.place].word;
    }
  }
}

void Spans::add(const Span& span) {
  const auto band = std::clamp<Points>(span.bound, 0, (kBands - 1) * kBandWidth) / kBandWidth;
  spans_[count_] = span;
  next_[count_] = heads_[band];
  heads_[band] = count_++;
}

}  // namespace gridmill::wordgame
