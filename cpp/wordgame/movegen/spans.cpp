#include "wordgame/movegen/spans.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace gridmill::wordgame {
namespace {

constexpr unsigned kPastTheEdge = 1u << kSide;

// What a rack can do on each empty place of a line. The points are the most that is possible.
struct Openings {
  Openings(const Line& line, unsigned anchors, const RackSubsets& rack);

  std::array<std::uint8_t, kSide> slots;           // Those that could fill the place,
  std::array<std::uint8_t, kSide> slots_if_first;  // and for an anchor, as a play's first tile.
  std::array<int, kSide> main_points;              // What a letter bonus adds to the main word.
  std::array<int, kSide> cross_points{};
  unsigned closed = kPastTheEdge;  // The places that no tile fits.
  unsigned closed_if_first = 0;
};

Openings::Openings(const Line& line, unsigned anchors, const RackSubsets& rack) {
  slots.fill(static_cast<std::uint8_t>(rack.all_slots()));
  const int highest = rack.highest_value(rack.all_slots());
  for (int place = 0; place < kSide; ++place) {
    main_points[place] = highest * (line.multipliers[place].letter - 1);
  }
  for (; anchors; anchors &= anchors - 1) {
    const int place = std::countr_zero(anchors);
    const LetterSet crossing = line.cross_letters[place];
    const LetterSet extending = crossing & line.extensions[place];
    slots_if_first[place] = rack.slots_for(extending);
    const std::uint8_t any = rack.slots_for(crossing);
    slots[place] = line.occupied >> place & 2 ? slots_if_first[place] : any;
    closed |= !slots[place] << place;
    closed_if_first |= !slots_if_first[place] << place;
    const int value = rack.highest_value(slots[place]);
    const auto [letter, word] = line.multipliers[place];
    main_points[place] = value * (letter - 1);
    cross_points[place] =
        line.is_crossed(place) * (line.cross_points[place] + value * letter) * word;
  }
}

// The first places of a span, with the runs of tiles beside them. The points leave out the new
// tiles' own values in the main word.
struct Stretch {
  AnagramKey board_key = 0;
  int main_points = 0;
  int cross_points = 0;
  int word_factor = 1;
  int size = 0;

  void add_place(const Line& line, const Openings& openings, int place) {
    main_points += openings.main_points[place];
    cross_points += openings.cross_points[place];
    word_factor *= line.multipliers[place].word;
    ++size;
  }
  void add_run(const Line& line, int place) {
    board_key += line.run_keys[place];
    main_points += line.run_points[place];
  }
};

}  // namespace

void Spans::find(const Position& position, const RackSubsets& rack) {
  count_ = 0;
  for (int line = 0; line < Position::kLines; ++line) find_in_line(position, rack, line);
  heads_.fill(kNone);
  for (std::uint16_t index = 0; index < count_; ++index) {
    const Points bound = std::clamp<Points>(spans_[index].bound, 0, (kBands - 1) * kBandWidth);
    next_[index] = std::exchange(heads_[bound / kBandWidth], index);
  }
}

void Spans::find_in_line(const Position& position, const RackSubsets& rack, int index) {
  const Line& line = position.line(index);
  const unsigned anchors = position.anchors(line);
  if (!anchors) return;
  const Openings openings(line, anchors, rack);
  const int most_tiles = rack.rack().size(), bingo_bonus = position.rules().bingo_bonus;
  const unsigned empty = (2 * kPastTheEdge - 1) & ~line.occupied;
  Span* next_span = &spans_[count_];

  // Adds the spans that start on `first`. `stretch` is what they have before their first anchor.
  const auto add_spans = [&](int first, int anchor, Stretch stretch) {
    const int start = std::bit_width(empty & ((1u << first) - 1));
    const unsigned stops = openings.closed & -(1u << anchor);
    const unsigned ends = line.word_ends[start] & (stops ^ (stops - 1));
    const int shortest = std::max(position.fewest_tiles(), 2 - line.lists_single_tile(first));
    // For the spans that have just one old tile.
    const int old_place = start + std::countr_zero((line.occupied | kPastTheEdge / 2) >> start);
    const ByParity<SubsetSet> completed =
        rack.completed_by(letter_of(line.tiles[old_place]), old_place - start);

    stretch.add_run(line, start);
    ByParity<SubsetSet> fitting =
        kSubsetsMeeting[(first == anchor ? openings.slots_if_first : openings.slots)[anchor]];
    int place = anchor;
    // Each new tile moves the word's end to the next empty place.
    for (unsigned ahead = empty & -(2u << anchor); (ahead & ends) && stretch.size < most_tiles;
         ahead &= ahead - 1) {
      for (const int parity : {0, 1})
        fitting[parity] &= kSubsetsMeeting[openings.slots[place]][parity];
      stretch.add_place(line, openings, place);
      stretch.add_run(line, place + 1);
      place = std::countr_zero(ahead);
      const int size = stretch.size, old_tiles = place - start - size;
      const SubsetGroup& group = rack.group(size, old_tiles);
      const SubsetSet subsets =
          group.members & fitting[size & 1] & (completed[size & 1] | -SubsetSet{old_tiles != 1});
      const Points points = Points{stretch.main_points} * stretch.word_factor +
                            stretch.cross_points + (size == kRackSize) * bingo_bonus;
      // It is written in any case, since the CPU cannot foresee whether it counts.
      *next_span = {.bound = kEquityPerPoint * points + group.bound(stretch.word_factor),
                    .board_key = stretch.board_key,
                    .subsets = subsets,
                    .word_factor = stretch.word_factor,
                    .line = static_cast<std::uint8_t>(index),
                    .first = static_cast<std::uint8_t>(first),
                    .size = static_cast<std::uint8_t>(size),
                    .length = static_cast<std::uint8_t>(place - start)};
      next_span += (subsets != 0) & (size >= shortest) & (ends >> place);
    }
  };

  // A span starts on an anchor, or in the free places before one. Those are taken from right to
  // left, so that each adds to the lead of the last.
  unsigned firsts = anchors & ~openings.closed_if_first;
  unsigned reach = anchors & ~openings.closed;
  for (int size = 1; size < most_tiles; ++size) {
    reach = reach >> 1 & empty & ~anchors;
    firsts |= reach;
  }
  Stretch lead;
  while (firsts) {
    const int first = std::bit_width(firsts) - 1;
    firsts ^= 1u << first;
    const int anchor = first + std::countr_zero(anchors >> first);
    if (anchor - first <= 1) lead = {};
    if (first < anchor) lead.add_place(line, openings, first);
    add_spans(first, anchor, lead);
  }
  count_ = static_cast<std::uint16_t>(next_span - spans_.data());
}

}  // namespace gridmill::wordgame
