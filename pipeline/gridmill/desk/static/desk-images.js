// Turns image files into puzzles for a run of days, and shows them before they are pinned.

import { badge, byId, counted, element, picture, sentence, shortName, sizeOf, sizeOptions } from "./desk-parts.js";
import { ask } from "./desk-store.js";

const CREDIT = ["author", "licence"];
const field = (name) => byId(`image-${name}`);

/** By file, so that they outlast a change of size. */
const typedTitles = new Map();
let latestRun = 0;

/** `days` are those from the first image's on. `pin` takes the pictures by place and a note, and tells if it saved them. */
export function openImages(files, days, pin) {
  const sorted = [...files].sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  for (const name of [...CREDIT, "note"]) field(name).value = "";
  typedTitles.clear();
  byId("image-size").replaceChildren(new Option("Each day's own", ""), ...sizeOptions());
  byId("image-size").onchange = () => traceAll(sorted, days, pin);
  traceAll(sorted, days, pin);
  byId("images").showModal();
}

async function traceAll(files, days, pin) {
  const run = ++latestRun;
  const button = Object.assign(byId("pin-images"), { disabled: true, textContent: "Tracing…" });
  const tiles = files.map((_, index) => element("figure", "",
    element("strong", "", days[index] ? shortName(days[index].place) : "No day"), element("div", "waiting")));
  byId("traced").replaceChildren(...tiles);
  const pictures = {};
  for (const [index, file] of files.entries()) {
    const shown = await trace(file, days[index]).then(
      ({ puzzle, notes }) => {
        pictures[days[index].place] = puzzle;
        return [picture(puzzle), element("figcaption", "", titleField(file, puzzle),
          ...[...CREDIT, "copyright"].filter((name) => puzzle[name]).map((name) => element("span", "muted", puzzle[name])),
          element("span", "muted", badge(puzzle), ` ${sizeOf(puzzle)}`),
          ...notes.map((note) => element("span", "muted", sentence(note))))];
      },
      (error) => [element("p", "left-out", element("strong", "", "Left out"), error.message)],
    );
    if (run !== latestRun) return;
    tiles[index].lastChild.replaceWith(...shown);
  }
  const count = Object.keys(pictures).length;
  Object.assign(button, { disabled: !count, textContent: `Pin ${counted(count, "picture")}` });
  button.onclick = async () => {
    button.disabled = true;
    const all = Object.entries(pictures).map(([place, puzzle]) => [place, credited(puzzle)]);
    if (await pin(Object.fromEntries(all), field("note").value.trim())) byId("images").close();
    button.disabled = false;
  };
}

/** A field that edits the title of `puzzle`. */
function titleField(file, puzzle) {
  puzzle.title = typedTitles.get(file) ?? puzzle.title ?? "";
  const input = element("input", "field");
  input.oninput = () => {
    puzzle.title = input.value.trim();
    typedTitles.set(file, puzzle.title);
  };
  return Object.assign(input, { value: puzzle.title, placeholder: "Title", ariaLabel: `Title for ${file.name}` });
}

/** What the curator typed stands in for the image's own credit. */
function credited(puzzle) {
  const typed = CREDIT.map((name) => [name, field(name).value.trim()]).filter(([, text]) => text);
  return { ...puzzle, ...Object.fromEntries(typed) };
}

async function trace(file, day) {
  if (!day) throw new Error(`${file.name}: the calendar ends before it`);
  const size = byId("image-size").value || day.slot.size;
  return ask(`trace?${new URLSearchParams({ name: file.name, size, difficulty: day.slot.difficulty })}`, file);
}
