#include "wordgame/ai/leave_model.hpp"

#include <algorithm>

namespace gridmill::wordgame {

std::int32_t* LeaveModel::term_for(std::span<const Tile> faces) {
  if (faces.empty() || faces.size() > kRackSize || faces[0] == kNoTile) return nullptr;
  const bool are_copies = std::ranges::count(faces, faces[0]) == std::ssize(faces);
  if (are_copies) return &copies[faces[0]][faces.size() - 1];
  if (faces.size() == 2 && faces[0] < faces[1]) return &pairs[faces[0]][faces[1]];
  return nullptr;
}

RackShape::RackShape(const Rack& rack, const LeaveModel& model) {
  packed[0] = vowels[0] = consonants[0] = 0;
  for (int slot = 0; slot < rack.size(); ++slot) {
    const Tile face = rack[slot];
    earlier_copies[slot] = slot > 0 && rack[slot - 1] == face ? earlier_copies[slot - 1] + 1 : 0;
    const unsigned bit = 1u << slot, first_copy = bit >> earlier_copies[slot];
    const bool is_vowel = model.is_vowel[face], is_consonant = !is_vowel && !is_blank(face);
    for (unsigned lower = 0; lower < bit; ++lower) {
      // The sum carries into the first slot of this face that is still free.
      packed[bit + lower] = packed[lower] | (packed[lower] + first_copy);
    }
    add_slot(vowels, slot, is_vowel);
    add_slot(consonants, slot, is_consonant);
  }
}

Leaves LeaveModel::leaves_for(const Rack& rack) const {
  const RackShape shape(rack, *this);
  // These sums are right for packed slots, in which a face's first slot stands for the face.
  Leaves sums, added;
  sums[0] = 0;
  for (int slot = 0; slot < rack.size(); ++slot) {
    const Tile face = rack[slot];
    added[0] = copies[face][shape.earlier_copies[slot]];
    for (int other = 0; other < slot; ++other) {
      const bool are_firsts = shape.earlier_copies[slot] + shape.earlier_copies[other] == 0;
      add_slot(added, other, are_firsts * pairs[rack[other]][face]);
    }
    for (int lower = 0; lower < 1 << slot; ++lower)
      sums[(1 << slot) + lower] = sums[lower] + added[lower];
  }
  Leaves leaves{};
  for (unsigned slots = 1; slots < 1u << rack.size(); ++slots) {
    leaves[slots] =
        sums[shape.packed[slots]] + balance[shape.vowels[slots]][shape.consonants[slots]];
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
