// What the tiles kept on a rack are worth, as a sum of a few terms. See docs/reference/ai.md.
// Terms for three tiles, or for the stage of the game, win no more games, so there are none.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "wordgame/rules/tiles.hpp"

namespace gridmill::wordgame {

// The terms that add up to the value of a leave, in hundredths of a point. Keeping nothing is worth
// 0.
struct LeaveModel {
  static constexpr std::int32_t kMostTerm = 100'000;

  // By face: what its first copy adds, its second, and so on.
  std::array<std::array<std::int32_t, kRackSize>, kFaces> copies{};
  // For two different faces, the earlier first: what holding both adds.
  std::array<std::array<std::int32_t, kFaces>, kFaces> pairs{};
  // By the number of vowels, then of consonants. A blank is neither.
  std::array<std::array<std::int32_t, kRackSize + 1>, kRackSize + 1> balance{};
  std::array<bool, kFaces> is_vowel{};

  // Where the term for these tiles is kept. Null unless they are copies of one face, or two faces
  // in tile order.
  std::int32_t* term_for(std::span<const Tile> faces);

  Leaves leaves_for(const Rack& rack) const;
  std::int32_t value_of(const Rack& kept) const { return leaves_for(kept)[(1 << kept.size()) - 1]; }
};

// What the terms need to know of each choice of a rack's slots.
struct RackShape {
  RackShape(const Rack& rack, const LeaveModel& model);

  std::array<int, kRackSize> earlier_copies;  // By slot.
  BySlots<std::uint8_t> packed;  // The same tiles, with equal ones in their lowest slots.
  BySlots<std::uint8_t> vowels;
  BySlots<std::uint8_t> consonants;
};

// The tiles in these slots of the rack.
Rack tiles_in(const Rack& rack, unsigned slots);

}  // namespace gridmill::wordgame
