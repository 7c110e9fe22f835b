// Loads puzzles on demand, from scripts that each hold a batch of them (a shard).
// They are scripts because a page opened from a file cannot fetch data.
"use strict";
window.Player ??= {};

Player.data = (() => {
  const VERSION = 1;
  const index = JSON.parse(document.getElementById("puzzle-index").textContent);
  const records = new Map();

  function receive({ version, puzzles, sentences }) {
    if (version !== VERSION) return;
    for (const record of puzzles) records.set(record.id, { record, sentences });
  }

  function runScript(path) {
    return new Promise((settle) => {
      const script = Object.assign(document.createElement("script"), { src: path });
      script.onload = script.onerror = () => {
        script.remove();
        settle();
      };
      document.head.append(script);
    });
  }

  // Expands a stored puzzle. Cells are numbered row by row, and each line lists its cells.
  function unpack({ record, sentences }) {
    const { width, height } = record;
    const line = (kind, length, cellAt) => (clue, index) => ({
      kind,
      index,
      clue,
      cells: Array.from({ length }, (_, place) => cellAt(index, place)),
    });
    const rows = record.rows.map(line("row", width, (y, x) => y * width + x));
    const columns = record.columns.map(line("column", height, (x, y) => y * width + x));
    const steps = record.steps.map(([isColumn, index, ...places], number) => {
      const line = (isColumn ? columns : rows)[index];
      const explain = (language) =>
        record.explanations[language][number].map((sentence) => sentences[sentence]).join(" ");
      return { line, cells: places.map((place) => line.cells[place]), explain };
    });
    const { FILLED, CROSSED } = Player.rules;
    const solution = [...record.solution.join("")].map((cell) => (cell === "#" ? FILLED : CROSSED));
    return { ...record, rows, columns, lines: [...rows, ...columns], steps, solution };
  }

  // The puzzle, or null if this site does not have it.
  async function load(id) {
    const shard = index.shards.findLastIndex((firstId) => firstId <= id);
    if (!records.has(id) && shard >= 0) await runScript(`puzzles/${shard}.js`);
    return records.has(id) ? unpack(records.get(id)) : null;
  }

  return { firstId: index.first, hintTexts: index.hints, load, receive };
})();
