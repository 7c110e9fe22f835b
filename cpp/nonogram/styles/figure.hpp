// A mirrored figure in one piece, grown stroke by stroke.
#pragma once

#include <optional>

#include "nonogram/grid.hpp"
#include "nonogram/styles/dice.hpp"

namespace gridmill::nonogram {

// On a larger square, the strokes would look like noise.
constexpr int kLargestFigure = 12;

// Gives nothing if the strokes fail to fill the frame evenly.
std::optional<Grid> grow_figure(int width, int height, Dice& dice);

}  // namespace gridmill::nonogram
