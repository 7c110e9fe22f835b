#include "nonogram/grade.hpp"

#include <algorithm>
#include <cmath>

#include "nonogram/ladder.hpp"

namespace gridmill::nonogram {

Measures measure(const Clues& clues, const Weights& weights) {
  constexpr int kRound = Measures::kPartsPerUnit * 3 / 4;
  const int lines = clues.width + clues.height;
  // Per ten lines, so that no grid is narrow for its size alone.
  const int narrow = weights.narrow_cells * lines / 10;
  const int cells = clues.width * clues.height;
  Measures measures;
  // A large grid takes long to mark, even if a few rounds solve it.
  constexpr int kCellsPerRound = 12;
  measures.switches = kRound * cells / kCellsPerRound;

  Ladder ladder(clues);
  while (const auto round = ladder.next_round()) {
    const int rung = static_cast<int>(round->technique);
    measures.steps[rung] += round->steps;
    // The more lines a technique helps in, the sooner each of them is found. And a player who can
    // prove many cells takes the nearest, without a search for the simplest.
    const double scarcity = std::min(1.0, 3.0 * lines / (20 * round->provable_cells));
    measures.work[rung] +=
        static_cast<int>(std::lround(kRound * std::sqrt(round->steps * scarcity)));
    measures.switches += kRound;
    // Near the end few cells are provable because few are left, not because they are hard to find.
    const bool endgame = 100 * round->open_cells <= weights.endgame_percent * cells ||
                         round->provable_cells == round->open_cells;
    if (endgame) continue;
    const int missing = std::max(0, narrow - round->provable_cells);
    measures.cells_short += Measures::kPartsPerUnit * 2 * missing / lines;
  }
  return measures;
}

int effort(const Measures& measures, const Weights& weights) {
  std::int64_t parts = std::int64_t{weights.per_switch} * measures.switches +
                       std::int64_t{weights.per_cell_short} * measures.cells_short;
  for (int rung = 0; rung < kTechniques; ++rung) {
    parts += std::int64_t{weights.per_step[rung]} * measures.work[rung];
  }
  return static_cast<int>((parts + Measures::kPartsPerUnit / 2) / Measures::kPartsPerUnit);
}

}  // namespace gridmill::nonogram
