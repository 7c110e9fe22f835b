// Picks a hint from the engine's trace. A hint has a line, the cells it settles, and an explanation.
// Its `after(marks, shown)` gives what is left of it once the marks have changed, or else null.
"use strict";
window.Player ??= {};

Player.hints = (() => {
  const { CROSSED, FILLED, OPEN, fits } = Player.rules;
  const MOST_WORDS = 45; // Also in cpp/nonogram/hint_text.cpp.

  // Fills in one of the `hints` of configs/messages/.
  const say = (language, key, values) =>
    Player.data.hintTexts[language][key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
  const sayOfLine = (language, key, line) =>
    say(language, `${key}_in_${line.kind}`, { line: line.index + 1 });

  // A wrong mark is easiest to believe in a line that no longer fits, so those come first.
  function mistake(puzzle, marks) {
    const isWrong = (cell) => marks[cell] !== OPEN && marks[cell] !== puzzle.solution[cell];
    const suspects = puzzle.lines.filter((line) => line.cells.some(isWrong));
    if (!suspects.length) return null;
    const broken = suspects.find((line) => !fits(line, marks));
    const line = broken ?? suspects[0];
    const cell = line.cells.find(isWrong);
    const key = marks[cell] === FILLED ? "wrong_fill" : "wrong_cross";
    const place = { row: Math.floor(cell / puzzle.width) + 1, column: (cell % puzzle.width) + 1 };
    const explain = (language) => {
      const reason = broken
        ? sayOfLine(language, "preview_broken", broken)
        : say(language, "wrong_by_solution");
      return `${say(language, key, place)} ${reason}`;
    };
    const wrongMark = marks[cell];
    const stands = (later) => later[cell] === wrongMark && !(broken && fits(broken, later));
    const after = (later) => (stands(later) ? hint : null);
    const hint = { line: broken, cells: [cell], isMistake: true, explain, after };
    return hint;
  }

  // The board shows the line and its clue, so the opening is the first sentence to make room.
  function withPreface(preface, explanation) {
    const sentences = explanation.split(/(?<=[^.]\.) /);
    const texts = [0, 1, -1].map((from) => [...preface, ...sentences.slice(from)].join(" "));
    return texts.find((text) => text.split(" ").length <= MOST_WORDS) ?? texts.at(-1);
  }

  // The engine explains a step from the marks of the steps before it. The hint adds those of their
  // crosses that the player lacks. Further marks could make its sentences untrue, so it sets those
  // aside. Marks on the step's own cells are harmless: every placement already agrees with them.
  function hintOfStep(puzzle, number, marks) {
    const { line, cells, explain } = puzzle.steps[number];
    const assumed = marksAfter(puzzle, number);
    const isRight = (cell) => marks[cell] === puzzle.solution[cell];
    const lacking = line.cells.filter((cell) => assumed[cell] !== OPEN && !isRight(cell));
    if (cells.every(isRight) || lacking.some((cell) => assumed[cell] === FILLED)) return null;
    const isFurther = (cell) => marks[cell] !== OPEN && assumed[cell] === OPEN;
    const aside = line.cells.filter((cell) => isFurther(cell) && !cells.includes(cell));
    const list = lacking.map((cell) => line.cells.indexOf(cell) + 1).join(", ");
    const preface = (language) => [
      ...(aside.length ? [sayOfLine(language, "preview_aside", line)] : []),
      ...(lacking.length ? [say(language, "preview_borrowed", { list })] : []),
    ];
    return {
      line,
      cells: [...cells.filter((cell) => !isRight(cell)), ...lacking],
      aside,
      explain: (language) => withPreface(preface(language), explain(language)),
      after: (_, shown) => hintOfStep(puzzle, number, shown),
    };
  }

  // Crosses get a hint of their own only for a player who uses them, and only just before a fill.
  function nextStep(puzzle, marks, usesCrosses) {
    const isOpen = (cell) => marks[cell] === OPEN;
    const isToFill = (cell) => isOpen(cell) && puzzle.solution[cell] === FILLED;
    const left = [...puzzle.steps.keys()].filter((at) => puzzle.steps[at].cells.some(isOpen));
    const fill = left.find((at) => puzzle.steps[at].cells.some(isToFill)) ?? left[0];
    const number = usesCrosses && fill === left[1] ? left[0] : fill;
    if (left.length) return hintOfStep(puzzle, number, marks);
    return { cells: [], explain: (language) => say(language, "preview_stuck"), after: () => null };
  }

  // `shown` adds the crosses of finished lines, which can be wrong only if one of `marks` is.
  function next(puzzle, marks, shown) {
    return mistake(puzzle, marks) ?? nextStep(puzzle, shown, marks.includes(CROSSED));
  }

  function marksAfter(puzzle, stepCount) {
    const proved = new Set(puzzle.steps.slice(0, stepCount).flatMap((step) => step.cells));
    return puzzle.solution.map((mark, cell) => (proved.has(cell) ? mark : OPEN));
  }

  return { next, marksAfter };
})();
