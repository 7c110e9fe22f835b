// Proposes a place for each image of a drop or a folder, and shows them before they are pinned.

import { badge, byId, counted, element, picture, sentence, shortName, sizeOf, sizeOptions, withPlainDates } from "./desk-parts.js";
import { ask } from "./desk-store.js";
import { titleFields, titlesIn } from "./desk-titles.js";

const CREDIT = ["author", "licence"];
// More images than a month has days are a set to choose a week from.
const [MONTH, WEEK] = [31, 7];
const field = (name) => byId(`image-${name}`);

/** A file's path below the folder that was chosen, or else its name. */
const nameOf = (file) => file.webkitRelativePath.replace(/^[^/]*\//, "") || file.name;

/** By file name, so that they outlast a change of size or days. */
const typedTitles = new Map();
let latestRun = 0;

/** The files of a drop, with all that its folders hold. Call it before the drop's event ends. */
export async function droppedFiles({ items }) {
  const found = [...items].filter(({ kind }) => kind === "file").map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesIn(entry) : item.getAsFile();
  });
  return (await Promise.all(found)).flat();
}

async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) return [await new Promise((resolve, reject) => entry.file(resolve, reject))];
  const [reader, files] = [entry.createReader(), []];
  for (;;) { // A reader gives a large folder in parts.
    const part = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!part.length) return files;
    files.push(...(await Promise.all(part.map(filesIn))).flat());
  }
}

/**
 * `days` are those to choose a range from, which starts on `first`.
 * `pin` takes the pictures by place, a note and the places that are exceptions, and tells if it saved them.
 */
export function openImages(chosen, series, days, first, pin) {
  const files = [...chosen].filter((file) => !/(^|\/)\./.test(nameOf(file)));
  const images = files.filter(({ type }) => type.startsWith("image/")).length || files.length || 1;
  const [start, isDated] = [days.indexOf(first), !first.section];
  for (const name of [...CREDIT, "note"]) field(name).value = "";
  for (const name of ["first", "last"]) {
    field(name).replaceChildren(...days.map(({ place }) => new Option(isDated ? `${shortName(place)} ${place.slice(0, 4)}` : place, place)));
  }
  field("exception").checked = false;
  field("first").selectedIndex = start;
  field("last").selectedIndex = Math.min(start + (images > MONTH ? WEEK : images), days.length) - 1;
  field("last").parentElement.hidden = field("exception").parentElement.hidden = !isDated;
  field("size").replaceChildren(new Option("Best fit", ""), ...sizeOptions(first.slot.size));
  byId("images-order").textContent = isDated
    ? "Each picture gets the day that suits it best. The other days keep their puzzles."
    : "They fill one place each, in the order of their names.";
  typedTitles.clear();
  byId("image-range").onchange = ({ target }) => {
    if (field("last").selectedIndex < field("first").selectedIndex) field(target === field("last") ? "first" : "last").value = target.value;
    propose(files, series, pin);
  };
  propose(files, series, pin);
  byId("images").showModal();
}

async function propose(files, series, pin) {
  const run = ++latestRun;
  const button = Object.assign(byId("pin-images"), { disabled: true, textContent: "Tracing…" });
  byId("traced").replaceChildren(...files.slice(0, WEEK).map(() => element("figure", "", element("div", "waiting"))));
  byId("left-over").replaceChildren();
  const form = new FormData();
  for (const file of files) form.append("files", file, nameOf(file));
  const asked = new URLSearchParams({ series, exception: field("exception").checked, ...Object.fromEntries(["first", "last", "size"].map((name) => [name, field(name).value])) });
  const answer = await ask(`propose?${asked}`, form).catch((error) => error);
  if (run !== latestRun) return;
  if (answer instanceof Error) {
    button.textContent = "Nothing to pin";
    return byId("traced").replaceChildren(element("p", "left-out", sentence(withPlainDates(answer.message))));
  }
  const tiles = new Map(answer.places.map((placed) => [placed, tileOf(placed)]));
  byId("traced").replaceChildren(...tiles.values());
  byId("left-over").replaceChildren(...[...Map.groupBy(answer.left_over, ({ reason }) => reason)].map(([reason, alike]) =>
    element("li", "", element("strong", "", alike.map(({ name }) => name).join(", ")), ` left out: ${withPlainDates(reason || "the days have pictures that fit better")}`)),
  ...answer.notes.map((note) => element("li", "", note)));
  const filled = answer.places.filter(({ version }) => version);
  const exceptions = filled.filter(({ misses }) => misses.length).map(({ place }) => place);
  button.disabled = !filled.length;
  button.textContent = `Pin ${counted(filled.length, "picture")}${exceptions.length ? `, with ${counted(exceptions.length, "exception")}` : ""}`;
  if (!filled.length) button.textContent = "Nothing to pin";
  button.onclick = async () => {
    button.disabled = true;
    const all = filled.map((placed) => [placed.place, credited({ ...placed.version.puzzle, ...titlesIn(tiles.get(placed)) })]);
    if (await pin(Object.fromEntries(all), field("note").value.trim(), exceptions)) byId("images").close();
    button.disabled = false;
  };
}

function tileOf({ place, version, misses, exception_may_help: mayHelp }) {
  const remark = (text) => element("span", "muted", sentence(withPlainDates(text)));
  const heading = element("header", "", element("strong", "", shortName(place)),
    version && misses.length && element("span", "flag exception", "Exception"));
  if (!version) {
    return element("figure", "", heading, element("p", "left-out", element("strong", "", "Stays as it is"), withPlainDates(misses.join("; "))),
      mayHelp && remark("tick “Allow exceptions” to try another size or grade"));
  }
  const { name, puzzle, notes } = version;
  const titles = titleFields(typedTitles.get(name) ?? puzzle);
  const tile = element("figure", "", heading, picture(puzzle), element("figcaption", "",
    element("span", "muted", badge(puzzle), ` ${sizeOf(puzzle)}`), titles,
    element("span", "muted", [name, puzzle.author, puzzle.copyright, puzzle.licence].filter(Boolean).join(" · ")),
    ...[...misses, ...notes].map(remark)));
  titles.oninput = () => typedTitles.set(name, titlesIn(tile));
  return tile;
}

/** What the curator typed stands in for the image's own credit. */
function credited(puzzle) {
  const typed = CREDIT.map((name) => [name, field(name).value.trim()]).filter(([, text]) => text);
  return { ...puzzle, ...Object.fromEntries(typed) };
}
