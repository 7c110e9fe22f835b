// A count too large for any integer type: exact below 2^32, and its top 32 bits from there on.
// It is made of integers, so that it rounds alike on every platform.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "common/rng.hpp"

namespace gridmill::boards {

class Weight {
 public:
  constexpr Weight() = default;
  constexpr explicit Weight(std::uint64_t value) : Weight(value, 0) {}

  constexpr std::uint32_t saturated() const { return exponent_ > 0 ? UINT32_MAX : digits_; }

  // True with a chance of this / whole: never for zero, and always for the whole.
  constexpr bool wins(Weight whole, Rng& rng) const {
    return rng.next() % whole.digits_ < digits_at(whole.exponent_);
  }

  friend constexpr Weight operator+(Weight a, Weight b) {
    const int exponent = std::max(a.exponent_, b.exponent_);
    return {a.digits_at(exponent) + b.digits_at(exponent), exponent};
  }

  friend constexpr Weight operator*(Weight a, Weight b) {
    const std::uint64_t product = std::uint64_t{a.digits_} * b.digits_;
    return product == 0 ? Weight() : Weight(product, a.exponent_ + b.exponent_);
  }

 private:
  constexpr Weight(std::uint64_t digits, int exponent) {
    const int excess = static_cast<int>(std::bit_width(digits >> 32));
    digits_ = static_cast<std::uint32_t>(digits >> excess);
    exponent_ = exponent + excess;
  }

  constexpr std::uint64_t digits_at(int exponent) const {
    return std::uint64_t{digits_} >> std::min(exponent - exponent_, 32);
  }

  std::uint32_t digits_ = 0;
  int exponent_ = 0;
};

}  // namespace gridmill::boards
