// What earlier searches proved about a rack's plays in each line. See docs/internals/engine.md.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "wordgame/movegen/spans.hpp"

namespace gridmill::wordgame {

// It has a fixed size: a rack or a line takes the place of an older one.
class LineMemory {
 public:
  // Turns to this rack on this board, and gives the lines to search first: those that it does not
  // know, and the best of the rest.
  LineSet open(const Position& position, const Rack& rack, const Leaves& leaves);
  // The lines that may hold a play of this equity or more.
  LineSet reaching(Points equity) const;
  // `spans` are those of `lines`, after their search.
  void note(LineSet lines, const Spans& spans);

 private:
  // For the plays that keep tiles, and for those that use all. What going out is worth changes
  // with the other racks, while the other leaves stay as they are.
  using ByKind = std::array<Points, 2>;

  struct KnownLine {
    std::uint64_t stamp;
    ByKind ceilings;  // No play has a higher equity, by the leaves of its KnownRack.
  };

  struct KnownRack {
    Rack rack;
    Leaves leaves;
    // Two states of each line: the last that came back, and a newcomer.
    std::array<std::array<KnownLine, 2>, Position::kLines> lines;
  };

  std::vector<KnownRack> racks_;  // Made on first use.

  // The search at hand.
  int rack_size_ = 0;
  ByKind most_fall_{};  // Of any leave, from the known ones.
  std::array<KnownLine*, Position::kLines> lines_{};
  std::array<Points, Position::kLines> ceilings_{};
};

}  // namespace gridmill::wordgame
