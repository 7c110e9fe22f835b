#include "wordgame/spans.hpp"

#include <algorithm>
#include <bit>

namespace gridmill::wordgame {
namespace {

// The most that a tile on an empty place can add to a play, beyond its own value.
struct Gain {
  int main_points;   // From a letter bonus, and from the run of tiles that follows.
  int cross_points;  // The whole cross-word.
};

// One empty place of a line.
struct Step {
  Gain gain;
  Gain gain_if_first;  // This includes the run of tiles before the place.
  int word_factor;
  std::uint8_t place;
  bool fits;
  bool fits_first;
  bool is_anchor;
  bool after_run;
  bool before_run;
};

Gain gain_of(const Line& line, int place, int value, int run_points) {
  const Multiplier multiplier = line.multipliers[place];
  const int cross_word = (line.cross_points[place] + value * multiplier.letter) * multiplier.word;
  return {value * (multiplier.letter - 1) + run_points, line.is_crossed(place) ? cross_word : 0};
}

int run_points(const Line& line, const Rules& rules, int place, int step) {
  int points = 0;
  while (line.has_tile(place += step)) points += rules.value(line.tiles[place]);
  return points;
}

}  // namespace

void Spans::find(const Position& position, const RackSubsets& rack) {
  count_ = 0;
  heads_.fill(kNone);
  for (int index = 0; index < Position::kLines; ++index) find_in_line(position, rack, index);
}

void Spans::find_in_line(const Position& position, const RackSubsets& rack, int index) {
  const Line& line = position.line(index);
  const Rules& rules = position.rules();
  const unsigned anchors = position.anchors(line);
  if (!anchors) return;

  std::array<Step, kSide> steps;
  int step_count = 0;
  for (unsigned rest = ~line.occupied & ((1u << kSide) - 1); rest; rest &= rest - 1) {
    const int place = std::countr_zero(rest);
    Step& step = steps[step_count++];
    step.place = static_cast<std::uint8_t>(place);
    step.word_factor = line.multipliers[place].word;
    step.is_anchor = anchors >> place & 1;
    step.after_run = line.has_tile(place - 1);
    step.before_run = line.has_tile(place + 1);
    unsigned slots = rack.all_slots(), slots_if_first = slots;
    if (step.is_anchor) {
      const LetterSet crossing = line.cross_letters[place];
      slots = slots_if_first = rack.slots_for(crossing & line.extensions[place]);
      if (step.after_run && !step.before_run) slots = rack.slots_for(crossing);
      const int after = run_points(line, rules, place, 1);
      const int before = run_points(line, rules, place, -1);
      step.gain = gain_of(line, place, rack.highest_value(slots), after);
      step.gain_if_first = gain_of(line, place, rack.highest_value(slots_if_first), before + after);
    } else {
      step.gain = step.gain_if_first = gain_of(line, place, rack.highest_value(slots), 0);
    }
    step.fits = slots;
    step.fits_first = slots_if_first;
    openings_[index][place] = {static_cast<std::uint8_t>(slots),
                               static_cast<std::uint8_t>(slots_if_first)};
  }

  const int most_tiles = rack.rack().size(), fewest_tiles = position.fewest_tiles();
  int to_anchor = kSide;  // The number of tiles that it takes to reach an anchor.
  int room = 0;           // The number of places up to one that no tile fits.
  for (int first = step_count - 1; first >= 0; --first) {
    const Step& start = steps[first];
    const int longest = std::min(room + 1, most_tiles);
    room = start.fits ? room + 1 : 0;
    to_anchor = start.is_anchor ? 1 : to_anchor + 1;
    int shortest = std::max(to_anchor, fewest_tiles);
    if (!start.fits_first || shortest > longest) continue;
    if (shortest == 1 && !line.lists_single_tile(start.place)) shortest = 2;

    Gain gain = start.gain_if_first;
    int word_factor = start.word_factor;
    bool by_themselves = !start.after_run && !start.before_run;
    for (int size = 1;; ++size) {
      const SubsetGroup& group = rack.group(size, by_themselves);
      if (size >= shortest && !group.empty()) {
        const Points points = Points{gain.main_points} * word_factor + gain.cross_points +
                              (size == kRackSize ? rules.bingo_bonus : 0);
        add({kEquityPerPoint * points + group.bound(word_factor), static_cast<std::uint8_t>(index),
             start.place, static_cast<std::uint8_t>(size)});
      }
      if (size == longest) break;
      const Step& step = steps[first + size];
      gain.main_points += step.gain.main_points;
      gain.cross_points += step.gain.cross_points;
      word_factor *= step.word_factor;
      by_themselves &= !step.before_run;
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
