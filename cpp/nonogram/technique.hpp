// The five ways in which a person settles cells of one line. Each gives the mirrored answer for a
// mirrored line, on which the grader relies.
#pragma once

#include "nonogram/line.hpp"

namespace gridmill::nonogram {

// From the simplest to the hardest.
enum class Technique { kExactFit, kFinishedLine, kOverlap, kOutOfReach, kEveryPlacement };
constexpr int kTechniques = 5;

constexpr Bits cell_range(int first, int count) { return later(first_cells(count), first); }

// The unbroken stretch of `cells` that holds `cell`.
constexpr Bits stretch_around(Bits cells, int cell) {
  const int first = kMaxSide - std::countl_zero(~cells & first_cells(cell));
  return cell_range(first, std::countr_one(cells >> first));
}

// The cells of a line of `length` that lie right next to `cells`.
constexpr Bits beside(Bits cells, int length) {
  return (cells << 1 | cells >> 1) & ~cells & first_cells(length);
}

// What a person tells about a line's filled cells by counting along the clue from both ends.
struct Claims {
  // Some placement of the clue must fit `known`.
  Claims(const Clue& clue, int length, Marks known);

  std::array<Bits, kMaxBlocks> owned;  // By block: the filled cells that no other block can cover.
  Bits whole = 0;  // The runs that are as long as any block that can cover them.
};

// Where a person sees that each block can lie, by pushing them all to one end and to the other.
// Crosses stop them, and a block stays on the cells that it owns. Other filled cells are not
// heeded: reasoning about which block those might be is the hardest technique.
class Room {
 public:
  // `clue` must outlive this.
  Room(const Clue& clue, int length, Marks known, const Claims& claims);

  // The cells of a block when it is pushed to the start of the line, and to the end.
  Bits first(int block) const;
  Bits last(int block) const;

  Bits overlap(int block) const { return first(block) & last(block); }
  // All from its first place to its last, without the spaces that are too short for it.
  Bits coverable(int block) const;

  // All its cells are filled, with a cross or the edge at each end.
  bool is_finished(int block) const { return finished_ & bit(block); }

 private:
  const Clue& clue_;
  std::array<Bits, kMaxBlocks> starts_;
  Bits finished_ = 0;  // By block.
};

// The open cells that a technique settles. `certain` is what `solve_line` gives for `known`.
Marks gain_of(Technique technique, const Clue& clue, int length, Marks known, Marks certain);

// Out of reach has three reasons, and a hint gives one: the ends of a whole block, or else spaces
// shorter than every block, or else distance. These are the cells of `gain` with the first of them.
Bits plainest_out_of_reach(const Clue& clue, int length, Marks known, Bits gain);

}  // namespace gridmill::nonogram
