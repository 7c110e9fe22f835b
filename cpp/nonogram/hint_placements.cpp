#include "nonogram/hint_placements.hpp"

#include "nonogram/technique.hpp"

namespace gridmill::nonogram {

Placements::Placements(const Clue& clue, int length, Marks known)
    : clue_(clue), length_(length), known_(known), ways_(clue.count + 1) {
  for (int cell = 0; cell <= length + 1; ++cell) {
    ways_[clue.count][cell] = earlier(known.filled, cell) == 0;
  }
  for (int index = clue.count - 1; index >= 0; --index) {
    for (int cell = length - 1; cell >= 0; --cell) {
      const std::uint64_t starting_later = known.filled & bit(cell) ? 0 : ways_[index][cell + 1];
      ways_[index][cell] = ways_starting_at(index, cell) + starting_later;
    }
  }
}

std::uint64_t Placements::ways_starting_at(int index, int cell) const {
  const int block = clue_.lengths[index];
  const int end = cell + block;
  const bool fits = end <= length_ && !(known_.empty & cell_range(cell, block)) &&
                    !(known_.filled & cell_range(end, 1));
  return fits ? ways_[index + 1][end + 1] : 0;
}

Bits Placements::at(std::uint64_t number) const {
  Bits filled = 0;
  for (int index = 0, cell = 0; index < clue_.count && cell < length_; ++cell) {
    if (const std::uint64_t here = ways_starting_at(index, cell); number >= here) {
      number -= here;
    } else {
      filled |= cell_range(cell, clue_.lengths[index]);
      cell += clue_.lengths[index++];
    }
  }
  return filled;
}

}  // namespace gridmill::nonogram
