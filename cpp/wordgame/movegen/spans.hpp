// The stretches of the board where a rack might make a word, the most promising first.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "wordgame/movegen/position.hpp"
#include "wordgame/movegen/rack_subsets.hpp"

namespace gridmill::wordgame {

// The empty places that a play would fill. Every play has exactly one span.
struct Span {
  Points bound;          // No play here has a higher equity.
  AnagramKey board_key;  // Of the old tiles in the main word.
  SubsetSet subsets;     // Those that might fill it.
  std::int32_t word_factor;
  std::uint8_t line;
  std::uint8_t first;   // The first new tile's place.
  std::uint8_t size;    // The number of new tiles.
  std::uint8_t length;  // Of the main word.
};

class Spans {
 public:
  // Leaves out only spans that cannot hold a play.
  void find(const Position& position, const RackSubsets& rack);

  // Visits spans, roughly from the highest bound down, while `wants(bound)`, which must only grow
  // stricter.
  template <class Wants, class Visit>
  void best_first(Wants wants, Visit visit) const {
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

  std::vector<Span> spans_ = std::vector<Span>(kMostSpans);  // Too large for a small stack.
  std::array<std::uint16_t, kMostSpans> next_;               // Links the spans of a band.
  std::array<std::uint16_t, kBands> heads_;
  std::uint16_t count_ = 0;
};

}  // namespace gridmill::wordgame
