#include "nonogram/hint.hpp"

namespace gridmill::nonogram {
namespace {

void climb(Ladder& ladder) {
  while (ladder.next()) continue;
}

// Crosses are only notes, so the open cells are taken as empty.
bool is_solved(const Clues& clues, Board marks) {
  for (Marks& row : marks) row.empty = first_cells(clues.width) & ~row.filled;
  return !Ladder(clues, marks).broken();
}

std::optional<Hint> mistake_in(Line line, const Ladder& player, const Ladder& truth) {
  const Marks marks = player.marks(line);
  const Marks right = truth.marks(line);
  const Bits wrong = (marks.filled & right.empty) | (marks.empty & right.filled);
  if (!wrong) return std::nullopt;
  const Bits cell = bit(std::countr_zero(wrong));
  Hint hint{HintKind::kMistake};
  hint.step.line = line;
  hint.step.before = marks;
  hint.step.gain = {right.filled & cell, right.empty & cell};
  return hint;
}

std::optional<Hint> find_mistake(const Clues& clues, const Ladder& player, const Ladder& truth) {
  // In a line that no longer fits its clue, the player can see that something is wrong.
  if (const auto line = player.broken()) {
    if (auto hint = mistake_in(*line, player, truth)) {
      hint->breaks_line = true;
      return hint;
    }
  }
  for (int y = 0; y < clues.height; ++y) {
    if (const auto hint = mistake_in({false, y}, player, truth)) return hint;
  }
  return std::nullopt;
}

}  // namespace

Hint next_hint(const Clues& clues, const Board& marks, const Search& search) {
  Ladder truth(clues, search.solution);
  climb(truth);
  if (truth.broken() || search.solutions == 0) return {HintKind::kContradiction};
  if (is_solved(clues, marks)) return {HintKind::kSolved};

  Ladder player(clues, marks);
  if (const auto mistake = find_mistake(clues, player, truth)) return *mistake;

  const auto step = player.next();
  // Marks on cells whose value is unknown may still be wrong. Give no hint that rests on them if
  // they end in a broken line.
  if (truth.open_cells()) climb(player);
  if (const auto line = player.broken()) {
    Hint hint{HintKind::kDeadEnd};
    hint.step.line = *line;
    return hint;
  }
  if (step) return {HintKind::kStep, *step};
  return {search.solutions == 2 ? HintKind::kAmbiguous : HintKind::kStuck};
}

}  // namespace gridmill::nonogram
