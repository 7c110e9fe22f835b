#include "nonogram/technique.hpp"

#include <algorithm>

namespace gridmill::nonogram {
namespace {

using Places = std::array<std::uint8_t, kMaxBlocks>;

int end_of(Bits cells) { return kMaxSide - std::countl_zero(cells); }

Bits mirrored(Bits cells, int length) {
  constexpr std::array<Bits, 6> kLowHalves = {0x5555555555555555, 0x3333333333333333,
                                              0x0F0F0F0F0F0F0F0F, 0x00FF00FF00FF00FF,
                                              0x0000FFFF0000FFFF, 0x00000000FFFFFFFF};
  int half = 1;
  for (Bits low : kLowHalves) {
    cells = (cells & low) << half | (cells >> half & low);
    half *= 2;
  }
  return cells >> (kMaxSide - length);
}

// Blocks only ever move forward, and only when they must, so the first placement found is the
// earliest for every block.
void push_to_start(const Clue& clue, Marks known, Places& starts) {
  starts = {};
  for (int index = 0; index < clue.count;) {
    const int block = clue.lengths[index];
    const int free_from = index ? starts[index - 1] + clue.lengths[index - 1] : 0;
    int start = std::max<int>(starts[index], index ? free_from + 1 : 0);
    if (index == clue.count - 1) start = std::max(start, end_of(known.filled) - block);
    while (const Bits crosses = known.empty & cell_range(start, block)) start = end_of(crosses);
    starts[index] = static_cast<std::uint8_t>(start);

    const Bits passed = known.filled & first_cells(start) & ~first_cells(free_from);
    if (passed && index > 0) {
      // The block before has to come up and cover them.
      --index;
      starts[index] = static_cast<std::uint8_t>(end_of(passed) - clue.lengths[index]);
    } else {
      ++index;
    }
  }
}

}  // namespace

Extremes push_blocks(const Clue& clue, int length, Marks known) {
  Extremes extremes;
  push_to_start(clue, known, extremes.first);

  Clue backwards;
  backwards.count = clue.count;
  std::ranges::reverse_copy(clue.blocks(), backwards.lengths.begin());
  Places from_end;
  push_to_start(backwards, {mirrored(known.filled, length), mirrored(known.empty, length)},
                from_end);
  for (int index = 0; index < clue.count; ++index) {
    const int start = length - from_end[clue.count - 1 - index] - clue.lengths[index];
    extremes.last[index] = static_cast<std::uint8_t>(start);
  }
  return extremes;
}

bool Insight::study(const Clue& clue, int length, Marks known) {
  const auto found = solve_line(clue, length, known);
  if (!found) return false;
  certain_ = *found;
  cells_to_fill_ = 0;
  for (int block : clue.blocks()) cells_to_fill_ += block;
  exact_fit_ = cells_to_fill_ + clue.count - 1 == length;

  // With one placement left, or nothing to gain, pushing the blocks would show no more.
  overlap_ = certain_.filled;
  unreached_ = certain_.empty;
  if (certain_.settled() == first_cells(length)) return true;
  if (certain_.settled() == known.settled()) return true;

  const Extremes extremes = push_blocks(clue, length, known);
  overlap_ = 0;
  for (int index = 0; index < clue.count; ++index) {
    overlap_ |= extremes.overlap(index, clue.lengths[index]);
    unreached_ &= ~extremes.reach(index, clue.lengths[index]);
  }
  return true;
}

Marks Insight::gain(Technique technique, Marks known) const {
  const Marks all{certain_.filled & ~known.filled, certain_.empty & ~known.empty};
  switch (technique) {
    case Technique::kExactFit:
      return exact_fit_ ? all : Marks{};
    case Technique::kFinishedLine:
      return !all.filled && std::popcount(known.filled) == cells_to_fill_ ? all : Marks{};
    case Technique::kOverlap:
      return {all.filled & overlap_, 0};
    case Technique::kOutOfReach:
      return {0, all.empty & unreached_};
    case Technique::kEveryPlacement:
      break;
  }
  return all;
}

Technique Insight::simplest(Marks known) const {
  for (Technique technique : {Technique::kExactFit, Technique::kFinishedLine, Technique::kOverlap,
                              Technique::kOutOfReach}) {
    if (gain(technique, known).settled()) return technique;
  }
  return Technique::kEveryPlacement;
}

}  // namespace gridmill::nonogram
