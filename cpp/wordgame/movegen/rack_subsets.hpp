// The different choices of tiles that a rack offers, and the most that each size can earn.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

#include "wordgame/movegen/anagram_table.hpp"
#include "wordgame/movegen/subset_set.hpp"
#include "wordgame/rules/play.hpp"

namespace gridmill::wordgame {

struct Subset {
  AnagramKey key;       // Of the real tiles.
  std::int32_t leave;   // What the rest of the rack is worth.
  std::int16_t points;  // The sum of the tiles' values.
  std::uint8_t slots;
  std::uint8_t blanks;
};

// Subsets of one size.
struct SubsetGroup {
  SubsetSet members = 0;
  std::int32_t best_equity = std::numeric_limits<std::int32_t>::min();
  std::int32_t most_points = 0;

  void raise_to(const Subset& member) {
    best_equity =
        std::max<std::int32_t>(best_equity, kEquityPerPoint * member.points + member.leave);
    most_points = std::max<std::int32_t>(most_points, member.points);
  }

  // No subset's tiles, multiplied by this, are worth more together with its leave.
  Points bound(int word_factor) const {
    return best_equity + kEquityPerPoint * most_points * (word_factor - 1);
  }
};

class RackSubsets {
 public:
  // Without a table, every subset is taken to spell a word.
  void reset(const Rack& rack, const Rules& rules, const Leaves& leaves, const AnagramTable* table);

  const Rack& rack() const { return rack_; }
  unsigned all_slots() const { return (1u << rack_.size()) - 1; }
  unsigned slots_of(Tile face) const { return slots_of_[face]; }
  int highest_value(unsigned slots) const { return highest_value_[slots]; }

  // The slots whose tile can be one of these letters.
  std::uint8_t slots_for(LetterSet letters) const {
    std::uint8_t slots = 0;
    for (int byte = 0; byte < letter_bytes_; ++byte, letters >>= 8)
      slots |= slots_for_[byte][letters & 255];
    return slots;
  }

  const Subset& subset(int size, int bit) const { return subsets_[size & 1][bit]; }

  // The subsets that may make a word: by themselves, or together with some tiles on the board.
  const SubsetGroup& group(int size, int old_tiles) const { return groups_[size][old_tiles > 0]; }

  // At least the subsets that make a word with one more letter, at this offset.
  ByParity<SubsetSet> completed_by(Tile letter, int offset) const {
    const auto [one, other] = marks_for(letter, offset);
    return {marked_[0][one] & marked_[0][other], marked_[1][one] & marked_[1][other]};
  }

 private:
  void index_slots(const Rules& rules);
  void list_subsets(const Rules& rules, const Leaves& leaves);
  void ask(const AnagramTable& table);

  Rack rack_;
  int letter_bytes_ = 0;  // The bytes of a LetterSet that the alphabet needs.
  std::array<std::array<std::uint8_t, 256>, sizeof(LetterSet)> slots_for_{};  // By each of them.
  std::array<std::uint8_t, kFaces> slots_of_{};
  BySlots<std::int16_t> highest_value_{};
  ByParity<std::array<Subset, kSetBits>> subsets_;
  ByParity<std::array<SubsetSet, kSetBits>> marked_{};  // By the number of a mark.
  std::array<std::array<SubsetGroup, 2>, kRackSize + 1> groups_;
};

}  // namespace gridmill::wordgame
