// Finds figures that could give offence. docs/internals/nonograms.md defines them.
#pragma once

#include <optional>

#include "nonogram/grid.hpp"

namespace gridmill::nonogram {

enum class Offence {
  kShaft,  // A phallus or a raised middle finger, which a few cells cannot tell apart.
  kBolts,  // Two runes like those of the SS.
  kSunCross,
  kHooks,   // A cross with three hooks, which is a swastika at a glance.
  kLetter,  // Only a strict screen minds it.
};

// A generated picture is cheap, so a faint likeness discards it. A note on a curator's picture
// should seldom be wrong.
enum class Screen { kStrict, kLenient };

struct Offensive {
  Offence offence;
  int row;  // Of a cell at the figure's tip, or at the hub of a cross.
  int column;
  bool filled = true;  // Whether the filled cells draw it, rather than the empty ones.
};

std::optional<Offensive> find_offensive(const Grid& picture, Screen screen = Screen::kStrict);

}  // namespace gridmill::nonogram
