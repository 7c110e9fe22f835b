// Finds what to tell a player who asks for help, and puts it into words.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/messages.hpp"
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

// The names in JSON, in Python and among the keys of the messages.
constexpr std::string_view name_of(HintKind kind) {
  constexpr std::string_view kNames[] = {"step",  "mistake",   "dead_end",     "solved",
                                         "stuck", "ambiguous", "contradiction"};
  return kNames[static_cast<int>(kind)];
}

constexpr std::string_view name_of(Technique technique) {
  constexpr std::string_view kNames[kTechniques] = {"exact_fit", "finished_line", "overlap",
                                                    "out_of_reach", "every_placement"};
  return kNames[static_cast<int>(technique)];
}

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
  // For kStep: crosses that the step rests on and the player lacks. They are part of both `before`
  // and `gain`.
  Bits borrowed = 0;
  bool is_shown_across = false;  // The line across each of them proves it from the player's marks.

  // Whether the player can check the hint in its line. Else it is known only from the solution.
  bool names_line() const { return kind != HintKind::kMistake || breaks_line; }

  int row() const { return step.line.is_column ? cell() : step.line.index; }
  int column() const { return step.line.is_column ? step.line.index : cell(); }
  bool filled() const { return step.gain.filled & bit(cell()); }
  int cell() const {
    return std::countr_zero(step.gain.filled ? step.gain.filled : step.gain.empty);
  }
};

// Finds the next hint. A wrong mark comes first. Right marks count as given, provable yet or not.
// A step fills a cell, unless the player uses crosses and this one lets the next step fill one.
Hint next_hint(const Clues& clues, const Board& marks, const Search& search = {});

// The simplest steps from an empty grid, each for one block, until no line proves a cell.
std::vector<Step> steps_through(const Clues& clues);

// Words the hint, in UTF-8, and leaves details out beyond 45 words. Its sentences count rows,
// columns and cells from 1.
std::string explain(const Clues& clues, const Hint& hint, const Messages& messages);

}  // namespace gridmill::nonogram
