// The project's only source of randomness: SplitMix64, with one stream for each
// (seed, purpose, index). gridmill/wordgame/rng.py gives the same numbers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

namespace gridmill {

class Rng {
 public:
  constexpr explicit Rng(std::uint64_t state) : state_(state) {}

  constexpr Rng(std::uint64_t seed, std::string_view purpose, std::uint64_t index)
      : state_(mix(mix(mix(seed + kStep) ^ fnv1a(purpose)) + index)) {}

  constexpr std::uint64_t state() const { return state_; }

  constexpr std::uint64_t next() { return mix(state_ += kStep); }

  // A number in [0, bound). The bias, under bound / 2^32, buys one draw a call and no retry loop.
  constexpr std::uint32_t below(std::uint32_t bound) {
    return static_cast<std::uint32_t>((next() >> 32) * bound >> 32);
  }

  // Fisher-Yates, from the last item down.
  template <typename T>
  constexpr void shuffle(std::span<T> items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(static_cast<std::uint32_t>(left))]);
    }
  }

  static constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

 private:
  static constexpr std::uint64_t kStep = 0x9E3779B97F4A7C15;

  static constexpr std::uint64_t fnv1a(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (unsigned char byte : text) hash = (hash ^ byte) * 0x100000001B3;
    return hash;
  }

  std::uint64_t state_;
};

}  // namespace gridmill
