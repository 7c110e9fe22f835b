// Draws the grid and its clues, as a table that screen readers can walk.
"use strict";
window.Player ??= {};

Player.Board = class {
  #headers = new Map();
  #cells = [];
  #cursor = 0;

  constructor(puzzle) {
    this.puzzle = puzzle;
    this.table = Object.assign(document.createElement("table"), { className: "nonogram" });
    this.table.setAttribute("role", "grid");
    this.table.setAttribute("aria-label", `Nonogram, ${puzzle.width} by ${puzzle.height}`);
    this.table.setAttribute("aria-describedby", "keys");

    const top = this.table.createTHead().insertRow();
    top.insertCell().className = "corner";
    top.append(...puzzle.columns.map((column) => this.#newHeader(column)));
    const body = this.table.createTBody();
    for (const row of puzzle.rows) {
      const cells = row.cells.map((cell) => this.#newCell(cell));
      body.insertRow().append(this.#newHeader(row), ...cells);
    }
    this.#cells[0].tabIndex = 0;
    this.table.addEventListener("focusin", ({ target }) => {
      if (target.dataset.cell) this.pointAt(Number(target.dataset.cell));
    });
  }

  #newHeader(line) {
    const header = document.createElement("th");
    header.scope = line.kind === "row" ? "row" : "col";
    const numbers = Object.assign(document.createElement("div"), { className: "clue" });
    for (const block of line.clue.length ? line.clue : [0]) {
      numbers.append(Object.assign(document.createElement("span"), { textContent: block }), " ");
    }
    header.append(numbers);
    this.#headers.set(line, header);
    return header;
  }

  #newCell(cell) {
    const element = document.createElement("td");
    element.dataset.cell = cell;
    element.tabIndex = -1;
    this.#cells[cell] = element;
    return element;
  }

  get cursor() {
    return this.#cursor;
  }

  positionOf(cell) {
    return { x: cell % this.puzzle.width, y: Math.floor(cell / this.puzzle.width) };
  }

  // The cell at a position, or the nearest one at the edge.
  cellAt({ x, y }) {
    const { width, height } = this.puzzle;
    const within = (place, length) => Math.max(0, Math.min(place, length - 1));
    return within(y, height) * width + within(x, width);
  }

  cellUnder({ clientX, clientY }) {
    const first = this.#cells[0].getBoundingClientRect();
    const x = Math.floor((clientX - first.left) / first.width);
    const y = Math.floor((clientY - first.top) / first.height);
    return this.cellAt({ x, y });
  }

  // Moves the cursor without taking the focus, and lights the clues of its row and column.
  pointAt(cell) {
    this.#cells[this.#cursor].tabIndex = -1;
    this.#cells[cell].tabIndex = 0;
    this.#cursor = cell;
    this.light(cell);
  }

  focus(cell, options) {
    this.pointAt(cell);
    this.#cells[cell].focus(options);
  }

  light(cell) {
    for (const [line, header] of this.#headers) {
      header.classList.toggle("lit", line.cells.includes(cell));
    }
  }

  reveal(cell) {
    this.#cells[cell].scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  // Redraws the cells and clues. `shown` is `marks` with the automatic crosses added.
  draw({ marks, shown, hint }) {
    const inLine = new Set(hint?.line?.cells);
    const changed = new Set();
    this.#cells.forEach((element, cell) => {
      if (element.dataset.mark !== shown[cell]) {
        const { x, y } = this.positionOf(cell);
        changed.add(cell);
        element.dataset.mark = shown[cell];
        element.setAttribute("aria-label", `Row ${y + 1}, column ${x + 1}, ${shown[cell]}`);
      }
      element.classList.toggle("automatic", shown[cell] !== marks[cell]);
      element.classList.toggle("in-line", inLine.has(cell));
      element.classList.toggle("hinted", Boolean(hint?.cells.includes(cell)));
      element.classList.toggle("aside", Boolean(hint?.aside?.includes(cell)));
    });
    for (const [line, header] of this.#headers) {
      header.classList.toggle("in-line", line === hint?.line);
      if (line.cells.some((cell) => changed.has(cell))) this.#drawClue(line, shown);
    }
    this.table.classList.toggle("mistaken", Boolean(hint?.isMistake));
  }

  #drawClue(line, marks) {
    const header = this.#headers.get(line);
    const broken = !Player.rules.fits(line, marks);
    const finished = Player.rules.isFinished(line, marks);
    const remark = broken ? ", no longer fits" : finished ? ", finished" : "";
    header.classList.toggle("broken", broken);
    header.classList.toggle("finished", finished);
    header.setAttribute("aria-label", `Clue ${line.clue.join(", ") || 0}${remark}`);
  }
};
