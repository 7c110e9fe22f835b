// Draws a puzzle's card, and fills each element that has data-set="NAME" with the cards of that set.
const Cards = (() => {
  "use strict";

  const { element, withClues } = Puzzles;
  const LONGEST_OPEN_NOTE = 72;
  const NOTE_START = 55;

  const icon = (name) => element("svg", { class: "icon", "aria-hidden": true }, element("use", { href: `#icon-${name}` }));

  function thumbnail({ id, title, solution, width, height }) {
    const runs = solution.flatMap((row, y) => [...row.matchAll(/#+/g)].map((run) => `M${run.index} ${y}.5h${run[0].length}`));
    return element("a", { class: "thumbnail", href: `play.html#${id}`, "aria-label": `Play ${title}` },
      element("svg", { viewBox: `0 0 ${width} ${height}` },
        element("rect", { width: "100%", height: "100%" }), element("path", { d: runs.join("") })));
  }

  function facts({ difficulty, width, height, effort, style }) {
    const texts = [`${width}×${height}`, `effort ${effort}`, style].filter(Boolean);
    return element("p", { class: "facts" }, element("span", { class: `badge ${difficulty}` }, difficulty),
      ...texts.map((text) => element("span", {}, text)));
  }

  function flag({ exception, pinned }) {
    if (!exception) return pinned && element("span", { class: "flag pin" }, icon("pin"), "Pinned");
    const title = `${pinned ? "Pinned as an" : "An"} exception to the week's rules`;
    return element("span", { class: "flag exception", title }, pinned && icon("pin"), "Exception");
  }

  // A long note shows its first words, and opens on a click.
  function note(text) {
    const letters = [...text.trim().replace(/\s+/g, " ")];
    if (letters.length <= LONGEST_OPEN_NOTE) return element("div", { class: "note" }, element("p", {}, text));
    const start = letters.slice(0, NOTE_START).join("").replace(/ \S*$/, "");
    return element("details", { class: "note" },
      element("summary", {}, element("span", {}, `${start}… `)), element("p", {}, text));
  }

  function remarks({ approval, credit, note: own }) {
    const text = [credit, own, approval?.note].filter(Boolean).join(" · ");
    const approved = approval && element("span", {}, approval.by ? `Approved by ${approval.by}` : "Approved");
    return element("div", { class: "remarks" },
      approved && element("p", { class: "approval" }, icon("approved"), approved), text && note(text));
  }

  // The command may break before "veto", and before an option.
  function vetoButton({ veto }) {
    const [start, ...parts] = veto.split(/ (?=veto |--)/);
    return element("button", { class: "veto", "data-copy": veto, title: "Copy this command" },
      element("code", {}, start, ...parts.flatMap((part) => [" ", element("span", {}, part)])), icon("copy"));
  }

  function card(entry, heading) {
    const puzzle = withClues(entry);
    return element("article", { class: "puzzle card" }, element("header", {}, heading, flag(puzzle)),
      thumbnail(puzzle), facts(puzzle), remarks(puzzle), vetoButton(puzzle));
  }

  for (const list of document.querySelectorAll("[data-set]")) {
    for (const entry of Puzzles.sets.get(list.dataset.set)) list.append(card(entry, element("b", {}, entry.place)));
  }

  return { card, icon };
})();
