// What a style draws its picture from. The dice keep their throws, so that the search can throw one
// of them again and have the picture redrawn. C++ leaves the order of operands and arguments to the
// compiler, so no expression may hold two throws.
#pragma once

#include <algorithm>
#include <vector>

#include "common/rng.hpp"

namespace gridmill::nonogram {

class Dice {
 public:
  explicit Dice(Rng rng) : rng_(rng) {}

  // A number in [0, bound).
  std::uint32_t below(std::uint32_t bound) {
    if (used_ == throws_.size()) throws_.push_back(fresh());
    return static_cast<std::uint32_t>(throws_[used_++] * bound >> 32);
  }

  // Both ends are included. Gives `least` if `most` is below it.
  int between(int least, int most) {
    return least + static_cast<int>(below(std::max(1, most - least + 1)));
  }

  bool chance(int percent) { return between(0, 99) < percent; }

  // Starts over with the same throws, but for one of those used, which `rng` chooses and changes.
  void throw_one_again(Rng& rng) {
    if (used_ > 0) {
      const std::uint32_t index = rng.below(static_cast<std::uint32_t>(used_));
      throws_[index] = rng.next() >> 32;
    }
    used_ = 0;
  }

 private:
  std::uint64_t fresh() { return rng_.next() >> 32; }

  Rng rng_;
  std::vector<std::uint64_t> throws_;  // Of 32 bits each.
  std::size_t used_ = 0;
};

inline int pick(Dice& dice, int low, int high) { return dice.between(low, high); }

inline bool one_in(Dice& dice, int times) { return dice.below(times) == 0; }

}  // namespace gridmill::nonogram
