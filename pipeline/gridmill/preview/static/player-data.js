// Loads the steps of puzzles on demand, from scripts that each hold a batch of them (a shard).
// They are scripts because a page opened from a file cannot fetch data.
"use strict";
window.Player ??= {};

Player.data = (() => {
  const SHARD_DIGITS = 4;
  const texts = JSON.parse(document.getElementById("texts").textContent);
  const shardOf = new Map();

  // A puzzle that has two places keeps the first.
  const entries = [...Puzzles.series.values(), ...Puzzles.sets.values()].flat();
  const order = [...Map.groupBy(entries, ({ id }) => id).values()].map(([first]) => first);

  function receive(shard) {
    for (const id of Object.keys(shard.traces)) shardOf.set(id, shard);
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

  // Reads what cpp/python/nonogram/trace_packer.hpp wrote.
  function unpackSteps({ languages, patterns, traces }, id, rows, columns) {
    const bytes = atob(traces[id]);
    let at = 0;
    function number() {
      const byte = bytes.charCodeAt(at++);
      return byte < 0x80 ? byte : byte - 0x80 + 0x80 * number();
    }
    function explanation() {
      const pattern = patterns[number() - 1];
      if (!pattern) return "";
      return pattern.replace(/\d+/g, (digits) => (digits === "0" ? number() : digits)) + explanation();
    }
    const steps = [];
    while (at < bytes.length) {
      const technique = texts.techniques[number()];
      const line = (number() ? columns : rows)[number()];
      const cells = Array.from({ length: number() }, () => line.cells[number()]);
      const explanations = new Map(languages.map((language) => [language, explanation()]));
      steps.push({ technique, line, cells, explain: (language) => explanations.get(language) });
    }
    return steps;
  }

  // Cells are numbered row by row, and each line lists its cells.
  function unpack(entry) {
    const record = Puzzles.withClues(entry);
    const { id, width, height } = record;
    const line = (kind, length, cellAt) => (clue, index) => ({
      kind,
      index,
      clue,
      cells: Array.from({ length }, (_, place) => cellAt(index, place)),
    });
    const rows = record.rows.map(line("row", width, (y, x) => y * width + x));
    const columns = record.columns.map(line("column", height, (x, y) => y * width + x));
    const steps = unpackSteps(shardOf.get(id), id, rows, columns);
    const techniques = texts.techniques.filter((name) => steps.some((step) => step.technique === name));
    const { FILLED, CROSSED } = Player.rules;
    const solution = [...record.solution.join("")].map((cell) => (cell === "#" ? FILLED : CROSSED));
    return { ...record, rows, columns, lines: [...rows, ...columns], steps, techniques, solution };
  }

  // The puzzle, or null if this site does not have it.
  async function load(id) {
    const at = order.findIndex((entry) => entry.id === id);
    if (at < 0) return null;
    if (!shardOf.has(id)) await runScript(`puzzles/${parseInt(id.slice(0, SHARD_DIGITS), 16) % LOCK.shards}.js`);
    return shardOf.has(id) ? { ...unpack(order[at]), previous: order[at - 1], next: order[at + 1] } : null;
  }

  return { firstId: order[0]?.id, hintTexts: texts.hints, load, receive };
})();
