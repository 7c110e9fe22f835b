// Abstract pictures, made with no regard to whether they can be solved.
#pragma once

#include "common/rng.hpp"
#include "nonogram/grid.hpp"

namespace gridmill::nonogram {

// Percentages. configs/nonograms.yaml explains each.
struct Style {
  int min_fill;
  int max_fill;
  int clumping;
  int max_plain_lines;
};

Grid draw_pattern(int width, int height, const Style& style, Rng& rng);

// Whether the picture's fill and its plain lines are within the style's bounds.
bool suits(const Grid& picture, const Style& style);

}  // namespace gridmill::nonogram
