// Finds the words that are made of given letters.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "wordgame/movegen/word_graph.hpp"
#include "wordgame/rules/rules.hpp"

namespace gridmill::wordgame {

// Spreads keys evenly over 0 to `count` - 1.
constexpr std::size_t bucket_of(std::uint64_t key, std::size_t count) {
  return static_cast<std::size_t>((key >> 32) * count >> 32);
}

// A Bloom filter over random 64-bit keys that reads one machine word for each question.
class KeyFilter {
 public:
  explicit KeyFilter(std::size_t keys = 0) : blocks_(keys / kKeysPerBlock + 1) {}

  void add(std::uint64_t key) { blocks_[bucket_of(key, blocks_.size())] |= bits_of(key); }

  // True for every key that was added, and for about one other in a hundred.
  bool may_hold(std::uint64_t key) const {
    return (bits_of(key) & ~blocks_[bucket_of(key, blocks_.size())]) == 0;
  }

 private:
  static constexpr std::size_t kKeysPerBlock = 4;

  static std::uint64_t bits_of(std::uint64_t key) {
    constexpr std::uint64_t kOne = 1;
    return kOne << (key & 63) | kOne << (key >> 6 & 63) | kOne << (key >> 12 & 63);
  }

  std::vector<std::uint64_t> blocks_;
};

// The key of some letters is the sum of theirs, so their order plays no part, and the key of rack
// tiles and board tiles together costs one addition.
using AnagramKey = std::uint64_t;

inline constexpr auto kLetterKeys = [] {
  std::array<AnagramKey, kBlank> keys{};
  AnagramKey state = 0;
  for (AnagramKey& key : keys) {
    state = state * 6364136223846793005u + 1442695040888963407u;
    key = (state ^ state >> 32) * 0xd6e8feb86659fd93u;
    key ^= key >> 32;
  }
  return keys;
}();

// The words of one length.
class AnagramShelf {
 public:
  AnagramShelf() = default;
  AnagramShelf(std::size_t length, std::span<const Tile> words);  // The words lie end to end.

  // Whether these letters and blanks make a word. It may err, but only by saying yes.
  bool may_spell(AnagramKey key, int blanks = 0) const {
    return blanks > 1 || filters_[blanks].may_hold(key);
  }

  // Visits the words with this key, and perhaps a few others.
  template <class Visit>
  void for_each_candidate(AnagramKey key, Visit visit) const {
    const std::size_t bucket = bucket_of(key, starts_.size() - 1);
    for (std::size_t word = starts_[bucket]; word < starts_[bucket + 1]; ++word) {
      visit(&letters_[word * length_]);
    }
  }

 private:
  std::size_t length_ = 0;
  std::array<KeyFilter, 2> filters_;  // The words, and each without each of its letters in turn.
  std::vector<std::uint32_t> starts_{0, 0};  // Each bucket's first word, then the word count.
  std::vector<Tile> letters_;
};

// A shelf for each length keeps the short words, which are asked for most, in the CPU's cache.
class AnagramTable {
 public:
  explicit AnagramTable(const WordGraph& graph);

  const AnagramShelf& shelf(int length) const { return shelves_[length]; }
  LetterSet letters() const { return letters_; }  // Those that occur in any word.

 private:
  std::array<AnagramShelf, kSide + 1> shelves_;
  LetterSet letters_ = 0;
};

}  // namespace gridmill::wordgame
