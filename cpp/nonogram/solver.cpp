#include "nonogram/solver.hpp"

#include <utility>

namespace gridmill::nonogram {

Sweeper::Sweeper(const Clues& clues, Axis first)
    : rows_{clues.rows, clues.width, first_cells(clues.height)},
      columns_{clues.columns, clues.height, first_cells(clues.width)},
      on_rows_(first == Axis::kRows),
      open_cells_(clues.width * clues.height) {}

std::optional<int> Sweeper::next() {
  if (broken_) return std::nullopt;
  Side& side = on_rows_ ? rows_ : columns_;
  Side& across = on_rows_ ? columns_ : rows_;
  on_rows_ = !on_rows_;
  int settled = 0;
  for (Bits todo = std::exchange(side.changed, 0); todo; todo &= todo - 1) {
    const int index = std::countr_zero(todo);
    const auto found = solve_line(side.clues[index], side.length, side.marks[index]);
    if (!found) {
      broken_ = true;
      return std::nullopt;
    }
    const Bits fresh = found->settled() & ~side.marks[index].settled();
    side.marks[index] = *found;
    across.changed |= fresh;
    for (Bits left = fresh; left; left &= left - 1, ++settled) {
      const int cell = std::countr_zero(left);
      across.marks[cell].filled |= (found->filled >> cell & 1) << index;
      across.marks[cell].empty |= (found->empty >> cell & 1) << index;
    }
  }
  open_cells_ -= settled;
  return across.changed ? std::optional(settled) : std::nullopt;
}

Solution Sweeper::solution() const {
  const Grid blank{rows_.length, columns_.length, {}};
  if (broken_) return {Outcome::kContradiction, blank, blank};
  Solution solution{open_cells_ ? Outcome::kStuck : Outcome::kSolved, blank, blank};
  for (int y = 0; y < blank.height; ++y) {
    solution.filled.rows[y] = rows_.marks[y].filled;
    solution.open.rows[y] = first_cells(blank.width) & ~rows_.marks[y].settled();
  }
  return solution;
}

Solution solve(const Clues& clues) {
  Sweeper sweeper(clues, Axis::kRows);
  while (sweeper.next()) continue;
  return sweeper.solution();
}

std::vector<int> sweeps(const Clues& clues, Axis first) {
  Sweeper sweeper(clues, first);
  std::vector<int> cells;
  while (const auto settled = sweeper.next()) cells.push_back(*settled);
  return cells;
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
