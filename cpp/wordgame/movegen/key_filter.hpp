// A Bloom filter over random 64-bit keys that reads one machine word for each question.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace gridmill::wordgame {

// Spreads keys evenly over 0 to `count` - 1.
constexpr std::size_t bucket_of(std::uint64_t key, std::size_t count) {
  return static_cast<std::size_t>((key >> 32) * count >> 32);
}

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

}  // namespace gridmill::wordgame
