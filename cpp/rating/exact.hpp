// A sum that rounds only once, as Python's math.fsum does.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace gridmill::rating {

// A sum that does not depend on the order of its terms, by Shewchuk's method.
// Its parts add up to the true sum, rise in size, and share no binary digit.
class ExactSum {
 public:
  void add(double term) {
    std::size_t kept = 0;
    for (double part : parts_) {
      if (std::abs(term) < std::abs(part)) std::swap(term, part);
      const double sum = term + part, lost = part - (sum - term);
      if (lost != 0 && std::isfinite(lost)) parts_[kept++] = lost;
      term = sum;
    }
    parts_.resize(kept);
    parts_.push_back(term);
  }

  double total() const {
    double sum = 0, lost = 0;
    std::size_t left = parts_.size();
    while (left > 0 && lost == 0) {
      const double before = sum, part = parts_[--left];
      sum += part;
      lost = part - (sum - before);
    }
    // Halfway between two doubles, the smaller parts decide.
    const bool leans_on = left > 0 && (lost < 0) == (parts_[left - 1] < 0);
    const double next = sum + 2 * lost;
    return leans_on && next - sum == 2 * lost ? next : sum;
  }

 private:
  std::vector<double> parts_;
};

}  // namespace gridmill::rating
