#include "wordgame/movegen/line_memory.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "common/rng.hpp"
#include "wordgame/movegen/shortlist.hpp"

namespace gridmill::wordgame {
namespace {

constexpr std::size_t kKnownRacks = 128;

}  // namespace

LineSet LineMemory::open(const Position& position, const Rack& rack, const Leaves& leaves) {
  if (racks_.empty()) racks_ = std::vector<KnownRack>(kKnownRacks);
  std::uint64_t faces = 0;
  for (const Tile face : rack) faces = faces << 8 | face;
  KnownRack& known = racks_[Rng::mix(faces) % kKnownRacks];
  const bool is_new = known.rack != rack;
  if (is_new) known.rack = rack, known.leaves = leaves, known.lines = {};

  rack_size_ = rack.size();
  std::int32_t rise = 0, fall = 0;
  for (unsigned kept = 1; kept + 1 < 1u << rack_size_; ++kept) {
    rise = std::max(rise, leaves[kept] - known.leaves[kept]);
    fall = std::max(fall, known.leaves[kept] - leaves[kept]);
  }
  most_fall_ = {fall, known.leaves[0] - leaves[0]};

  LineSet unknown = 0;
  int best = 0;
  for (int index = 0; index < Position::kLines; ++index) {
    auto& [regular, newcomer] = known.lines[index];
    const std::uint64_t stamp = position.line(index).stamp + position.empty();
    if (newcomer.stamp == stamp) std::swap(regular, newcomer);
    if (regular.stamp == stamp) {
      lines_[index] = &regular;
      ceilings_[index] = std::max(regular.ceilings[0] + rise, regular.ceilings[1] - most_fall_[1]);
    } else {
      lines_[index] = is_new ? &regular : &newcomer;
      lines_[index]->stamp = stamp;
      ceilings_[index] = kNoPlay;
      unknown |= 1u << index;
    }
    if (ceilings_[index] > ceilings_[best]) best = index;
  }
  return unknown | 1u << best;
}

LineSet LineMemory::reaching(Points equity) const {
  LineSet lines = 0;
  for (int index = 0; index < Position::kLines; ++index) {
    lines |= LineSet{ceilings_[index] >= equity} << index;
  }
  return lines;
}

void LineMemory::note(LineSet lines, const Spans& spans) {
  // The spans come line by line, so each line's ceilings are stored once.
  const Span* span = spans.all().data();
  const Span* const end = span + spans.all().size();
  for (; lines; lines &= lines - 1) {
    const int index = std::countr_zero(lines);
    Points keeping = kNoPlay, using_all = kNoPlay;
    for (; span != end && span->line == index; ++span) {
      const bool uses_all = span->size == rack_size_;
      keeping = std::max(keeping, uses_all ? kNoPlay : span->bound);
      using_all = std::max(using_all, uses_all ? span->bound : kNoPlay);
    }
    lines_[index]->ceilings = {keeping + most_fall_[0], using_all + most_fall_[1]};
  }
}

}  // namespace gridmill::wordgame
