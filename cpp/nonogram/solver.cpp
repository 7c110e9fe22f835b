#include "nonogram/solver.hpp"

#include <utility>

#include "nonogram/line.hpp"

namespace gridmill::nonogram {
namespace {

// All the rows, or all the columns.
struct Lines {
  const std::array<Clue, kMaxSide>& clues;
  int length;
  Bits changed;  // The lines that have new marks since they were last solved.
  std::array<Marks, kMaxSide> marks{};
};

// False on a contradiction.
bool run_pass(Lines& lines, Lines& across) {
  for (Bits todo = std::exchange(lines.changed, 0); todo; todo &= todo - 1) {
    const int index = std::countr_zero(todo);
    const auto found = solve_line(lines.clues[index], lines.length, lines.marks[index]);
    if (!found) return false;
    const Bits fresh = found->settled() & ~lines.marks[index].settled();
    lines.marks[index] = *found;
    across.changed |= fresh;
    for (Bits left = fresh; left; left &= left - 1) {
      const int cell = std::countr_zero(left);
      across.marks[cell].filled |= (found->filled >> cell & 1) << index;
      across.marks[cell].empty |= (found->empty >> cell & 1) << index;
    }
  }
  return true;
}

}  // namespace

Solution solve(const Clues& clues) {
  Lines rows{clues.rows, clues.width, first_cells(clues.height)};
  Lines columns{clues.columns, clues.height, first_cells(clues.width)};
  const Grid blank{clues.width, clues.height, {}};

  for (bool on_rows = true; rows.changed | columns.changed; on_rows = !on_rows) {
    const bool fits = on_rows ? run_pass(rows, columns) : run_pass(columns, rows);
    if (!fits) return {Outcome::kContradiction, blank, blank};
  }

  Solution solution{Outcome::kSolved, blank, blank};
  for (int y = 0; y < clues.height; ++y) {
    solution.filled.rows[y] = rows.marks[y].filled;
    solution.open.rows[y] = first_cells(clues.width) & ~rows.marks[y].settled();
    if (solution.open.rows[y]) solution.outcome = Outcome::kStuck;
  }
  return solution;
}

std::uint64_t count_line_solvable(int width, int height) {
  std::uint64_t count = 0;
  Grid picture{width, height, {}};
  for (Bits cells = 0; cells < bit(width * height); ++cells) {
    for (int y = 0; y < height; ++y) picture.rows[y] = cells >> y * width & first_cells(width);
    const Solution solution = solve(clues_of(picture));
    count += solution.outcome == Outcome::kSolved && solution.filled.rows == picture.rows;
  }
  return count;
}

}  // namespace gridmill::nonogram
