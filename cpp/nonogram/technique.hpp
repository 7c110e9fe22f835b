// The five ways in which a person settles cells of one line.
#pragma once

#include "nonogram/line.hpp"

namespace gridmill::nonogram {

// From the simplest to the hardest.
enum class Technique { kExactFit, kFinishedLine, kOverlap, kOutOfReach, kEveryPlacement };
constexpr int kTechniques = 5;

constexpr Bits cell_range(int first, int count) { return later(first_cells(count), first); }

// Where each block starts when all are pushed to one end of the line, and to the other.
struct Extremes {
  std::array<std::uint8_t, kMaxBlocks> first;
  std::array<std::uint8_t, kMaxBlocks> last;

  Bits overlap(int index, int block) const {
    return first_cells(first[index] + block) & ~first_cells(last[index]);
  }
  Bits reach(int index, int block) const {
    return first_cells(last[index] + block) & ~first_cells(first[index]);
  }
};

// Some placement of the clue must fit `known`.
Extremes push_blocks(const Clue& clue, int length, Marks known);

// What each technique proves in a line. It stays valid while new marks come from `certain()`,
// since those rule out no placement.
class Insight {
 public:
  // False if no placement of the clue fits `known`.
  bool study(const Clue& clue, int length, Marks known);

  Marks certain() const { return certain_; }

  // The cells beyond `known` that this technique settles.
  Marks gain(Technique technique, Marks known) const;

  // The simplest technique with a gain. Some certain cell must still be open.
  Technique simplest(Marks known) const;

 private:
  Marks certain_{};
  Bits overlap_ = 0;
  Bits unreached_ = 0;
  int cells_to_fill_ = 0;
  bool exact_fit_ = false;
};

}  // namespace gridmill::nonogram
