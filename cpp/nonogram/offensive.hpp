// Finds figures that could give offence. docs/internals/nonograms.md defines them.
#pragma once

#include <optional>

#include "nonogram/grid.hpp"

namespace gridmill::nonogram {

enum class Offence {
  kShaft,  // A phallus or a raised middle finger, which a few cells cannot tell apart.
  kBolts,  // Two runes like those of the SS.
};

struct Offensive {
  Offence offence;
  int row;  // Of a cell at the figure's tip.
  int column;
  bool filled;  // Whether the filled cells draw it, rather than the empty ones.
};

std::optional<Offensive> find_offensive(const Grid& picture);

}  // namespace gridmill::nonogram
