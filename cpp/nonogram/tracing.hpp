// Searches for the pictures that are truest to a figure, among those that lines solve and that have
// no pinwheel. The work is counted in steps, never in time, so every machine finds the same.
#pragma once

#include <optional>

#include "nonogram/canvas.hpp"
#include "nonogram/difficulty.hpp"

namespace gridmill::nonogram {

// The cells, of the size of `canvas.plain`. The search also starts from the pictures in `bold`.
std::optional<Grid> truest_tracing(const Canvas& canvas, const std::vector<Grid>& bold);

// Up to `count` whole pictures of one difficulty, the truest first.
std::vector<Grid> tracings_at(const Canvas& canvas, Difficulty wanted, const Bounds& bounds,
                              int count);

}  // namespace gridmill::nonogram
