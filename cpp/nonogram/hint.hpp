// What to tell a player who asks for help.
#pragma once

#include "nonogram/ladder.hpp"

namespace gridmill::nonogram {

enum class HintKind {
  kStep,           // A line proves the cell.
  kMistake,        // The mark on the cell is wrong.
  kDeadEnd,        // The marks lead to a line that cannot be met, but none is known to be wrong.
  kSolved,         // The filled cells match every clue.
  kStuck,          // No line proves a cell.
  kAmbiguous,      // The same, and the clues have several solutions.
  kContradiction,  // The clues have no solution.
};

// What a full search has found. Line-solvable puzzles, as all in a bundle are, need none.
struct Search {
  std::optional<int> solutions;  // 0, 1, or 2 for several.
  Board solution{};              // The only one; blank if there is no such thing.
};

struct Hint {
  HintKind kind;
  // For kStep all of it. For kMistake the line, and in `gain` the cell with its right value. For
  // kDeadEnd the line.
  Step step{};
  bool breaks_line = false;  // For kMistake: the line's marks fit no placement of its clue.

  int row() const { return step.line.is_column ? cell() : step.line.index; }
  int column() const { return step.line.is_column ? step.line.index : cell(); }
  bool filled() const { return step.gain.filled & bit(cell()); }
  int cell() const { return std::countr_zero(step.gain.settled()); }
};

// A wrong mark comes first. Right marks count as given, whether or not they are provable yet.
Hint next_hint(const Clues& clues, const Board& marks, const Search& search = {});

}  // namespace gridmill::nonogram
