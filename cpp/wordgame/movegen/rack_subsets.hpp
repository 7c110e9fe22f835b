// The different choices of tiles that a rack offers, and the most that each size can earn.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "wordgame/movegen/anagram_table.hpp"
#include "wordgame/rules/play.hpp"

namespace gridmill::wordgame {

struct Subset {
  AnagramKey key;       // Of the real tiles.
  std::int32_t points;  // The sum of the tiles' values.
  std::int32_t leave;   // What the rest of the rack is worth.
  std::uint16_t slots;
  std::uint16_t size;
  std::int32_t blanks;
};

// Subsets of one size.
class SubsetGroup {
 public:
  static constexpr std::size_t kMostSubsets = 35;  // 7 choose 3.

  void clear() { count_ = 0; }
  void add(const Subset& subset);

  bool empty() const { return count_ == 0; }
  std::span<const Subset> subsets() const { return {subsets_.data(), count_}; }

  // No subset's tiles, multiplied by this, are worth more together with its leave.
  Points bound(int word_factor) const {
    return best_equity_ + kEquityPerPoint * most_points_ * (word_factor - 1);
  }

 private:
  std::size_t count_ = 0;
  Points best_equity_ = 0;
  Points most_points_ = 0;
  std::array<Subset, kMostSubsets> subsets_;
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
    unsigned slots = letters ? slots_of_[kBlank] : 0;
    for (int slot = 0; slot < kRackSize; ++slot)
      slots |= ((letters & letter_in_[slot]) != 0) << slot;
    return static_cast<std::uint8_t>(slots);
  }

  // The subsets that may make a word: by themselves, or together with tiles on the board.
  const SubsetGroup& group(int size, bool by_themselves) const {
    return groups_[by_themselves][size];
  }

 private:
  Rack rack_;
  std::array<LetterSet, kRackSize> letter_in_{};  // By slot; none for a blank.
  std::array<std::uint8_t, kFaces> slots_of_{};
  std::array<std::int16_t, 1 << kRackSize> highest_value_{};
  std::array<std::array<SubsetGroup, kRackSize + 1>, 2> groups_;
};

}  // namespace gridmill::wordgame
