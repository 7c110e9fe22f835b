#include "nonogram/grade.hpp"

#include <algorithm>

#include "nonogram/ladder.hpp"

namespace gridmill::nonogram {

int effort(const Clues& clues, const Weights& weights) {
  // Both parts count per ten lines, so that no grid is hard or narrow for its size alone.
  constexpr int kLines = 10;
  const int lines = clues.width + clues.height;
  const int narrow = weights.narrow_cells * lines / kLines;
  const int cells = clues.width * clues.height;
  int work = 0;
  int tightest = narrow;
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
  return work * kLines / lines + weights.per_cell_short * (narrow - tightest);
}

}  // namespace gridmill::nonogram
