// The stretches of the board where a rack might make a word, the most promising first.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "wordgame/movegen/position.hpp"
#include "wordgame/movegen/rack_subsets.hpp"

namespace gridmill::wordgame {

// Bit n stands for line n of a position.
using LineSet = std::uint32_t;
inline constexpr LineSet kAllLines = (1u << Position::kLines) - 1;

// For each empty place of a span, the rack's slots that could fill it. A byte each, so that one
// test covers them all.
class Needs {
 public:
  void add(std::uint8_t slots) { bytes_ = bytes_ << 8 | slots; }

  // Counts back from the place that was added last.
  unsigned slots_from_end(int index) const { return bytes_ >> 8 * index & 0xff; }

  bool each_met_by(unsigned slots) const {
    // Slots take seven bits, so adding 127 sets a byte's top bit unless the byte is zero.
    const std::uint64_t sums = (bytes_ & slots * kOnes) + 127 * kOnes;
    return (~sums & 128 * kOnes) == 0;
  }

 private:
  static constexpr std::uint64_t kOnes = 0x0101010101010101;

  std::uint64_t bytes_ = ~std::uint64_t{0};
};

// The empty places that a play would fill. Every play has exactly one span.
struct Span {
  Points bound;          // No play here has a higher equity.
  AnagramKey board_key;  // Of the old tiles in the main word.
  Needs needs;
  std::int32_t word_factor;
  std::uint8_t line;
  std::uint8_t first;   // The first new tile's place.
  std::uint8_t size;    // The number of new tiles.
  std::uint8_t length;  // Of the main word.
};

class Spans {
 public:
  // Leaves out only spans that cannot hold a play.
  void find(const Position& position, const RackSubsets& rack, LineSet lines);

  std::span<const Span> all() const { return {spans_.data(), count_}; }  // Line by line.

  // Visits spans, roughly from the highest bound down, while `wants(bound)`, which must only grow
  // stricter. A visit may lower its span's bound.
  template <class Wants, class Visit>
  void best_first(Wants wants, Visit visit) {
    for (int band = kBands - 1; band >= 0; --band) {
      for (std::uint16_t index = heads_[band]; index != kNone; index = next_[index]) {
        if (wants(spans_[index].bound)) visit(spans_[index]);
      }
      if (!wants(band * kBandWidth - 1)) return;
    }
  }

 private:
  // Filing spans in bands of equity takes the place of a sort. The outer bands are open-ended.
  static constexpr int kBands = 64;
  static constexpr Points kBandWidth = 256;
  static constexpr int kMostSpans = Position::kLines * kSide * kRackSize;
  static constexpr std::uint16_t kNone = kMostSpans;

  void find_in_line(const Position& position, const RackSubsets& rack, int index);
  void add(const Span& span);

  std::vector<Span> spans_ = std::vector<Span>(kMostSpans);  // Too large for a small stack.
  std::array<std::uint16_t, kMostSpans> next_;               // Links the spans of a band.
  std::array<std::uint16_t, kBands> heads_;
  std::uint16_t count_ = 0;
};

}  // namespace gridmill::wordgame
