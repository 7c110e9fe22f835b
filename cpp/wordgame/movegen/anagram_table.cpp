#include "wordgame/movegen/anagram_table.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace gridmill::wordgame {
namespace {

// Lists the words that fit on the board, by length.
struct WordLister {
  const WordGraph& graph;
  std::array<std::vector<Tile>, kSide + 1> words{};
  std::array<Tile, kSide> prefix{};
  LetterSet letters = 0;

  void list(const WordGraph::Node& node, int length) {
    graph.for_each_child(node, [&](Tile letter, const WordGraph::Node& next) {
      prefix[length - 1] = letter;
      letters |= only(letter);
      if (node.word_endings & only(letter)) {
        words[length].insert(words[length].end(), &prefix[0], &prefix[0] + length);
      }
      if (length < kSide) list(next, length + 1);
    });
  }
};

}  // namespace

AnagramShelf::AnagramShelf(std::size_t length, std::span<const Tile> words)
    : length_(length), letters_(words.size()) {
  const std::size_t count = words.size() / length, buckets = count + 1;
  const auto word_at = [&](std::size_t index) { return words.subspan(index * length, length); };
  filters_ = {KeyFilter(count), KeyFilter(words.size())};

  // A counting sort: each entry of `starts_` counts down from its bucket's end to its start.
  starts_.assign(buckets + 1, 0);
  for (std::size_t index = 0; index < count; ++index) {
    const AnagramKey key = key_of(word_at(index));
    ++starts_[bucket_of(key, buckets)];
    filters_[0].add(key);
    for (int offset = 0; const Tile letter : word_at(index)) {
      const auto [one, other] = marks_for(letter, offset++);
      filters_[1].add(key - kLetterKeys[letter], Marks{1} << one | Marks{1} << other);
    }
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (std::size_t index = 0; index < count; ++index) {
    const auto word = word_at(index);
    std::ranges::copy(word, &letters_[--starts_[bucket_of(key_of(word), buckets)] * length]);
  }
}

AnagramTable::AnagramTable(const WordGraph& graph) {
  WordLister lister{graph};
  lister.list(graph.root(), 1);
  letters_ = lister.letters;
  for (std::size_t length = 2; length <= kSide; ++length) {
    // Each list is freed for the next shelf to use, since WebAssembly never gives memory back.
    shelves_[length] = AnagramShelf(length, std::exchange(lister.words[length], {}));
  }
}

}  // namespace gridmill::wordgame
