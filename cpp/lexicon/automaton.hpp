// The minimal automaton of a word list, from which every dictionary format is written.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace gridmill::lexicon {

// A node is a run of arcs in label order, and is named by the index of its first arc.
using Node = std::uint32_t;
inline constexpr Node kLeaf = 0;  // The node without arcs. Arc 0 is a placeholder.

// Word ends are marked on arcs, so two states that differ only in ending a word share a node.
struct Arc {
  Node target = kLeaf;
  std::uint8_t label = 0;
  std::uint8_t ends_word = 0;
  std::uint16_t is_last = 0;  // Of its node. Two bytes wide, so that an arc has no padding.

  bool operator==(const Arc&) const = default;
};

struct Automaton {
  std::vector<Arc> arcs;  // A node comes after all the nodes that it leads to.
  Node root = kLeaf;

  std::span<const Arc> arcs_of(Node node) const {
    if (node == kLeaf) return {};
    std::size_t last = node;
    while (!arcs[last].is_last) ++last;
    return {&arcs[node], last - node + 1};
  }

  // States as a textbook counts them: with word ends on the states, and no dead state.
  std::size_t count_states() const;
};

// A word is a string of labels: UTF-8 bytes or tile numbers. Any order will do, but sorted is
// fastest. Repeats and empty words are skipped.
Automaton build_automaton(std::vector<std::string_view> words);

}  // namespace gridmill::lexicon
