// Orders the nodes and arcs of a `.pack`, so that targets are cheap to name and quick to find.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "lexicon/automaton.hpp"

namespace gridmill::lexicon::pack {

// A place is an index into Layout::arcs.
struct PlacedArc {
  std::uint32_t target = 0;  // The place of the target's first arc.
  std::uint16_t shortcut = 0;
  std::uint8_t head = 0;
};

struct Layout {
  std::vector<PlacedArc> arcs;           // From the file's end to its start. Place 0 is the leaf.
  std::vector<std::uint32_t> shortcuts;  // Places.
  std::uint32_t words = 0;
};

// Nothing if a word is too long for the format.
std::optional<Layout> lay_out(const Automaton& automaton);

}  // namespace gridmill::lexicon::pack
