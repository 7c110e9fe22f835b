// A player's marks on one puzzle, and their history. The marks outlast a reload.
"use strict";
window.Player ??= {};

Player.Game = class {
  // A move maps each cell that it changed to the mark that the cell had.
  #moves = [];
  #undone = [];

  constructor(puzzle) {
    this.puzzle = puzzle;
    const { OPEN, FILLED, CROSSED } = Player.rules;
    const stored = Stored.read(this.#storedName);
    const isMark = (mark) => [OPEN, FILLED, CROSSED].includes(mark);
    const fits = Array.isArray(stored) && stored.length === puzzle.solution.length && stored.every(isMark);
    this.marks = fits ? stored : puzzle.solution.map(() => OPEN);
  }

  // An id is a hash of the picture, so a puzzle that replaces another on its day starts blank.
  get #storedName() {
    return `marks.${this.puzzle.id}`;
  }

  store() {
    Stored.write(this.#storedName, this.isBlank ? null : this.marks);
  }

  get canUndo() {
    return this.#moves.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  get isBlank() {
    return this.marks.every((mark) => mark === Player.rules.OPEN);
  }

  // Returns a function that marks a cell. One undo takes back all that it has marked.
  beginMove() {
    const before = new Map();
    return (cell, mark) => {
      if (this.marks[cell] === mark) return;
      this.#undone = [];
      if (this.#moves.at(-1) !== before) this.#moves.push(before);
      if (!before.has(cell)) before.set(cell, this.marks[cell]);
      this.marks[cell] = mark;
    };
  }

  undo() {
    if (this.canUndo) this.#undone.push(this.#reverse(this.#moves.pop()));
  }

  redo() {
    if (this.canRedo) this.#moves.push(this.#reverse(this.#undone.pop()));
  }

  // Takes a move back, and returns the move that would restore it.
  #reverse(move) {
    const opposite = new Map();
    for (const [cell, mark] of move) {
      opposite.set(cell, this.marks[cell]);
      this.marks[cell] = mark;
    }
    return opposite;
  }

  reset() {
    const put = this.beginMove();
    for (const cell of this.marks.keys()) put(cell, Player.rules.OPEN);
  }
};
