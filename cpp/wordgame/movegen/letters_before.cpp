#include "wordgame/movegen/letters_before.hpp"

namespace gridmill::wordgame {

// Each letter that leads to a node comes before each run that starts there.
LettersBefore::LettersBefore(const WordGraph& graph) {
  const auto nodes = graph.nodes();
  std::vector<LetterSet> leading_to(nodes.size());
  for (const WordGraph::Node& node : nodes) {
    graph.for_each_child(node, [&](Tile letter, const WordGraph::Node& child) {
      leading_to[&child - nodes.data()] |= only(letter);
    });
  }
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    if (leading_to[index]) add(graph, nodes[index], leading_to[index], 0, 1);
  }
}

void LettersBefore::add(const WordGraph& graph, const WordGraph::Node& node, LetterSet letters,
                        Key key, std::size_t length) {
  graph.for_each_child(node, [&](Tile letter, const WordGraph::Node& child) {
    const Key run = longer(key, letter);
    slots_[slot_of(run)] |= letters;
    if (length < kLongestRun) add(graph, child, letters, run, length + 1);
  });
}

}  // namespace gridmill::wordgame
