// Picks a hint from the engine's trace. A hint has a line, the cells it settles, and an explanation.
// Its `after(marks, shown)` gives what is left of it once the marks have changed, or else null.
"use strict";
window.Player ??= {};

Player.hints = (() => {
  const { FILLED, OPEN, fits } = Player.rules;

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

  // The engine explains a step from the marks of the steps before it, which the player has too.
  // Further marks in the line could make its sentences untrue, so the hint sets those aside.
  // Marks on the step's own cells are harmless: every placement already agrees with them.
  function hintOfStep(puzzle, number, marks) {
    const { line, cells, explain } = puzzle.steps[number];
    const assumed = marksAfter(puzzle, number);
    const isAssumed = (cell) => assumed[cell] !== OPEN;
    const isRight = (cell) => marks[cell] === puzzle.solution[cell];
    if (cells.every(isRight) || !line.cells.filter(isAssumed).every(isRight)) return null;
    const isFurther = (cell) => marks[cell] !== OPEN && !isAssumed(cell) && !cells.includes(cell);
    const aside = line.cells.filter(isFurther);
    const withPreface = (language) =>
      `${sayOfLine(language, "preview_aside", line)} ${explain(language)}`;
    return {
      line,
      cells: cells.filter((cell) => !isRight(cell)),
      aside,
      explain: aside.length ? withPreface : explain,
      after: (_, shown) => hintOfStep(puzzle, number, shown),
    };
  }

  function firstStepNotDone(puzzle, marks) {
    const number = puzzle.steps.findIndex(({ cells }) => cells.some((cell) => marks[cell] === OPEN));
    if (number >= 0) return hintOfStep(puzzle, number, marks);
    return { cells: [], explain: (language) => say(language, "preview_stuck"), after: () => null };
  }

  // `shown` adds the crosses of finished lines, which can be wrong only if one of `marks` is.
  function next(puzzle, marks, shown) {
    return mistake(puzzle, marks) ?? firstStepNotDone(puzzle, shown);
  }

  function marksAfter(puzzle, stepCount) {
    const proved = new Set(puzzle.steps.slice(0, stepCount).flatMap((step) => step.cells));
    return puzzle.solution.map((mark, cell) => (proved.has(cell) ? mark : OPEN));
  }

  return { next, marksAfter };
})();
