// The named styles of picture. Each is one file in this folder, and one line in registry.cpp.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "nonogram/pattern.hpp"
#include "nonogram/styles/dice.hpp"

namespace gridmill::nonogram {

// Below this there is no room for a design, and the one style that fits draws loose cells.
constexpr int kLeastDesignedSide = 5;

struct Style {
  std::string_view name;
  // Gives nothing if the drawing went wrong. It need not be solvable, and uses only whole numbers,
  // so that every machine draws the same.
  std::optional<Pattern> (*draw)(int width, int height, Dice& dice);
  bool mirrored;  // Every picture has a mirror, or else none has.
  int min_side;
  int max_side;
  bool takes_flips;  // Whether the search may flip a cell with its images, or only throw again.
  bool square_only = false;

  bool fits(int width, int height) const {
    if (square_only && width != height) return false;
    return width >= min_side && width <= max_side && height >= min_side && height <= max_side;
  }
};

std::span<const Style> styles();

}  // namespace gridmill::nonogram
