// All the places of one block are the bits of one word. A forward sweep keeps the starts that leave
// room for the blocks before; a backward sweep keeps those that also leave room for the blocks
// after. Each start that remains is part of a whole placement, so the result is exact.
#include "nonogram/line.hpp"

#include <algorithm>

namespace gridmill::nonogram {
namespace {

// Shifts that double a run until it has a block's length, and are 0 from then on. Making all of a
// line's rounds for each block costs less than the branches that would skip some.
constexpr int kMaxRounds = 6;
constexpr auto kShifts = [] {
  std::array<std::array<std::uint8_t, kMaxRounds>, kMaxSide + 1> shifts{};
  for (int block = 1; block <= kMaxSide; ++block) {
    for (int round = 0; round < kMaxRounds; ++round) {
      shifts[block][round] = std::clamp(block - (1 << round), 0, 1 << round);
    }
  }
  return shifts;
}();

// The cells at which `block` cells of `cells` in a row begin.
template <int kRounds>
Bits run_starts(Bits cells, int block) {
  for (int round = 0; round < kRounds; ++round) cells &= cells >> kShifts[block][round];
  return cells;
}

// The cells that a block covers from any of `starts`.
template <int kRounds>
Bits covered(Bits starts, int block) {
  for (int round = 0; round < kRounds; ++round) starts |= starts << kShifts[block][round];
  return starts;
}

// `from`, and every later cell with only `gaps` on the way to it. The carry does the walking.
Bits walk_forward(Bits from, Bits gaps) { return (((from & gaps) + gaps) ^ gaps) | from; }

// The cells of `gaps` that lead up to one of `starts` without a break.
template <int kRounds>
Bits gaps_before(Bits starts, Bits gaps) {
  Bits reached = starts >> 1;  // The forward sweep kept no start behind a filled cell.
  for (int step = 1; step < 1 << kRounds; step *= 2) {
    reached |= (reached >> step) & gaps;
    gaps &= gaps >> step;
  }
  return reached;
}

// For lines of up to 2^kRounds cells.
template <int kRounds>
std::optional<Marks> sweep(const Clue& clue, int length, Marks known) {
  const Bits line = first_cells(length);
  if (clue.count < 1) return known.filled ? std::nullopt : std::optional(Marks{0, line});
  const Bits fillable = line & ~known.empty;
  const Bits gaps = ~known.filled;

  std::array<Bits, kMaxBlocks> starts;
  Bits earliest = 1;
  for (int index = 0; index < clue.count; ++index) {
    const int block = clue.lengths[index];
    if (block > length) return std::nullopt;
    starts[index] = walk_forward(earliest, gaps) & run_starts<kRounds>(fillable, block) &
                    ~earlier(known.filled, block);
    earliest = later(starts[index], block + 1);
  }

  // The last block may leave no filled cell behind it.
  const int last = clue.count - 1;
  const int filled_end = kMaxSide - std::countl_zero(known.filled);
  starts[last] &= ~first_cells(std::max(0, filled_end - clue.lengths[last]));
  if (!starts[last]) return std::nullopt;

  Bits may_fill = 0;
  Bits may_clear = 0;
  Bits gap_after = line;
  for (int index = last; index >= 0; --index) {
    const int block = clue.lengths[index];
    if (index < last) starts[index] &= earlier(gap_after, block);
    may_fill |= covered<kRounds>(starts[index], block);
    may_clear |= gap_after & walk_forward(later(starts[index], block), gaps);
    gap_after = gaps_before<kRounds>(starts[index], gaps);
  }
  may_clear |= gap_after;
  return Marks{line & ~may_clear, line & ~may_fill};
}

}  // namespace

std::optional<Marks> solve_line(const Clue& clue, int length, Marks known) {
  if (length <= 8) return sweep<3>(clue, length, known);
  if (length <= 16) return sweep<4>(clue, length, known);
  return sweep<kMaxRounds>(clue, length, known);
}

}  // namespace gridmill::nonogram
