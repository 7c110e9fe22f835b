// The words of a .pack, unpacked into a graph that is quick to walk.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "lexicon/alphabet.hpp"
#include "lexicon/pack_reader.hpp"
#include "wordgame/movegen/word_set.hpp"
#include "wordgame/rules/tiles.hpp"

namespace gridmill::wordgame {

// A DAWG: it spells each word forwards from the root.
class WordGraph {
 public:
  // What can come after the letters that lead here.
  struct Node {
    LetterSet letters = 0;
    LetterSet word_endings = 0;  // Those of `letters` that complete a word.
    std::uint32_t first_arc = 0;
  };

  // Numbers the letters as `alphabet` does. It leaves out the words that it cannot spell, and the
  // blocked ones that fit on the board.
  WordGraph(const lexicon::Pack& pack, const lexicon::Alphabet& alphabet,
            const WordSet& blocked = {});

  std::span<const Node> nodes() const { return nodes_; }
  const Node& root() const { return nodes_[root_]; }

  // `letter` must be one of the node's.
  const Node& child(const Node& node, Tile letter) const {
    return nodes_[targets_[node.first_arc + std::popcount(node.letters & (only(letter) - 1))]];
  }

  // Calls `visit(letter, child)` for each of the node's letters, in order.
  template <class Visit>
  void for_each_child(const Node& node, Visit visit) const {
    std::uint32_t arc = node.first_arc;
    for (LetterSet rest = node.letters; rest; rest &= rest - 1) {
      visit(static_cast<Tile>(std::countr_zero(rest)), nodes_[targets_[arc++]]);
    }
  }

  // Where these tiles lead: to a node without letters if no word goes on with them.
  const Node& follow(const Node& from, std::span<const Tile> tiles) const {
    const Node* node = &from;
    for (const Tile tile : tiles) {
      if (!(node->letters & only(letter_of(tile)))) return nodes_[kLeaf];
      node = &child(*node, letter_of(tile));
    }
    return *node;
  }

  // Whether these tiles, of which there is at least one, complete a word.
  bool completes(const Node& from, std::span<const Tile> tiles) const {
    return follow(from, tiles.first(tiles.size() - 1)).word_endings & only(letter_of(tiles.back()));
  }

  bool contains(std::span<const Tile> word) const {
    return !word.empty() && completes(root(), word);
  }

 private:
  static constexpr std::uint32_t kLeaf = 0;

  std::uint32_t without(const WordSet& blocked, std::uint32_t index, Spelling& prefix);

  std::vector<Node> nodes_;
  std::vector<std::uint32_t> targets_;  // For each node in turn, its children in letter order.
  std::uint32_t root_ = kLeaf;
};

}  // namespace gridmill::wordgame
