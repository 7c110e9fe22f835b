#include "nonogram/ladder.hpp"

#include <utility>

namespace gridmill::nonogram {
namespace {

// Copies the mark on one cell of line `index` to the line that crosses it there.
void copy_across(Marks from, int cell, int index, Marks& across) {
  across.filled |= (from.filled >> cell & 1) << index;
  across.empty |= (from.empty >> cell & 1) << index;
}

}  // namespace

const Clue& clue_of(const Clues& clues, Line line) {
  return (line.is_column ? clues.columns : clues.rows)[line.index];
}

int length_of(const Clues& clues, Line line) { return line.is_column ? clues.height : clues.width; }

Ladder::Ladder(const Clues& clues, const Board& marks)
    : clues_(clues), open_cells_(clues.width * clues.height) {
  auto& [rows, columns] = sides_;
  for (int y = 0; y < clues.height; ++y) {
    rows.marks[y] = marks[y];
    rows.proved[y] = marks[y].settled();
    for (Bits left = marks[y].settled(); left; left &= left - 1) {
      const int x = std::countr_zero(left);
      copy_across(marks[y], x, y, columns.marks[x]);
      columns.proved[x] |= bit(y);
      --open_cells_;
    }
  }
  for (int y = 0; y < clues.height; ++y) solve({false, y});
  for (int x = 0; x < clues.width; ++x) solve({true, x});
  rows.changed = first_cells(clues.height);
  columns.changed = first_cells(clues.width);
  study_changed();
}

std::optional<Step> Ladder::next() {
  const auto step = find(on_columns_);
  if (step) take(*step);
  return step;
}

std::optional<Step> Ladder::find(bool columns_first) {
  const auto technique = simplest();
  if (!technique) return std::nullopt;
  const int rung = static_cast<int>(*technique);
  const bool is_column = sides_[columns_first].ready[rung] ? columns_first : !columns_first;
  const Side& side = sides_[is_column];
  const Line line{is_column, std::countr_zero(side.ready[rung])};
  Step step{line, *technique, marks(line), side.gains[line.index], provable_cells_};
  if (technique == Technique::kOutOfReach) {
    step.gain.empty = plainest_out_of_reach(clue_of(clues_, line), length_of(clues_, line),
                                            step.before, step.gain.empty);
  }
  return step;
}

void Ladder::take(const Step& step) {
  on_columns_ = step.line.is_column;
  mark(step.line, step.gain);
  study_changed();
}

std::optional<Round> Ladder::next_round() {
  const auto technique = simplest();
  if (!technique) return std::nullopt;
  Round round{*technique, 0, open_cells_, provable_cells_};
  for (bool is_column : {false, true}) {
    const Side& side = sides_[is_column];
    for (Bits lines = side.ready[static_cast<int>(*technique)]; lines; lines &= lines - 1) {
      const int index = std::countr_zero(lines);
      mark({is_column, index}, side.gains[index]);
      ++round.steps;
    }
  }
  study_changed();
  return round;
}

// A technique is tried on a line only once the simpler ones help nowhere, which saves most tries.
std::optional<Technique> Ladder::simplest() {
  if (broken_) return std::nullopt;
  for (int rung = 0; rung < kTechniques; ++rung) {
    const auto technique = static_cast<Technique>(rung);
    for (bool is_column : {false, true}) {
      Side& side = sides_[is_column];
      for (Bits lines = std::exchange(side.untried[rung], 0); lines; lines &= lines - 1) {
        const Line line{is_column, std::countr_zero(lines)};
        const Marks gain = gain_of(technique, clue_of(clues_, line), length_of(clues_, line),
                                   marks(line), side.certain[line.index]);
        side.gains[line.index] = gain;
        // The last technique settles all that is certain, so no line gets past it.
        (gain.settled() ? side.ready[rung] : side.untried.at(rung + 1)) |= bit(line.index);
      }
    }
    if (sides_[0].ready[rung] | sides_[1].ready[rung]) return technique;
  }
  return std::nullopt;
}

void Ladder::mark(Line line, Marks gain) {
  Side& side = sides_[line.is_column];
  Side& across = sides_[!line.is_column];
  Marks& marks = side.marks[line.index];
  // In a round, a crossing line may have been first.
  const int fresh = count_cells(gain.settled() & ~marks.settled());
  open_cells_ -= fresh;
  provable_cells_ -= fresh;
  marks = {marks.filled | gain.filled, marks.empty | gain.empty};
  side.changed |= bit(line.index);
  across.changed |= gain.settled();
  for (Bits left = gain.settled(); left; left &= left - 1) {
    const int cell = std::countr_zero(left);
    copy_across(gain, cell, line.index, across.marks[cell]);
  }
}

void Ladder::study_changed() {
  for (bool is_column : {false, true}) {
    Side& side = sides_[is_column];
    for (Bits& lines : side.untried) lines &= ~side.changed;
    for (Bits& lines : side.ready) lines &= ~side.changed;
    for (Bits lines = std::exchange(side.changed, 0); lines; lines &= lines - 1) {
      const int index = std::countr_zero(lines);
      const Marks marks = side.marks[index];
      const Marks& certain = side.certain[index];
      // Marks that were certain already rule out no placement.
      if ((marks.filled & ~certain.filled) | (marks.empty & ~certain.empty)) {
        solve({is_column, index});
      }
      if (certain.settled() & ~marks.settled()) side.untried[0] |= bit(index);
    }
  }
}

void Ladder::solve(Line line) {
  Side& side = sides_[line.is_column];
  const auto certain = solve_line(clue_of(clues_, line), length_of(clues_, line), marks(line));
  if (!certain) {
    if (!broken_) broken_ = line;
    return;
  }
  side.certain[line.index] = *certain;
  for (Bits left = certain->settled() & ~side.proved[line.index]; left; left &= left - 1) {
    sides_[!line.is_column].proved[std::countr_zero(left)] |= bit(line.index);
    ++provable_cells_;
  }
  side.proved[line.index] |= certain->settled();
}

}  // namespace gridmill::nonogram
