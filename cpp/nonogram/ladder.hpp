// Solves as a person would: a line at a time, always with the simplest technique that helps.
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
  int open_cells;      // In the whole grid, before this step.
  int provable_cells;  // Those of them that some line settles with no step in between.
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

  // The first line found whose marks fit no placement of its clue.
  std::optional<Line> broken() const { return broken_; }

  Marks marks(Line line) const { return sides_[line.is_column].marks[line.index]; }
  int open_cells() const { return open_cells_; }

 private:
  // All the rows, or all the columns.
  struct Side {
    std::array<Marks, kMaxSide> marks{};
    std::array<Insight, kMaxSide> insights;
    std::array<Bits, kMaxSide> proved{};    // Cells that are marked or provable, by any line.
    std::array<Bits, kTechniques> ready{};  // Lines, by their simplest technique with a gain.
  };

  void study(Line line);
  void shelve(Line line);
  Step take(Line line, Technique technique);

  const Clues& clues_;
  std::array<Side, 2> sides_;
  std::optional<Line> broken_;
  int open_cells_;
  int provable_cells_ = 0;
  bool on_columns_ = false;
};

}  // namespace gridmill::nonogram
