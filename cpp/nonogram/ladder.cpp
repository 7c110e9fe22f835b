#include "nonogram/ladder.hpp"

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
  for (int y = 0; y < clues.height; ++y) study({false, y});
  for (int x = 0; x < clues.width; ++x) study({true, x});
}

std::optional<Step> Ladder::next() {
  if (broken_) return std::nullopt;
  for (int rung = 0; rung < kTechniques; ++rung) {
    for (bool is_column : {on_columns_, !on_columns_}) {
      if (const Bits lines = sides_[is_column].ready[rung]) {
        return take({is_column, std::countr_zero(lines)}, static_cast<Technique>(rung));
      }
    }
  }
  return std::nullopt;
}

void Ladder::study(Line line) {
  Side& side = sides_[line.is_column];
  Insight& insight = side.insights[line.index];
  if (!insight.study(clue_of(clues_, line), length_of(clues_, line), marks(line))) {
    if (!broken_) broken_ = line;
    return;
  }
  const Bits certain = insight.certain().settled();
  for (Bits left = certain & ~side.proved[line.index]; left; left &= left - 1) {
    sides_[!line.is_column].proved[std::countr_zero(left)] |= bit(line.index);
    ++provable_cells_;
  }
  side.proved[line.index] |= certain;
  shelve(line);
}

void Ladder::shelve(Line line) {
  Side& side = sides_[line.is_column];
  for (Bits& lines : side.ready) lines &= ~bit(line.index);
  const Insight& insight = side.insights[line.index];
  if (insight.certain().settled() & ~marks(line).settled()) {
    side.ready[static_cast<int>(insight.simplest(marks(line)))] |= bit(line.index);
  }
}

Step Ladder::take(Line line, Technique technique) {
  Side& side = sides_[line.is_column];
  Side& across = sides_[!line.is_column];
  const Marks before = marks(line);
  const Marks gain = side.insights[line.index].gain(technique, before);
  const Step step{line, technique, before, gain, open_cells_, provable_cells_};

  on_columns_ = line.is_column;
  side.marks[line.index] = {before.filled | gain.filled, before.empty | gain.empty};
  shelve(line);
  for (Bits left = gain.settled(); left; left &= left - 1) {
    const int cell = std::countr_zero(left);
    --open_cells_;
    --provable_cells_;
    Marks& crossing = across.marks[cell];
    copy_across(gain, cell, line.index, crossing);
    const Marks expected = across.insights[cell].certain();
    if ((crossing.filled & ~expected.filled) | (crossing.empty & ~expected.empty)) {
      study({!line.is_column, cell});
    } else {
      shelve({!line.is_column, cell});
    }
  }
  return step;
}

}  // namespace gridmill::nonogram
