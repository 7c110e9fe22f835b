#include "nonogram/styles/registry.hpp"

#include <vector>

namespace gridmill::nonogram {

std::span<const Style> styles() {
  static const std::vector<Style> all = {
      // name, draw, mirrored, min_side, max_side, repairable
  };
  return all;
}

}  // namespace gridmill::nonogram
