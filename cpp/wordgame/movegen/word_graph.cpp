#include "wordgame/movegen/word_graph.hpp"

#include <array>

#include "wordgame/rules/rules.hpp"

namespace gridmill::wordgame {

// Breadth first, which keeps the nodes near the root together in the CPU's cache.
WordGraph::WordGraph(const lexicon::Pack& pack, const lexicon::Alphabet& alphabet,
                     const WordSet& blocked) {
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
  if (Spelling prefix; !blocked.empty()) root_ = without(blocked, root_, prefix);
}

// A node like the one that `prefix` leads to, but with no way to a blocked word. Other words share
// the nodes on that way, so those are copied.
std::uint32_t WordGraph::without(const WordSet& blocked, std::uint32_t index, Spelling& prefix) {
  if (prefix.size() == kSide) return index;
  Node node = nodes_[index];
  std::array<std::uint32_t, kBlank> children;
  std::size_t count = 0;
  bool is_changed = false;
  for (LetterSet rest = node.letters; rest; rest &= rest - 1, ++count) {
    const auto letter = static_cast<Tile>(std::countr_zero(rest));
    prefix.push_back(static_cast<char>(letter));
    if ((node.word_endings & only(letter)) && blocked.contains(prefix)) {
      node.word_endings &= ~only(letter);
      is_changed = true;
    }
    const std::uint32_t target = targets_[node.first_arc + count];
    children[count] = without(blocked, target, prefix);
    is_changed |= children[count] != target;
    prefix.pop_back();
  }
  if (!is_changed) return index;
  node.first_arc = static_cast<std::uint32_t>(targets_.size());
  targets_.insert(targets_.end(), children.begin(), children.begin() + count);
  nodes_.push_back(node);
  return static_cast<std::uint32_t>(nodes_.size() - 1);
}

}  // namespace gridmill::wordgame
