// Solves as a person would: always with the simplest technique that helps anywhere.
#pragma once

#include <optional>

#include "nonogram/technique.hpp"

namespace gridmill::nonogram {

struct Line {
  bool is_column;
  int index;
};

// The marks of each row.
using Board = std::array<Marks, kMaxSide>;

struct Step {
  Line line;
  Technique technique;
  Marks before;
  Marks gain;
  int provable_cells;  // The open cells of the grid that some line settled before this step.
};

// One step in every row and column in which the technique helps, all from the same marks.
struct Round {
  Technique technique;
  int steps;
  int open_cells;  // In the whole grid, before this round.
  int provable_cells;
};

const Clue& clue_of(const Clues& clues, Line line);
int length_of(const Clues& clues, Line line);

class Ladder {
 public:
  // `clues` must outlive the ladder.
  explicit Ladder(const Clues& clues, const Board& marks = {});

  // Takes a step; nothing once the grid is full, stuck or has a broken line. Among lines with the
  // same technique it keeps its direction (rows at first), and takes the first.
  std::optional<Step> next();

  // The two halves of `next`, for a caller that takes only a part of the step.
  std::optional<Step> find(bool columns_first);
  void take(const Step& step);

  // Takes a round instead. It prefers no line, so a turned or mirrored puzzle has the same rounds.
  std::optional<Round> next_round();

  // The first line found whose marks fit no placement of its clue.
  std::optional<Line> broken() const { return broken_; }

  Marks marks(Line line) const { return sides_[line.is_column].marks[line.index]; }
  int open_cells() const { return open_cells_; }

 private:
  // All the rows, or all the columns.
  struct Side {
    std::array<Marks, kMaxSide> marks{};
    std::array<Marks, kMaxSide> certain{};  // What `solve_line` gives for the marks.
    std::array<Marks, kMaxSide> gains;      // For the lines in `ready`.
    std::array<Bits, kMaxSide> proved{};    // Cells that are marked or provable, by any line.
    // Sets of lines. One with a cell to settle is in one of these, for one technique.
    std::array<Bits, kTechniques> untried{};  // No simpler technique helps.
    std::array<Bits, kTechniques> ready{};    // And this one does.
    Bits changed = 0;
  };

  std::optional<Technique> simplest();
  void mark(Line line, Marks gain);
  void study_changed();
  void solve(Line line);

  const Clues& clues_;
  std::array<Side, 2> sides_;
  std::optional<Line> broken_;
  int open_cells_;
  int provable_cells_ = 0;
  bool on_columns_ = false;
};

}  // namespace gridmill::nonogram
