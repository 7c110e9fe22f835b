#include "nonogram/hint.hpp"

#include <algorithm>

#include "nonogram/placements.hpp"

namespace gridmill::nonogram {
namespace {

constexpr int kMostStretches = 4;  // Of crosses, in one hint.

// The rows, then the columns.
Line line_at(const Clues& clues, int number) {
  return number < clues.height ? Line{false, number} : Line{true, number - clues.height};
}

void put(Board& marks, const Step& step) {
  for (Bits left = step.gain.settled(); left; left &= left - 1) {
    const int place = std::countr_zero(left);
    Marks& row = marks[step.line.is_column ? place : step.line.index];
    (step.gain.filled & bit(place) ? row.filled : row.empty) |=
        bit(step.line.is_column ? step.line.index : place);
  }
}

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
  for (int number = 0; number < clues.height + clues.width; ++number) {
    const Line line = line_at(clues, number);
    if (solve_line(clue_of(clues, line), length_of(clues, line), player.marks(line))) continue;
    if (auto hint = mistake_in(line, player, truth)) {
      hint->breaks_line = true;
      return hint;
    }
  }
  if (player.broken()) return std::nullopt;
  for (int y = 0; y < clues.height; ++y) {
    if (const auto hint = mistake_in({false, y}, player, truth)) return hint;
  }
  return std::nullopt;
}

// All that a technique settles in a line whose marks fit its clue.
Step step_in(const Clues& clues, Line line, Technique technique, Marks known) {
  const Clue& clue = clue_of(clues, line);
  const int length = length_of(clues, line);
  const Marks certain = *solve_line(clue, length, known);
  return {line, technique, known, gain_of(technique, clue, length, known, certain), 0};
}

// The part of a step's gain that concerns one block. Nothing if `before` does not prove any.
Marks fills_of_one_block(const Clues& clues, const Step& step) {
  const Clue& clue = clue_of(clues, step.line);
  const int length = length_of(clues, step.line);
  if (step.technique == Technique::kEveryPlacement) {
    const Bits fills = step.gain.filled & solve_line(clue, length, step.before)->filled;
    return {fills & (~fills + 1), 0};
  }
  const Placements all(clue, length, step.before);
  for (int index = 0; index < clue.count; ++index) {
    const Bits block = all.range_of(index).overlap();
    if (block & step.gain.filled) {
      return {block & ~step.before.filled, step.gain.empty & beside(block, length)};
    }
  }
  return {};
}

// The crosses of a step that have the same reason as the one on `cell`.
Bits crosses_with(const Clues& clues, const Step& step, int cell) {
  if (step.technique == Technique::kEveryPlacement) return bit(cell);
  const Bits gain = step.gain.empty;
  if (step.technique == Technique::kOutOfReach) {
    const int length = length_of(clues, step.line);
    const Bits whole = Claims(clue_of(clues, step.line), length, step.before).whole;
    const Bits end = whole & beside(bit(cell), length);
    if (end) return gain & beside(stretch_around(whole, std::countr_zero(end)), length);
    return stretch_around(gain & ~beside(whole, length), cell);
  }
  Bits crosses = stretch_around(gain, cell);
  for (int count = 1; count < kMostStretches && crosses != gain; ++count) {
    crosses |= stretch_around(gain, std::countr_zero(gain & ~crosses));
  }
  return crosses;
}

Step for_one_block(const Clues& clues, Step step) {
  step.gain = step.gain.filled
                  ? fills_of_one_block(clues, step)
                  : Marks{0, crosses_with(clues, step, std::countr_zero(step.gain.empty))};
  return step;
}

// The simplest step by which the line across `line` proves that its `cell` is empty.
std::optional<Step> cross_from_across(const Clues& clues, const Ladder& player, Line line,
                                      int cell) {
  const Line across{!line.is_column, cell};
  for (int rung = 0; rung < kTechniques; ++rung) {
    Step step = step_in(clues, across, static_cast<Technique>(rung), player.marks(across));
    if (!(step.gain.empty & bit(line.index))) continue;
    step.gain = {0, crosses_with(clues, step, line.index)};
    return step;
  }
  return std::nullopt;
}

// The next block to fill, with as few crosses as it needs beyond the player's.
std::optional<Hint> next_fill(const Clues& clues, const Ladder& player) {
  for (const Technique technique : {Technique::kExactFit, Technique::kOverlap}) {
    for (int number = 0; number < clues.height + clues.width; ++number) {
      const Line line = line_at(clues, number);
      const Step step = step_in(clues, line, technique, player.marks(line));
      if (step.gain.filled) return Hint{HintKind::kStep, for_one_block(clues, step)};
    }
  }
  Ladder ahead = player;
  auto step = ahead.next();
  while (step && !step->gain.filled) step = ahead.next();
  if (!step) return std::nullopt;

  Hint hint{HintKind::kStep};
  hint.is_shown_across = true;
  const Bits lacking = step->before.empty & ~player.marks(step->line).empty;
  // Crosses that take several lines to prove are the first to do without.
  for (const bool is_shown : {false, true}) {
    for (Bits left = lacking; left; left &= left - 1) {
      const int cell = std::countr_zero(left);
      if (cross_from_across(clues, player, step->line, cell).has_value() != is_shown) continue;
      step->before.empty &= ~bit(cell);
      if (fills_of_one_block(clues, *step).filled) continue;
      step->before.empty |= bit(cell);
      hint.borrowed |= bit(cell);
      hint.is_shown_across &= is_shown;
    }
  }
  hint.step = for_one_block(clues, *step);
  hint.step.gain.empty |= hint.borrowed;
  return hint;
}

// Gives a fill's one missing cross a hint of its own, if the hint after that is a fill. A player
// without any cross may well pass over such a hint, and would then get it for ever.
Hint cross_first(const Clues& clues, Board marks, const Ladder& player, const Hint& fill) {
  const bool uses_crosses = std::ranges::any_of(marks, &Marks::empty);
  if (!uses_crosses || !fill.is_shown_across || count_cells(fill.borrowed) != 1) return fill;
  const Step cross =
      *cross_from_across(clues, player, fill.step.line, std::countr_zero(fill.borrowed));
  put(marks, cross);
  const auto then = next_fill(clues, Ladder(clues, marks));
  return then && !then->borrowed ? Hint{HintKind::kStep, cross} : fill;
}

}  // namespace

std::vector<Step> steps_through(const Clues& clues) {
  std::vector<Step> steps;
  Ladder ladder(clues);
  while (const auto step = ladder.find(/*columns_first=*/false)) {
    ladder.take(steps.emplace_back(for_one_block(clues, *step)));
  }
  if (ladder.broken()) steps.clear();  // What was derived from clues that clash means nothing.
  return steps;
}

Hint next_hint(const Clues& clues, const Board& marks, const Search& search) {
  Ladder truth(clues, search.solution);
  climb(truth);
  if (truth.broken() || search.solutions == 0) return {HintKind::kContradiction};
  if (is_solved(clues, marks)) return {HintKind::kSolved};

  const Ladder player(clues, marks);
  if (const auto mistake = find_mistake(clues, player, truth)) return *mistake;

  Ladder ahead = player;
  const auto step = ahead.next();
  // Marks on cells whose value is unknown may still be wrong. Give no hint that rests on them if
  // they end in a broken line.
  if (truth.open_cells()) climb(ahead);
  if (const auto line = ahead.broken()) {
    Hint hint{HintKind::kDeadEnd};
    hint.step.line = *line;
    return hint;
  }
  if (const auto fill = next_fill(clues, player)) return cross_first(clues, marks, player, *fill);
  if (step) return {HintKind::kStep, for_one_block(clues, *step)};
  return {search.solutions == 2 ? HintKind::kAmbiguous : HintKind::kStuck};
}

}  // namespace gridmill::nonogram
