// Sets of a rack's subsets, so that one operation tests them all.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "wordgame/rules/tiles.hpp"

namespace gridmill::wordgame {

// A set holds subsets of even sizes, or of odd sizes: there are 64 of each. A subset's bit is the
// mask of its first six slots, as the parity tells whether it has the seventh.
using SubsetSet = std::uint64_t;
inline constexpr int kSetBits = 64;
static_assert(2 * kSetBits == 1 << kRackSize);

template <class Value>
using ByParity = std::array<Value, 2>;

inline constexpr auto kSlotsOfBit = [] {
  ByParity<std::array<std::uint8_t, kSetBits>> found{};
  for (unsigned slots = 0; slots < 1 << kRackSize; ++slots) {
    found[std::popcount(slots) % 2][slots % kSetBits] = static_cast<std::uint8_t>(slots);
  }
  return found;
}();

inline constexpr auto kSubsetsOfSize = [] {
  std::array<SubsetSet, kRackSize + 1> sets{};
  for (unsigned slots = 0; slots < 1 << kRackSize; ++slots) {
    sets[std::popcount(slots)] |= SubsetSet{1} << slots % kSetBits;
  }
  return sets;
}();

// By a mask of slots: the subsets that have at least one of them.
inline constexpr auto kSubsetsMeeting = [] {
  std::array<ByParity<SubsetSet>, 1 << kRackSize> sets{};
  for (unsigned slots = 0; slots < 1 << kRackSize; ++slots) {
    for (unsigned rest = slots; rest; rest &= rest - 1) {
      sets[rest & -rest][std::popcount(slots) % 2] |= SubsetSet{1} << slots % kSetBits;
    }
  }
  for (unsigned slots = 1; slots < 1 << kRackSize; ++slots) {
    const auto lowest = sets[slots & -slots], others = sets[slots & (slots - 1)];
    sets[slots] = {lowest[0] | others[0], lowest[1] | others[1]};
  }
  return sets;
}();

}  // namespace gridmill::wordgame
