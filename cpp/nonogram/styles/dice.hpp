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
    if (used_ == throws_.size()) throws_.push_back({fresh(rng_)});
    Throw& next = throws_[used_++];
    next.bound = bound;
    next.cut = 0;
    return next.number();
  }

  // Whether a number in [0, bound) is below `cut`.
  bool is_below(int cut, std::uint32_t bound) {
    const int number = static_cast<int>(below(bound));
    throws_[used_ - 1].cut = std::max(cut, 0);
    return number < cut;
  }

  // Both ends are included. Gives `least` if `most` is below it.
  int between(int least, int most) {
    return least + static_cast<int>(below(std::max(1, most - least + 1)));
  }

  bool chance(int percent) { return is_below(percent, 100); }

  int count_used() const { return static_cast<int>(used_); }

  void throw_all_again(Rng& rng) {
    rng_ = Rng(rng.next());
    throws_.clear();
    used_ = 0;
  }

  // Throws again one of the dice used, which `rng` chooses and changes. If that alters what the
  // style was told, the dice start over for another drawing. Gives whether it does.
  bool throw_one_again(Rng& rng) {
    if (used_ == 0) return false;
    Throw& chosen = throws_[rng.below(static_cast<std::uint32_t>(used_))];
    const std::uint32_t before = chosen.answer();
    chosen.bits = fresh(rng);
    if (chosen.answer() == before) return false;
    used_ = 0;
    return true;
  }

 private:
  // With the question that it was last asked.
  struct Throw {
    std::uint32_t bits;
    std::uint32_t bound = 1;
    std::uint32_t cut = 0;  // If above 0, the style was told only whether the number is below it.

    std::uint32_t number() const {
      return static_cast<std::uint32_t>(std::uint64_t{bits} * bound >> 32);
    }
    std::uint32_t answer() const { return cut > 0 ? number() < cut : number(); }
  };

  static std::uint32_t fresh(Rng& rng) { return static_cast<std::uint32_t>(rng.next() >> 32); }

  Rng rng_;
  std::vector<Throw> throws_;
  std::size_t used_ = 0;
};

inline int pick(Dice& dice, int low, int high) { return dice.between(low, high); }

inline bool one_in(Dice& dice, int times) { return dice.is_below(1, times); }

}  // namespace gridmill::nonogram
