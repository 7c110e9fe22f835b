// The puzzles of puzzles/lock.js, and what the pages need to draw them.
// Text enters a page as text, never as markup.
const Puzzles = (() => {
  "use strict";

  const SVG_TAGS = ["svg", "use", "rect", "path", "g", "text"];
  const DATE_PARTS = { weekday: "long", day: "numeric", month: "long", year: "numeric" };
  const formats = Object.fromEntries(Object.entries(DATE_PARTS).map(
    ([part, form]) => [part, new Intl.DateTimeFormat("en-GB", { [part]: form, timeZone: "UTC" })],
  ));

  // Children that are false or empty are left out.
  function element(tag, attributes, ...children) {
    const namespace = SVG_TAGS.includes(tag) ? "2000/svg" : "1999/xhtml";
    const made = document.createElementNS(`http://www.w3.org/${namespace}`, tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children.filter(Boolean));
    return made;
  }

  // The named parts of a date, as in "4 January" for "day" and "month".
  const inWords = (date, ...parts) => parts.map((part) => formats[part].format(new Date(date))).join(" ");

  function mondayOf(date) {
    const day = new Date(date);
    day.setUTCDate(day.getUTCDate() - ((day.getUTCDay() + 6) % 7));
    return day.toISOString().slice(0, 10);
  }

  // Adds what follows from an entry's picture: its rows of cells, its size and its clues.
  function withClues(entry) {
    const solution = entry.picture.split("/");
    const clueOf = (line) => (line.match(/#+/g) ?? []).map((block) => block.length);
    const columns = [...solution[0]].map((_, x) => clueOf(solution.map((row) => row[x]).join("")));
    return { ...entry, solution, width: columns.length, height: solution.length, rows: solution.map(clueOf), columns };
  }

  return { series: new Map(LOCK.series), sets: new Map(LOCK.sets), element, inWords, mondayOf, withClues };
})();
