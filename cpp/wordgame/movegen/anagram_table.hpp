// Finds the words that are made of given letters.
#pragma once

#include <array>
#include <bit>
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

// Bits that stand for facts about a key. Different facts may share some.
using Marks = std::uint64_t;
inline constexpr Marks kAllMarks = ~Marks{0};

// A Bloom filter over random 64-bit keys that reads one machine word for each question.
class KeyFilter {
 public:
  explicit KeyFilter(std::size_t keys = 0) : blocks_(keys / kKeysPerBlock + 1) {}

  void add(std::uint64_t key, Marks marks = 0) {
    blocks_[bucket_of(key, blocks_.size())] |= std::rotl(pattern_of(key) | marks, turn_of(key));
  }

  // True for every key that was added, and for a few others in a hundred.
  bool may_hold(std::uint64_t key) const { return (pattern_of(key) & ~block_of(key)) == 0; }

  // At least the marks that were added with this key.
  Marks marks_of(std::uint64_t key) const { return block_of(key) & -Marks{may_hold(key)}; }

 private:
  static constexpr std::size_t kKeysPerBlock = 4;
  // Three bits each, and none is another one turned.
  static constexpr auto kPatterns = [] {
    std::array<std::uint64_t, 128> patterns{};
    for (int at = 0; at < 128; ++at) patterns[at] = 1 | (2 | 4ull << at % 16) << at / 16 * 2;
    return patterns;
  }();

  static std::uint64_t pattern_of(std::uint64_t key) { return kPatterns[key >> 8 & 127]; }
  // Each key sees its block turned its own way, so that the keys of a block use different bits.
  static int turn_of(std::uint64_t key) { return key & 63; }
  std::uint64_t block_of(std::uint64_t key) const {
    return std::rotr(blocks_[bucket_of(key, blocks_.size())], turn_of(key));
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
  keys[kNoTile] = 0;
  return keys;
}();

inline AnagramKey key_of(std::span<const Tile> tiles) {
  AnagramKey key = 0;
  for (const Tile tile : tiles) key += kLetterKeys[letter_of(tile)];
  return key;
}

// The numbers of the two marks that say: with this letter at this offset, the key makes a word.
constexpr std::array<int, 2> marks_for(Tile letter, int offset) {
  const AnagramKey mixed = kLetterKeys[letter] * (2 * offset + 1);
  return {static_cast<int>(mixed >> 58), static_cast<int>(mixed >> 52 & 63)};
}

constexpr bool has_marks(Marks marks, Tile letter, int offset) {
  const auto [one, other] = marks_for(letter, offset);
  return marks >> one & marks >> other & 1;
}

// The words of one length.
class AnagramShelf {
 public:
  AnagramShelf() = default;
  AnagramShelf(std::size_t length, std::span<const Tile> words);  // The words lie end to end.

  // Whether these letters and blanks make a word. It may err, but only by saying yes.
  bool may_spell(AnagramKey key, int blanks = 0) const {
    return blanks > 1 || filters_[blanks].may_hold(key);
  }

  // The `marks_for` each way in which one more letter makes a word of these, and perhaps others.
  Marks completions(AnagramKey key) const { return filters_[1].marks_of(key); }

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
