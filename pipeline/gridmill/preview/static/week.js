// Draws the sheets of the week in the address (#2027-01-04), with the puzzles of all series.
(() => {
  "use strict";

  const { element, inWords, mondayOf, withClues } = Puzzles;
  const { CELL, CLUE_TEXT, creditOf, depthOf, layOut } = Sheets;
  const HEAVY_EVERY = 5;
  const RULES = "Each number is a block of filled cells. Blocks keep their order, with a gap between them.";

  const allDays = [...Puzzles.series].flatMap(([series, days]) => days.map((day) => ({ ...day, series })));
  allDays.sort((one, other) => (one.place > other.place) - (one.place < other.place));
  const weeks = Map.groupBy(allDays, ({ place }) => mondayOf(place));
  const mondays = [...weeks.keys()];

  // Where each line of a grid begins, and its weight: heavy around the grid, and to count by.
  const linesOf = (first, cells) => Array.from({ length: cells + 1 }, (_, cell) => {
    const edge = first + cell * CELL;
    if (cell === cells) return [edge - 2, 3];
    return cell % HEAVY_EVERY ? [edge, 1] : [edge - 1, 3];
  });

  // The blank grid, whose lines run on between the clues to lead the eye.
  function grid({ rows, columns, width, height }) {
    const [left, top] = [CELL * depthOf(rows), CELL * depthOf(columns)];
    const label = (block, x, y) => element("text", { x: x + CELL / 2, y: y + (CELL * 3) / 4 }, String(block));
    // `write` gets a block, its line's distance from the first, and its own from the grid.
    const labels = (clues, write) => clues.flatMap((clue, line) =>
      (clue.length ? clue : [0]).map((block, place, all) => write(block, line * CELL, (all.length - place) * CELL)));
    return element("g", { "font-family": "sans-serif", "font-size": CLUE_TEXT, "text-anchor": "middle" },
      ...linesOf(left, width).map(([x, weight]) => element("rect", { x, y: -1, width: weight, height: top + height * CELL + 2 })),
      ...linesOf(top, height).map(([y, weight]) => element("rect", { x: -1, y, width: left + width * CELL + 2, height: weight })),
      ...labels(rows, (block, line, before) => label(block, left - before, top + line)),
      ...labels(columns, (block, line, before) => label(block, left + line, top - before)));
  }

  function figure({ day, across, down, part, room, width }) {
    const millimetres = (length) => `${Math.floor(length * 10) / 10}mm`;
    const facts = [day.series, `${day.width}×${day.height}, ${day.difficulty}`, part].filter(Boolean).join(" · ");
    const viewBox = `${across.start} ${down.start} ${across.length} ${down.length}`;
    return element("figure", { style: `--room: ${millimetres(room)}; --width: ${millimetres(width)}` },
      element("figcaption", {}, element("b", {}, inWords(day.place, "weekday", "day")), element("span", {}, facts)),
      element("svg", { viewBox, role: "img", "aria-label": "Nonogram" }, grid(day)));
  }

  function sheet(rows, title, number) {
    const credits = rows.flat().map(({ day }) => creditOf(day)).filter(Boolean);
    return element("article", { class: "sheet" },
      element("header", {}, element("h1", {}, title, number && element("small", {}, number)), element("p", {}, RULES)),
      ...rows.map((row) => element("div", { class: "row" }, ...row.map(figure))),
      ...credits.map((credit) => element("p", { class: "credit" }, credit)));
  }

  function titleOf(first, last) {
    const end = inWords(last, "day", "month", "year");
    const year = first.slice(0, 4) === last.slice(0, 4) ? [] : ["year"];
    return first === last ? end : `${inWords(first, "day", "month", ...year)} – ${end}`;
  }

  function link(id, monday) {
    const button = document.getElementById(id);
    button.ariaDisabled = monday ? null : "true";
    if (monday) button.href = `#${monday}`;
    else button.removeAttribute("href");
  }

  function show() {
    const index = Math.max(0, mondays.findLastIndex((monday) => monday <= location.hash.slice(1)));
    link("earlier", mondays[index - 1]);
    link("later", mondays[index + 1]);
    const days = weeks.get(mondays[index]);
    if (!days) return;
    const title = titleOf(days[0].place, days.at(-1).place);
    const sheets = layOut(days.map(withClues));
    document.title = `${title} · Gridmill`;
    document.getElementById("calendar").href = `index.html#${days[0].place.slice(0, 7)}`;
    document.getElementById("sheets").replaceChildren(...sheets.map((rows, at) =>
      sheet(rows, title, sheets.length > 1 && `Sheet ${at + 1} of ${sheets.length}`)));
  }

  addEventListener("hashchange", show);
  show();
})();
