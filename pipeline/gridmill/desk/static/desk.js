// The planning page: what is selected, and what the buttons, the keys and a drag do with it.

import { hasDraft, openDrawing } from "./desk-drawing.js";
import { droppedFiles, openImages } from "./desk-images.js";
import { showNote } from "./desk-note.js";
import { clearOptions, showOptions } from "./desk-options.js";
import {
  badge, byId, counted, element, longName, picture, shortName, sizeOf, toast, withPlainDates,
} from "./desk-parts.js";
import { edit, isSaving, savingText, watch } from "./desk-store.js";
import { openTitles } from "./desk-titles.js";
import { cardOf, cellOf, drawWeeks } from "./desk-weeks.js";

const NAME_KEY = "gridmill-curator";
const PLACE_KEY = "gridmill-place";
const QUARTERS = ["January – March", "April – June", "July – September", "October – December"];

let calendar;
// The menu's link to the desk names no day, so the tab remembers the last one.
let [selected, viewName = ""] = (location.hash || sessionStorage.getItem(PLACE_KEY) || "").slice(1).split("/");
/** The place whose puzzle is on its way to another day. */
let lifted = null;
/** The places whose approval waits for the curator's name, while its field has the focus. */
let unsigned = null;

/** A series, practice or a pack. Its cards are called days here, with or without a date. */
const view = () => calendar.views.find(({ name }) => name === viewName) ?? calendar.views[0];
const days = () => view().cards;
const dayOn = (place) => days().find((day) => day.place === place);
const daysAfter = (place) => days().slice(days().indexOf(dayOn(place)) + 1);
const isAhead = (day) => (day.section ? !day.vacant : day.place > calendar.today);
const awaitsApproval = (day) => isAhead(day) && !day.approval;

/** The heading of the page that a day is on: its quarter, its level of practice or its pack. */
function pageOf({ place, section }) {
  if (!section) return `${QUARTERS[Math.floor((place.slice(5, 7) - 1) / 3)]} ${place.slice(0, 4)}`;
  return viewName === "practice" ? `Practice: ${section}` : view().label;
}

/** The days on show, or those `by` pages further on. */
function page(by = 0) {
  const pages = [...Map.groupBy(days(), pageOf).values()];
  return pages[pages.findIndex((each) => each.some((day) => day.place === selected)) + by] ?? [];
}

/** The days on show that share the selected one's row. */
function week() {
  const rows = Map.groupBy(page(), (day, index) => cellOf(day, index)[0]);
  return [...rows.values()].find((row) => row.includes(dayOn(selected)));
}

function render() {
  viewName = view().name;
  const isNext = (other) => (selected ? other.place >= selected : awaitsApproval(other));
  const day = dayOn(selected) ?? days().find(isNext) ?? days().at(-1);
  selected = day?.place;
  const shown = page();
  renderHead();
  drawWeeks(shown.map((each) => ({ ...each, hasDraft: hasDraft(view().series, each.place) })), calendar.today);
  byId("dock").hidden = !day;
  if (!day) return renderEmptySeries();
  for (const { place } of shown) {
    Object.assign(cardOf(place), { ariaSelected: place === selected, tabIndex: place === selected ? 0 : -1 });
    cardOf(place).classList.toggle("lifted", place === lifted);
  }
  renderPage(day, shown.filter(isAhead));
  renderDock(day);
}

function renderHead() {
  const named = calendar.views.map(({ name, label }) => Object.assign(element("button", "", label), { value: name }));
  const buttons = byId("series").children;
  const namesOf = (all) => [...all].map((button) => button.value + button.textContent).join("/");
  if (namesOf(buttons) !== namesOf(named)) byId("series").replaceChildren(...named);
  for (const button of buttons) button.ariaPressed = button.value === viewName;
  byId("series").hidden = named.length === 1;
  byId("saving").textContent = savingText();
  byId("undo").disabled = !calendar.undo && !isSaving();
  byId("undo").title = calendar.undo ? `Undo ${withPlainDates(calendar.undo)}` : "";
  byId("missing").hidden = !calendar.missing;
  byId("missing").firstChild.textContent = `The configs ask for ${counted(calendar.missing, "more puzzle")} than the lock has.`;
}

function renderEmptySeries() {
  byId("quarter").textContent = "No days yet";
  byId("approved").textContent = "The lock has no puzzles for this series";
  byId("progress").hidden = byId("earlier").disabled = byId("later").disabled = true;
}

function renderPage(day, ahead) {
  const approved = ahead.filter((each) => each.approval).length;
  byId("quarter").textContent = pageOf(day);
  const whyNone = day.vacant ? "No puzzles yet" : "All these days have begun";
  byId("approved").textContent = ahead.length ? `${approved} of ${ahead.length} approved` : whyNone;
  Object.assign(byId("progress"), { hidden: !ahead.length, max: ahead.length || 1, value: approved });
  byId("earlier").disabled = !page(-1).length;
  byId("later").disabled = !page(1).length;
}

function renderDock(day) {
  const { puzzle, approval } = day;
  const approved = approval && `approved by ${approval.by}${approval.note ? `: ${approval.note}` : ""}`;
  const facts = [sizeOf(puzzle), `effort ${puzzle.effort}`, approved, day.credit || puzzle.style];
  byId("current").replaceChildren(picture(puzzle));
  byId("current").classList.toggle("pending", Boolean(day.pending));
  byId("day-title").textContent = longName(day.place);
  byId("day-facts").replaceChildren(...(day.vacant ? ["The next place in this pack"] : [badge(puzzle), " ", facts.filter(Boolean).join(" · ")]));
  for (const id of ["approve", "veto", "title", "play"]) byId(id).hidden = Boolean(day.vacant);
  byId("play").href = `play.html#${puzzle.id}`;
  showNote(view().series, day);
  if (day.vacant) return clearOptions("Draw a picture or choose images, and the pack grows.");
  if (viewName === "practice") return clearOptions("Practice has no options: a veto draws another puzzle of this level.");
  if (!isAhead(day)) return clearOptions("This day has begun, so players may have seen its puzzle.");
  const puzzles = calendar.views.flatMap((each) => each.cards.map((other) => other.pending || other.puzzle.id));
  showOptions(view().series, day, puzzles.join(), choose);
}

function select(day) {
  if (day) selected = day.place;
  render();
  if (!selected) return;
  history.replaceState(null, "", `#${selected}${viewName && `/${viewName}`}`);
  sessionStorage.setItem(PLACE_KEY, location.hash);
  cardOf(selected).focus({ preventScroll: true });
  cardOf(selected).scrollIntoView({ block: "nearest" });
}

/** Sends an edit of the series on show. Says `done` once it is saved. */
async function send(action, foresee, done) {
  const report = await edit({ ...action, series: view().series }, foresee);
  if (report && done) toast(withPlainDates([done, ...report, "Z undoes it."].join(" ")));
  return Boolean(report);
}

function approve(wanted) {
  const by = byId("curator").value.trim();
  if (!by) {
    toast("An approval carries your name. Type it, and press Enter.");
    unsigned = wanted.map((day) => day.place);
    return byId("curator").focus();
  }
  if (wanted.some((day) => day.pending)) return toast("Wait for the new puzzle before you approve it.");
  const places = wanted.filter((day) => !day.approval && !day.vacant).map((day) => day.place);
  if (places.length) {
    send({ action: "approve", places, by }, Object.fromEntries(places.map((place) => [place, { approval: { by } }])));
  }
  // Only a move takes the curator to another page, so that one key too many approves nothing there.
  const [next] = daysAfter(wanted.at(-1)?.place ?? selected).filter((day) => !day.vacant && pageOf(day) === pageOf(dayOn(selected)));
  if (!next) toast("That was the end of this page. N goes to the next puzzle that needs an approval.");
  select(next);
}

function veto() {
  if (dayOn(selected).pending || dayOn(selected).vacant) return;
  send({ action: "veto", place: selected }, { [selected]: { pending: true, approval: null, note: "" } },
    dayOn(selected).added ? "The puzzle has left the pack, and is banned." : `${shortName(selected)} has a new puzzle, and the old one is banned.`);
}

function choose(puzzle) {
  send({ action: "choose", place: selected, id: puzzle.id }, { [selected]: { puzzle, approval: null, credit: "", note: "" } },
    `Your choice is pinned to ${shortName(selected)}, so a reroll leaves it. The old puzzle is banned.`);
}

function swap(one, other) {
  lifted = null;
  const from = (place) => ({ puzzle: dayOn(place).puzzle, note: dayOn(place).note, approval: null });
  if (viewName === "practice") toast("Practice is played in order of effort, so a swap would change nothing.");
  else if (one !== other && !dayOn(one).vacant && !dayOn(other).vacant) {
    send({ action: "swap", places: [one, other] }, { [one]: from(other), [other]: from(one) },
      `Swapped ${shortName(one)} and ${shortName(other)}.`);
  }
  select(dayOn(other));
}

function liftOrSwap() {
  if (lifted) return swap(lifted, selected);
  lifted = selected;
  toast(`Go to the puzzle to swap with ${shortName(lifted)}, and press S again.`);
  render();
}

async function undo() {
  const report = !byId("undo").disabled && await edit({ action: "undo" });
  if (report) toast(withPlainDates(report.join(" ")));
}

function pin(pictures, note, exceptions = []) {
  return send({ action: "pin", pictures, note, exceptions }, {}, `Pinned ${counted(Object.keys(pictures).length, "picture")}.`);
}

function importImages(files, place) {
  const first = dayOn(place);
  const choices = first.section ? page() : days().filter((day) => isAhead(day) || day.place >= place);
  openImages(files, view().series, choices, first, pin);
}

function retitle() {
  const day = dayOn(selected);
  if (day.pending || day.vacant) return;
  const { place, puzzle } = day;
  const was = { "": puzzle.title ?? "", ...puzzle.titles };
  openTitles(day, ({ title, titles }) => {
    // Only what was changed here is sent, so that a colleague's title in another language stays.
    const typed = { "": title, ...titles };
    const changed = Object.keys({ ...was, ...typed }).filter((code) => was[code] !== typed[code]);
    return send({ action: "title", place, id: puzzle.id, titles: Object.fromEntries(changed.map((code) => [code, typed[code] ?? ""])) },
      {}, `The title of ${shortName(place)} is saved.`);
  });
}

const step = (by) => select(days()[days().indexOf(dayOn(selected)) + by]);

function stepWeek(by) {
  const all = dayOn(selected).section ? page() : days();
  const [, column] = cellOf(dayOn(selected), all.indexOf(dayOn(selected)));
  const alike = all.filter((day, index) => cellOf(day, index)[1] === column);
  select(alike[alike.indexOf(dayOn(selected)) + by]);
}

const KEYS = {
  arrowleft: () => step(-1),
  arrowright: () => step(1),
  arrowup: () => stepWeek(-1),
  arrowdown: () => stepWeek(1),
  a: () => approve([dayOn(selected)]),
  w: () => approve(week().filter(isAhead)),
  n: () => select(daysAfter(selected).find(awaitsApproval) ?? days().find(awaitsApproval)),
  v: veto,
  s: liftOrSwap,
  d: () => openDrawing(view().series, dayOn(selected), pin),
  i: () => byId("files").click(),
  f: () => byId("folder").click(),
  t: retitle,
  z: undo,
  escape: () => { lifted = null; render(); },
};

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!selected || !calendar || document.querySelector("dialog[open]")) return;
  if (event.target.matches("input, textarea")) {
    if (event.isComposing || (key !== "enter" && key !== "escape")) return;
    event.preventDefault();
    const places = unsigned;
    select();
    if (places && key === "enter") approve(places.map(dayOn).filter(Boolean));
    return;
  }
  if (event.altKey || ((event.ctrlKey || event.metaKey) && (key !== "z" || event.shiftKey))) return;
  const option = byId("options").querySelectorAll("button")[key - 1];
  const act = option ? () => option.click() : KEYS[key];
  if (!act) return;
  event.preventDefault();
  // A held key may move, but must not approve or veto days that nobody has looked at.
  if (!event.repeat || key.startsWith("arrow")) act();
});

/** The second click of a double click would reach a puzzle that nobody has looked at. */
const firstClickOnly = (act) => (event) => {
  if (event.detail < 2) act();
};

const BUTTONS = {
  approve: firstClickOnly(KEYS.a),
  draw: KEYS.d,
  upload: KEYS.i,
  theme: KEYS.f,
  title: retitle,
  veto: firstClickOnly(veto),
  undo,
  fill: () => edit({ action: "fill" }),
  earlier: () => select(page(-1)[0]),
  later: () => select(page(1)[0]),
};
for (const [id, act] of Object.entries(BUTTONS)) byId(id).onclick = act;
for (const button of document.querySelectorAll("[data-close]")) button.onclick = () => button.closest("dialog").close();

byId("drawing").onclose = render;
// The dock grows with its notes, and the page keeps clear of it.
new ResizeObserver(() => document.documentElement.style.setProperty("--dock", `${byId("dock").offsetHeight}px`))
  .observe(byId("dock"));

byId("series").onclick = ({ target }) => {
  if (!target.matches("button")) return;
  const wasDated = selected && !dayOn(selected).section;
  [viewName, lifted] = [target.value, null];
  // Series share their dates. Anywhere else, start at the first puzzle that needs an approval.
  if (!wasDated || days()[0]?.section) selected = (days().find(awaitsApproval) ?? days()[0])?.place;
  select();
};
byId("files").onchange = byId("folder").onchange = ({ target }) => {
  if (target.files.length) importImages(target.files, selected);
  target.value = "";
};
byId("curator").value = localStorage.getItem(NAME_KEY) ?? "";
byId("curator").oninput = ({ target }) => localStorage.setItem(NAME_KEY, target.value);
byId("curator").onblur = ({ target }) => {
  // A look at another window blurs the field too, but leaves it active.
  if (document.activeElement !== target) unsigned = null;
};

const placeAt = (event) => event.target.closest?.(".plan-day")?.dataset.place;

function markTarget(place) {
  document.querySelector(".target")?.classList.remove("target");
  cardOf(place)?.classList.add("target");
}

byId("weeks").onclick = (event) => placeAt(event) && select(dayOn(placeAt(event)));
byId("weeks").ondragstart = (event) => {
  lifted = placeAt(event);
  event.dataTransfer.setData("text/plain", lifted);
  render();
};
byId("weeks").ondragend = () => { markTarget(); KEYS.escape(); };
addEventListener("dragleave", () => markTarget());
addEventListener("dragover", (event) => {
  event.preventDefault();
  markTarget(placeAt(event));
});
addEventListener("drop", async (event) => {
  event.preventDefault(); // Or the browser would leave the desk to show the image.
  markTarget();
  if (document.querySelector("dialog[open]")) return;
  const place = placeAt(event);
  if (event.dataTransfer.files.length && selected) importImages(await droppedFiles(event.dataTransfer), place ?? selected);
  else if (lifted && place) swap(lifted, place);
});

watch((latest) => {
  const isFirst = !calendar;
  calendar = latest;
  if (isFirst) select();
  else render();
});
