#include "wordgame/movegen/word_graph.hpp"

#include <array>

namespace gridmill::wordgame {

// Breadth first, which keeps the nodes near the root together in the CPU's cache.
WordGraph::WordGraph(const lexicon::Pack& pack, const lexicon::Alphabet& alphabet) {
  using Address = lexicon::Pack::Node;
  std::array<Tile, kBlank> letter_for{};  // By the pack's own tile number.
  for (std::size_t index = 0; index < pack.alphabet().size(); ++index) {
    letter_for[index + 1] = alphabet.tile(pack.alphabet()[index]);
  }

  std::vector<Address> addresses = {0};  // By node.
  std::vector<std::uint32_t> nodes_by_address(std::size_t{pack.root()} + 1, kLeaf);
  const auto node_at = [&](Address address) {
    std::uint32_t& node = nodes_by_address[address];
    if (node == kLeaf && address != 0) {
      node = static_cast<std::uint32_t>(addresses.size());
      addresses.push_back(address);
    }
    return node;
  };

  root_ = node_at(pack.root());
  std::array<Address, kBlank> children{};  // By letter: a pack has them in any order.
  while (nodes_.size() < addresses.size()) {
    Node node{.first_arc = static_cast<std::uint32_t>(targets_.size())};
    pack.for_each_arc(addresses[nodes_.size()], [&](Tile tile, bool ends_word, Address target) {
      const Tile letter = letter_for[tile];
      if (letter == kNoTile) return;
      node.letters |= only(letter);
      node.word_endings |= LetterSet{ends_word} << letter;
      children[letter] = target;
    });
    for (LetterSet rest = node.letters; rest; rest &= rest - 1) {
      targets_.push_back(node_at(children[std::countr_zero(rest)]));
    }
    nodes_.push_back(node);
  }
}

}  // namespace gridmill::wordgame
