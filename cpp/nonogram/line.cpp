// All the places of one block are the bits of one word. A forward sweep keeps the starts that leave
// room for the blocks before; a backward sweep keeps those that also leave room for the blocks
// after. Each start that remains is part of a whole placement, so the result is exact.
#include "nonogram/line.hpp"

#include <algorithm>

namespace gridmill::nonogram {
namespace {

// The cells at which `length` cells of `cells` in a row begin.
Bits run_starts(Bits cells, int length) {
  for (int have = 1; have < length;) {
    const int step = std::min(have, length - have);
    cells &= cells >> step;
    have += step;
  }
  return cells;
}

// The cells that a block of `length` covers from any of `starts`.
Bits covered(Bits starts, int length) {
  for (int have = 1; have < length;) {
    const int step = std::min(have, length - have);
    starts |= starts << step;
    have += step;
  }
  return starts;
}

// `from`, and every later cell with only `gaps` on the way to it. The carry does the walking.
Bits walk_forward(Bits from, Bits gaps) { return (((from & gaps) + gaps) ^ gaps) | from; }

// The cells of `gaps` that lead up to one of `starts` without a break.
Bits gaps_before(Bits starts, Bits gaps, int length) {
  Bits reached = (starts >> 1) & gaps;
  for (int step = 1; step < length; step *= 2) {
    reached |= (reached >> step) & gaps;
    gaps &= gaps >> step;
  }
  return reached;
}

}  // namespace

std::optional<Marks> solve_line(const Clue& clue, int length, Marks known) {
  const Bits line = first_cells(length);
  if (clue.count < 1) return known.filled ? std::nullopt : std::optional(Marks{0, line});
  const Bits fillable = line & ~known.empty;
  const Bits gaps = line & ~known.filled;

  std::array<Bits, kMaxBlocks> starts;
  Bits earliest = 1;
  for (int index = 0; index < clue.count; ++index) {
    const int block = clue.lengths[index];
    starts[index] =
        walk_forward(earliest, gaps) & run_starts(fillable, block) & ~earlier(known.filled, block);
    earliest = later(starts[index], block + 1);
  }

  // The last block may leave no filled cell behind it.
  const int last = clue.count - 1;
  const int filled_end = kMaxSide - std::countl_zero(known.filled);
  starts[last] &= ~first_cells(std::max(0, filled_end - clue.lengths[last]));
  if (!starts[last]) return std::nullopt;

  Bits may_fill = 0;
  Bits may_clear = 0;
  Bits gap_after = line & ~first_cells(filled_end);
  for (int index = last; index >= 0; --index) {
    const int block = clue.lengths[index];
    if (index < last) starts[index] &= earlier(gap_after, block);
    may_fill |= covered(starts[index], block);
    may_clear |= gap_after & walk_forward(later(starts[index], block), gaps);
    gap_after = gaps_before(starts[index], gaps, length);
  }
  may_clear |= gap_after;
  return Marks{line & ~may_clear, line & ~may_fill};
}

}  // namespace gridmill::nonogram
