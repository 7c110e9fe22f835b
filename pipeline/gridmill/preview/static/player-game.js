// A player's marks on one puzzle, and their history.
"use strict";
window.Player ??= {};

Player.Game = class {
  #moves = [];

  constructor(puzzle) {
    this.puzzle = puzzle;
    this.marks = puzzle.solution.map(() => Player.rules.OPEN);
  }

  get canUndo() {
    return this.#moves.length > 0;
  }

  get isBlank() {
    return this.marks.every((mark) => mark === Player.rules.OPEN);
  }

  // Returns a function that marks a cell. One undo takes back all that it has marked.
  beginMove() {
    const before = new Map();
    return (cell, mark) => {
      if (this.marks[cell] === mark) return;
      if (this.#moves.at(-1) !== before) this.#moves.push(before);
      if (!before.has(cell)) before.set(cell, this.marks[cell]);
      this.marks[cell] = mark;
    };
  }

  undo() {
    for (const [cell, mark] of this.#moves.pop() ?? []) this.marks[cell] = mark;
  }

  reset() {
    const put = this.beginMove();
    for (const cell of this.marks.keys()) put(cell, Player.rules.OPEN);
  }
};
