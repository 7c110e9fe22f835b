#include "wordgame/movegen/rack_subsets.hpp"

#include <algorithm>
#include <bit>

namespace gridmill::wordgame {
namespace {

// Swaps bit m of row n with bit n of row m, by swapping ever smaller squares of bits.
template <int kWidth = kSetBits / 2>
void transpose(std::array<std::uint64_t, kSetBits>& rows) {
  constexpr std::uint64_t kLowHalves = ~std::uint64_t{0} / ((std::uint64_t{1} << kWidth) + 1);
  for (int top = 0; top < kSetBits; top += 2 * kWidth) {
    for (int row = top; row < top + kWidth; ++row) {
      const std::uint64_t differing = (rows[row] >> kWidth ^ rows[row + kWidth]) & kLowHalves;
      rows[row] ^= differing << kWidth;
      rows[row + kWidth] ^= differing;
    }
  }
  if constexpr (kWidth > 1) transpose<kWidth / 2>(rows);
}

}  // namespace

void RackSubsets::reset(const Rack& rack, const Rules& rules, const Leaves& leaves,
                        const AnagramTable* table) {
  rack_ = rack;
  index_slots(rules);
  list_subsets(rules, leaves);
  if (table) {
    ask(*table);
  } else {
    for (auto& marked : marked_) marked.fill(~SubsetSet{0});
  }
}

void RackSubsets::index_slots(const Rules& rules) {
  slots_of_.fill(0);
  for (int slot = 0; slot < rack_.size(); ++slot) {
    const auto value = static_cast<std::int16_t>(rules.value(rack_[slot]));
    const int bit = 1 << slot;
    slots_of_[rack_[slot]] |= bit;
    for (int lower = 0; lower < bit; ++lower) {
      highest_value_[bit + lower] = std::max(highest_value_[lower], value);
    }
  }
  letter_bytes_ = rules.letters / 8 + 1;
  for (int byte = 0; byte < letter_bytes_; ++byte) {
    auto& slots = slots_for_[byte];
    for (int index = 0; index < 8; ++index) {
      const std::uint8_t own = slots_of_[8 * byte + index] | slots_of_[kBlank];
      const int bit = 1 << index;
      for (int lower = 0; lower < bit; ++lower) slots[bit + lower] = slots[lower] | own;
    }
  }
}

void RackSubsets::list_subsets(const Rules& rules, const Leaves& leaves) {
  BySlots<AnagramKey> keys;
  BySlots<std::int16_t> points;
  BySlots<std::uint8_t> blanks;
  keys[0] = points[0] = blanks[0] = 0;
  ByParity<SubsetSet> left_out = kSubsetsMeeting[(1 << kRackSize) - 1 - all_slots()];
  for (int slot = 0; slot < rack_.size(); ++slot) {
    const Tile face = rack_[slot];
    add_slot(keys, slot, kLetterKeys[letter_of(face)]);
    add_slot(points, slot, rules.value(face));
    add_slot(blanks, slot, is_blank(face));
    // A repeated tile joins only the subsets that hold its twin, so no choice is listed twice.
    if (slot == 0 || rack_[slot - 1] != face) continue;
    for (const int parity : {0, 1}) {
      left_out[parity] |=
          kSubsetsMeeting[1 << slot][parity] & ~kSubsetsMeeting[1 << (slot - 1)][parity];
    }
  }
  for (int size = 1; size <= rack_.size(); ++size) {
    SubsetGroup all{.members = kSubsetsOfSize[size] & ~left_out[size % 2]};
    for (SubsetSet rest = all.members; rest; rest &= rest - 1) {
      const int bit = std::countr_zero(rest);
      const std::uint8_t slots = kSlotsOfBit[size % 2][bit];
      all.raise_to(subsets_[size % 2][bit] = {keys[slots], leaves[all_slots() ^ slots],
                                              points[slots], slots, blanks[slots]});
    }
    groups_[size] = {all, all};
  }
}

void RackSubsets::ask(const AnagramTable& table) {
  // All questions come first, so that the CPU can fetch their answers side by side.
  std::array<SubsetSet, kRackSize + 1> words{};
  for (int size = 1; size <= rack_.size(); ++size) {
    const AnagramShelf &shelf = table.shelf(size), &longer = table.shelf(size + 1);
    SubsetSet spelling = 0;
    for (SubsetSet rest = group(size, 1).members; rest; rest &= rest - 1) {
      const int bit = std::countr_zero(rest);
      const Subset& own = subset(size, bit);
      spelling |= SubsetSet{shelf.may_spell(own.key, own.blanks)} << bit;
      marked_[size % 2][bit] = own.blanks ? kAllMarks : longer.completions(own.key);
    }
    words[size] = spelling;
  }
  for (int size = 1; size <= rack_.size(); ++size) {
    SubsetGroup alone{.members = words[size]};
    for (SubsetSet rest = alone.members; rest; rest &= rest - 1) {
      alone.raise_to(subset(size, std::countr_zero(rest)));
    }
    groups_[size][0] = alone;
  }
  for (auto& rows : marked_) transpose(rows);
}

}  // namespace gridmill::wordgame
