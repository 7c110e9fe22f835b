// Checks a player's marks against the clues. Nothing here deduces a cell.
"use strict";
window.Player ??= {};

Player.rules = (() => {
  const [OPEN, FILLED, CROSSED] = ["open", "filled", "crossed"];
  const FORWARD = { [OPEN]: FILLED, [FILLED]: CROSSED, [CROSSED]: OPEN };
  const BACKWARD = { [OPEN]: CROSSED, [CROSSED]: FILLED, [FILLED]: OPEN };

  // Whether the filled cells are exactly the clue's blocks.
  function isFinished({ clue, cells }, marks) {
    const drawn = cells.map((cell) => (marks[cell] === FILLED ? "#" : " ")).join("");
    return String((drawn.match(/#+/g) ?? []).map((block) => block.length)) === String(clue);
  }

  // Whether the marks can still be completed to match the clue.
  // It matches the line against a pattern such as .###.#. in which each gap may stretch.
  // A regular expression would do the same, but backtracks for minutes on a long line.
  function fits({ clue, cells }, marks) {
    const pattern = `.${clue.map((block) => `${"#".repeat(block)}.`).join("")}`;
    let reached = new Set([0]);
    for (const mark of [...cells.map((cell) => marks[cell]), CROSSED]) {
      const allowed = { "#": mark !== CROSSED, ".": mark !== FILLED };
      const onward = [...reached].flatMap((at) => (pattern[at] === "." ? [at, at + 1] : [at + 1]));
      reached = new Set(onward.filter((at) => allowed[pattern[at]]));
    }
    return reached.has(pattern.length - 1);
  }

  function isSolved(puzzle, marks) {
    return puzzle.lines.every((line) => isFinished(line, marks));
  }

  function withFinishedLinesCrossed(puzzle, marks) {
    const finished = puzzle.lines.filter((line) => isFinished(line, marks));
    const rest = new Set(finished.flatMap((line) => line.cells));
    return marks.map((mark, cell) => (mark === OPEN && rest.has(cell) ? CROSSED : mark));
  }

  return {
    OPEN,
    FILLED,
    CROSSED,
    FORWARD,
    BACKWARD,
    fits,
    isFinished,
    isSolved,
    withFinishedLinesCrossed,
  };
})();
