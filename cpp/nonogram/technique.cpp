#include "nonogram/technique.hpp"

#include <algorithm>
#include <numeric>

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

// The cells at which a block of `size` can start without lying on a cross.
Bits starts_between(Bits crosses, int size, int length) {
  Bits starts = first_cells(length) & ~crosses;
  for (int run = 1; run < size;) {
    const int shift = std::min(run, size - run);
    starts &= starts >> shift;
    run += shift;
  }
  return starts;
}

// The starts from which a block of `size` covers all of `cells`, of which there is at least one.
Bits starts_covering(Bits cells, int size) {
  return first_cells(std::countr_zero(cells) + 1) & ~first_cells(std::max(0, end_of(cells) - size));
}

Bits covered_from(Bits starts, int size) {
  Bits cells = 0;
  for (int offset = 0; offset < size; ++offset) cells |= starts << offset;
  return cells;
}

int cells_to_fill(const Clue& clue) {
  return std::accumulate(clue.blocks().begin(), clue.blocks().end(), 0);
}

Bits overlaps(const Clue& clue, int length, Marks known) {
  const Room room(clue, length, known, Claims(clue, length, known));
  Bits cells = 0;
  for (int block = 0; block < clue.count; ++block) cells |= room.overlap(block);
  return cells;
}

Bits out_of_reach(const Clue& clue, int length, Marks known) {
  const Claims claims(clue, length, known);
  const Room room(clue, length, known, claims);
  Bits cells = first_cells(length);
  for (int block = 0; block < clue.count; ++block) cells &= ~room.coverable(block);
  return cells | beside(claims.whole, length);
}

}  // namespace

Claims::Claims(const Clue& clue, int length, Marks known) {
  std::fill_n(owned.begin(), clue.count, 0);
  if (!known.filled) return;

  Clue backwards;
  backwards.count = clue.count;
  std::ranges::reverse_copy(clue.blocks(), backwards.lengths.begin());
  Places from_start, from_end;
  push_to_start(clue, known, from_start);
  push_to_start(backwards, {mirrored(known.filled, length), mirrored(known.empty, length)},
                from_end);
  std::array<Bits, kMaxBlocks> starts;
  for (int block = 0; block < clue.count; ++block) {
    const int size = clue.lengths[block];
    const int last = length - from_end[clue.count - 1 - block] - size;
    starts[block] = starts_between(known.empty, size, length) & first_cells(last + 1) &
                    ~first_cells(from_start[block]);
  }

  for (Bits left = known.filled; left;) {
    const Bits run = stretch_around(left, std::countr_zero(left));
    left &= ~run;
    int owners = 0, owner = 0, longest = 0;
    for (int block = 0; block < clue.count; ++block) {
      if (!(starts[block] & starts_covering(run, clue.lengths[block]))) continue;
      ++owners;
      owner = block;
      longest = std::max<int>(longest, clue.lengths[block]);
    }
    if (owners == 1) owned[owner] |= run;
    if (longest == end_of(run) - std::countr_zero(run)) whole |= run;
  }
}

Room::Room(const Clue& clue, int length, Marks known, const Claims& claims) : clue_(clue) {
  int earliest = 0;
  for (int block = 0; block < clue.count; ++block) {
    const int size = clue.lengths[block];
    const Bits owned = claims.owned[block];
    starts_[block] = starts_between(known.empty, size, length) & ~first_cells(earliest);
    if (owned && !(beside(owned, length) & ~known.empty)) finished_ |= bit(block);
    // A person caps a whole block before pushing others against it.
    const bool awaits_caps = (owned & claims.whole) && !is_finished(block);
    if (owned && !awaits_caps) starts_[block] &= starts_covering(owned, size);
    earliest = std::countr_zero(starts_[block]) + size + 1;
  }
  int latest_end = length;
  for (int block = clue.count - 1; block >= 0; --block) {
    const int size = clue.lengths[block];
    starts_[block] &= first_cells(latest_end - size + 1);
    latest_end = end_of(starts_[block]) - 2;
    if (const Bits owned = claims.owned[block]) starts_[block] &= starts_covering(owned, size);
  }
}

Bits Room::first(int block) const {
  return cell_range(std::countr_zero(starts_[block]), clue_.lengths[block]);
}

Bits Room::last(int block) const {
  return cell_range(end_of(starts_[block]) - 1, clue_.lengths[block]);
}

Bits Room::coverable(int block) const { return covered_from(starts_[block], clue_.lengths[block]); }

Marks gain_of(Technique technique, const Clue& clue, int length, Marks known, Marks certain) {
  const Marks all{certain.filled & ~known.filled, certain.empty & ~known.empty};
  switch (technique) {
    case Technique::kExactFit:
      return cells_to_fill(clue) + clue.count - 1 == length ? all : Marks{};
    case Technique::kFinishedLine:
      return !all.filled && count_cells(known.filled) == cells_to_fill(clue) ? all : Marks{};
    case Technique::kOverlap:
      return {all.filled ? overlaps(clue, length, known) & ~known.filled : 0, 0};
    case Technique::kOutOfReach:
      return {0, all.empty ? out_of_reach(clue, length, known) & ~known.empty : 0};
    case Technique::kEveryPlacement:
      break;
  }
  return all;
}

Bits plainest_out_of_reach(const Clue& clue, int length, Marks known, Bits gain) {
  if (const Bits caps = gain & beside(Claims(clue, length, known).whole, length)) return caps;
  const int shortest = std::ranges::min(clue.blocks());
  const Bits roomy = covered_from(starts_between(known.empty, shortest, length), shortest);
  return gain & ~roomy ? gain & ~roomy : gain;
}

}  // namespace gridmill::nonogram
