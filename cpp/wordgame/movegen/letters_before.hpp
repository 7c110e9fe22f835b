// The letters that words have before a run of letters, which a forward graph cannot tell quickly.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "wordgame/movegen/word_graph.hpp"

namespace gridmill::wordgame {

class LettersBefore {
 public:
  explicit LettersBefore(const WordGraph& graph);

  // Every letter that some word has just before this run, and perhaps a few more: only the run's
  // start counts, and different runs may share a slot.
  LetterSet of(std::span<const Tile> run) const {
    LetterSet letters = kAnyLetter;
    Key key = 0;
    for (const Tile tile : run.first(std::min(run.size(), kLongestRun))) {
      key = longer(key, letter_of(tile));
      letters &= slots_[slot_of(key)];
    }
    return letters;
  }

 private:
  using Key = std::uint32_t;  // A run's letters, six bits each.

  static constexpr std::size_t kLongestRun = 4;
  static constexpr int kSlotBits = 17;

  static Key longer(Key key, Tile letter) { return key << 6 | letter; }
  static std::size_t slot_of(Key key) { return key * Key{0x9E3779B1} >> (32 - kSlotBits); }

  void add(const WordGraph& graph, const WordGraph::Node& node, LetterSet letters, Key key,
           std::size_t length);

  std::vector<LetterSet> slots_ = std::vector<LetterSet>(std::size_t{1} << kSlotBits);
};

}  // namespace gridmill::wordgame
