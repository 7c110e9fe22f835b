#include "nonogram/grade.hpp"

#include <algorithm>

#include "nonogram/ladder.hpp"

namespace gridmill::nonogram {

int effort(const Clues& clues, const Weights& weights) {
  // Work is counted per this many lines, so that a large grid is not hard for its size alone.
  constexpr int kLines = 10;
  const int cells = clues.width * clues.height;
  int work = 0;
  int tightest = weights.narrow_cells;
  std::optional<bool> on_columns;

  Ladder ladder(clues);
  while (const auto step = ladder.next()) {
    work += weights.per_step[static_cast<int>(step->technique)];
    if (on_columns == !step->line.is_column) work += weights.per_switch;
    on_columns = step->line.is_column;
    // Near the end few cells are provable because few are left, not because they are hard to find.
    const bool endgame = 100 * step->open_cells <= weights.endgame_percent * cells ||
                         step->provable_cells == step->open_cells;
    if (!endgame) tightest = std::min(tightest, step->provable_cells);
  }
  return work * kLines / (clues.width + clues.height) +
         weights.per_cell_short * (weights.narrow_cells - tightest);
}

}  // namespace gridmill::nonogram
