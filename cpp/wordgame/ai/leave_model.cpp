#include "wordgame/ai/leave_model.hpp"

#include <algorithm>
#include <bit>

namespace gridmill::wordgame {

std::int32_t* LeaveModel::term_for(std::span<const Tile> faces) {
  if (faces.empty() || faces.size() > kRackSize || faces[0] == kNoTile) return nullptr;
  const bool are_copies = std::ranges::count(faces, faces[0]) == std::ssize(faces);
  if (are_copies) return &copies[faces[0]][faces.size() - 1];
  if (faces.size() == 2 && faces[0] < faces[1]) return &pairs[faces[0]][faces[1]];
  return nullptr;
}

Leaves LeaveModel::leaves_for(const Rack& rack) const {
  Leaves leaves{};
  std::array<std::uint8_t, 1 << kRackSize> vowels{}, consonants{};
  // For each choice of slots, the first slot of each face in it.
  std::array<std::uint8_t, 1 << kRackSize> firsts{}, last_face_copies{};
  for (int slot = 0; slot < rack.size(); ++slot) {
    const Tile face = rack[slot];
    const unsigned bit = 1u << slot;
    const int new_vowels = is_vowel[face] ? 1 : 0;
    const int new_consonants = is_vowel[face] || is_blank(face) ? 0 : 1;
    for (unsigned lower = 0; lower < bit; ++lower) {
      // A rack is sorted, so any twins of this tile are the last of the lower slots.
      const bool has_twin = lower && rack[std::bit_width(lower) - 1] == face;
      const int held = has_twin ? last_face_copies[lower] : 0;
      std::int32_t value = leaves[lower] + copies[face][held];
      for (unsigned rest = has_twin ? 0 : firsts[lower]; rest; rest &= rest - 1) {
        value += pairs[rack[std::countr_zero(rest)]][face];
      }
      const unsigned slots = lower | bit;
      leaves[slots] = value;
      last_face_copies[slots] = held + 1;
      firsts[slots] = firsts[lower] | (has_twin ? 0 : bit);
      vowels[slots] = vowels[lower] + new_vowels;
      consonants[slots] = consonants[lower] + new_consonants;
    }
  }
  for (unsigned slots = 1; slots < 1u << rack.size(); ++slots) {
    leaves[slots] += balance[vowels[slots]][consonants[slots]];
  }
  return leaves;
}

Rack tiles_in(const Rack& rack, unsigned slots) {
  Rack tiles;
  for (int slot = 0; slot < rack.size(); ++slot) {
    if (slots >> slot & 1) tiles.add(rack[slot]);
  }
  return tiles;
}

}  // namespace gridmill::wordgame
