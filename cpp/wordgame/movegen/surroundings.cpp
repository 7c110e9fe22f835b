#include "wordgame/movegen/surroundings.hpp"

#include <algorithm>

namespace gridmill::wordgame {
namespace {

using RunKey = std::uint32_t;  // A run's letters, six bits each.

constexpr std::size_t kLongestRun = 4;
constexpr int kSlotBits = 17;
constexpr int kMany = 7;  // The highest count of letters that a slot tells apart.

RunKey longer(RunKey key, Tile tile) { return key << 6 | letter_of(tile); }
std::size_t slot_of(RunKey key) { return key * RunKey{0x9E3779B1} >> (32 - kSlotBits); }

}  // namespace

// Whatever leads to a node comes before each run that starts there.
class Surroundings::Filler {
 public:
  using Node = WordGraph::Node;

  Filler(const WordGraph& graph, std::vector<Slot>& slots)
      : graph_(graph), slots_(slots), paths_(graph.nodes().size()) {}

  void fill() {
    survey(graph_.root(), 0);
    // Blocked words leave nodes behind that the root does not reach.
    for (const Node& node : graph_.nodes()) {
      graph_.for_each_child(node, [&](Tile letter, const Node& child) {
        paths_of(child).to_here.letters_before |= only(letter);
      });
    }
    for (const Node& node : graph_.nodes()) add(paths_of(node).to_here, node, 0, 1);
  }

 private:
  struct Paths {
    Slot to_here;              // As if the words ended at the node.
    std::uint8_t onwards = 0;  // Bit n: n more letters end a word.
  };

  Paths& paths_of(const Node& node) { return paths_[&node - graph_.nodes().data()]; }

  // Bit n: after this letter, n more end a word.
  unsigned counts_after(const Node& node, Tile letter, const Node& child) {
    return paths_of(child).onwards | (node.word_endings >> letter & 1);
  }

  void survey(const Node& node, int depth) {
    Paths& paths = paths_of(node);
    const std::uint64_t at_depth = std::uint64_t{1} << 8 * std::min(depth, kMany);
    if (paths.to_here.counts & at_depth) return;
    paths.to_here.counts |= at_depth;
    graph_.for_each_child(node, [&](Tile letter, const Node& child) {
      survey(child, depth + 1);
      const unsigned counts = counts_after(node, letter, child);
      paths.onwards |= counts << 1 | (counts & 1 << kMany);
    });
  }

  void add(const Slot& before, const Node& node, RunKey key, std::size_t length) {
    graph_.for_each_child(node, [&](Tile letter, const Node& child) {
      const RunKey run = longer(key, letter);
      Slot& slot = slots_[slot_of(run)];
      slot.letters_before |= before.letters_before;
      slot.counts |= before.counts * counts_after(node, letter, child);
      if (length < kLongestRun) add(before, child, run, length + 1);
    });
  }

  const WordGraph& graph_;
  std::vector<Slot>& slots_;
  std::vector<Paths> paths_;  // By node.
};

Surroundings::Surroundings(const WordGraph& graph) : slots_(std::size_t{1} << kSlotBits) {
  Filler(graph, slots_).fill();
}

LetterSet Surroundings::letters_before(std::span<const Tile> run) const {
  LetterSet letters = kAnyLetter;
  RunKey key = 0;
  for (const Tile tile : run.first(std::min(run.size(), kLongestRun))) {
    key = longer(key, tile);
    letters &= slots_[slot_of(key)].letters_before;
  }
  return letters;
}

void Surroundings::narrow(WordEnds& ends, std::span<const Tile> run, int first) const {
  const int length = static_cast<int>(std::min(run.size(), kLongestRun));
  for (; std::ssize(run) >= length; run = run.subspan(1), ++first) {
    RunKey key = 0;
    for (const Tile tile : run.first(length)) key = longer(key, tile);
    const std::uint64_t counts = slots_[slot_of(key)].counts;
    const int past = first + length;
    for (int start = 0; start <= first; ++start) {
      // The sign spreads the bit for many letters over the higher counts.
      const unsigned after = static_cast<std::int8_t>(counts >> 8 * std::min(first - start, kMany));
      ends[start] &= after << past | ((1u << past) - 1);
    }
  }
}

}  // namespace gridmill::wordgame
