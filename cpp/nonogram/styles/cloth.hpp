// What the textile styles share: they give each cell's colour by a rule.
#pragma once

#include <cstdlib>
#include <optional>

#include "nonogram/pattern.hpp"

namespace gridmill::nonogram {

// 0 for the middle cell of a line, or for both middle cells.
inline int from_middle(int cell, int length) { return std::abs(2 * cell + 1 - length) / 2; }

// Whether the picture reaches every edge, and has the fill and the detail to show a pattern.
bool shows_pattern(const Grid& picture);

// The cells for which `is_filled(x, y)` holds, if they show a pattern.
template <typename Rule>
std::optional<Pattern> cloth_of(int width, int height, Symmetry symmetry, Rule is_filled) {
  Grid picture{width, height, {}};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) picture.rows[y] |= is_filled(x, y) ? bit(x) : 0;
  }
  if (!shows_pattern(picture)) return std::nullopt;
  return Pattern{picture, symmetry};
}

}  // namespace gridmill::nonogram
