// Picks a hint from the engine's trace. A hint has a line, the cells it settles, and an explanation.
"use strict";
window.Player ??= {};

Player.hints = (() => {
  const { OPEN, fits } = Player.rules;

  const WORDS = {
    en: {
      row: "row",
      column: "column",
      filled: (y, x) => `The filled cell in row ${y}, column ${x} is wrong: it must be empty.`,
      crossed: (y, x) => `The cross in row ${y}, column ${x} is wrong: that cell must be filled.`,
      broken: (line) => `The marks in ${line} no longer fit its clue.`,
      aside: (line) => `Leave the faded marks in ${line} aside: this step does not need them.`,
      stuck: "No row or column proves another cell.",
    },
    nl: {
      row: "rij",
      column: "kolom",
      filled: (y, x) =>
        `Het ingekleurde vakje in rij ${y}, kolom ${x} is fout: het moet leeg zijn.`,
      crossed: (y, x) =>
        `Het kruisje in rij ${y}, kolom ${x} is fout: dat vakje moet ingekleurd zijn.`,
      broken: (line) => `Wat in ${line} staat, past niet meer bij de aanwijzing.`,
      aside: (line) => `Denk weg wat in ${line} vervaagd is: deze stap kan zonder.`,
      stuck: "Uit geen enkele rij of kolom volgt nog een vakje.",
    },
  };
  const nameOf = (line, words) => `${words[line.kind]} ${line.index + 1}`;

  // A wrong mark is easiest to believe in a line that no longer fits, so those come first.
  function mistake(puzzle, marks) {
    const isWrong = (cell) => marks[cell] !== OPEN && marks[cell] !== puzzle.solution[cell];
    const suspects = puzzle.lines.filter((line) => line.cells.some(isWrong));
    if (!suspects.length) return null;
    const broken = suspects.find((line) => !fits(line, marks));
    const line = broken ?? suspects[0];
    const cell = line.cells.find(isWrong);
    const mark = marks[cell];
    const explain = (language) => {
      const words = WORDS[language];
      const verdict = words[mark](Math.floor(cell / puzzle.width) + 1, (cell % puzzle.width) + 1);
      return broken ? `${verdict} ${words.broken(nameOf(line, words))}` : verdict;
    };
    return { line, cells: [cell], isMistake: true, explain };
  }

  // The engine explains a step from the marks of the steps before it, which the player has too.
  // Further marks in the line could make its sentences untrue, so the hint sets those aside.
  // Marks on the step's own cells are harmless: every placement already agrees with them.
  function firstStepNotDone(puzzle, marks) {
    const proved = new Set();
    for (const { line, cells, explain } of puzzle.steps) {
      for (const cell of cells) proved.add(cell);
      const open = cells.filter((cell) => marks[cell] === OPEN);
      if (!open.length) continue;
      const aside = line.cells.filter((cell) => marks[cell] !== OPEN && !proved.has(cell));
      const withPreface = (language) => {
        const words = WORDS[language];
        return `${words.aside(nameOf(line, words))} ${explain(language)}`;
      };
      return { line, cells: open, aside, explain: aside.length ? withPreface : explain };
    }
    return { cells: [], explain: (language) => WORDS[language].stuck };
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
