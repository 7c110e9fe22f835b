// The planning page: what is selected, and what the buttons, the keys and a drag do with it.

import { hasDraft, openDrawing } from "./desk-drawing.js";
import { openImages } from "./desk-images.js";
import { showNote } from "./desk-note.js";
import { clearOptions, showOptions } from "./desk-options.js";
import {
  badge, byId, counted, dateText, element, mondayOf, picture, shortDate, sizeOf, toast, weekdayOf, withPlainDates,
} from "./desk-parts.js";
import { edit, isSaving, savingText, watch } from "./desk-store.js";
import { cardOf, drawWeeks } from "./desk-weeks.js";

const NAME_KEY = "gridmill-curator";
const PLACE_KEY = "gridmill-place";
const QUARTERS = ["January – March", "April – June", "July – September", "October – December"];

let calendar;
// The menu's link to the desk names no day, so the tab remembers the last one.
let [selected, series = ""] = (location.hash || sessionStorage.getItem(PLACE_KEY) || "").slice(1).split("/");
/** The date whose puzzle is on its way to another day. */
let lifted = null;
/** The dates whose approval waits for the curator's name, while its field has the focus. */
let unsigned = null;

const days = () => calendar.series.find(({ name }) => name === series).days;
const dayOn = (date) => days().find((day) => day.date === date);
const quarterOf = (date) => date.slice(0, 4) * 4 + Math.floor((date.slice(5, 7) - 1) / 3);
const daysIn = (quarter) => days().filter((day) => quarterOf(day.date) === quarter);
const isAhead = (day) => day.date > calendar.today;
const awaitsApproval = (day) => isAhead(day) && !day.approval;

function render() {
  if (!calendar.series.some(({ name }) => name === series)) series = "";
  const day = days().find((other) => (selected ? other.date >= selected : awaitsApproval(other))) ?? days().at(-1);
  selected = day?.date;
  const shown = day ? daysIn(quarterOf(selected)) : [];
  renderHead();
  drawWeeks(shown.map((each) => ({ ...each, hasDraft: hasDraft(series, each.date) })), calendar.today);
  byId("dock").hidden = !day;
  if (!day) return renderEmptySeries();
  for (const { date } of shown) {
    Object.assign(cardOf(date), { ariaSelected: date === selected, tabIndex: date === selected ? 0 : -1 });
    cardOf(date).classList.toggle("lifted", date === lifted);
  }
  renderQuarter(quarterOf(selected), shown.filter(isAhead));
  renderDock(day);
}

function renderHead() {
  const names = calendar.series.map(({ name }) => name);
  const buttons = byId("series").children;
  if ([...buttons].map((button) => button.value).join("/") !== names.join("/") || !buttons.length) {
    byId("series").replaceChildren(...names.map((value) => Object.assign(element("button", "", value || "main"), { value })));
  }
  for (const button of buttons) button.ariaPressed = button.value === series;
  byId("series").hidden = names.length === 1;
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

function renderQuarter(quarter, ahead) {
  const approved = ahead.filter((day) => day.approval).length;
  byId("quarter").textContent = `${QUARTERS[quarter % 4]} ${Math.floor(quarter / 4)}`;
  byId("approved").textContent = ahead.length ? `${approved} of ${ahead.length} approved` : "All these days have begun";
  Object.assign(byId("progress"), { hidden: !ahead.length, max: ahead.length || 1, value: approved });
  byId("earlier").disabled = !daysIn(quarter - 1).length;
  byId("later").disabled = !daysIn(quarter + 1).length;
}

function renderDock(day) {
  const { puzzle, approval } = day;
  const approved = approval && `approved by ${approval.by}${approval.note ? `: ${approval.note}` : ""}`;
  const facts = [sizeOf(puzzle), `effort ${puzzle.effort}`, approved, day.credit || puzzle.style];
  byId("current").replaceChildren(picture(puzzle));
  byId("current").classList.toggle("pending", Boolean(day.pending));
  byId("day-title").textContent = dateText(day.date);
  byId("day-facts").replaceChildren(badge(puzzle), " ", facts.filter(Boolean).join(" · "));
  byId("play").href = `play.html#${puzzle.id}`;
  showNote(series, day);
  if (!isAhead(day)) return clearOptions("This day has begun, so players may have seen its puzzle.");
  const puzzles = calendar.series.flatMap((each) => each.days.map((other) => other.pending || other.puzzle.id));
  showOptions(series, day, puzzles.join(), choose);
}

function select(day) {
  if (day) selected = day.date;
  render();
  if (!selected) return;
  history.replaceState(null, "", `#${selected}${series && `/${series}`}`);
  sessionStorage.setItem(PLACE_KEY, location.hash);
  cardOf(selected).focus({ preventScroll: true });
  cardOf(selected).scrollIntoView({ block: "nearest" });
}

/** Sends an edit of the series on show. Says `done` once it is saved. */
async function send(action, foresee, done) {
  const report = await edit({ ...action, series }, foresee);
  if (report && done) toast(withPlainDates([done, ...report, "Z undoes it."].join(" ")));
  return Boolean(report);
}

function approve(wanted) {
  const by = byId("curator").value.trim();
  if (!by) {
    toast("An approval carries your name. Type it, and press Enter.");
    unsigned = wanted.map((day) => day.date);
    return byId("curator").focus();
  }
  if (wanted.some((day) => day.pending)) return toast("Wait for the new puzzle before you approve it.");
  const dates = wanted.filter((day) => !day.approval).map((day) => day.date);
  if (dates.length) {
    send({ action: "approve", dates, by }, Object.fromEntries(dates.map((date) => [date, { approval: { by } }])));
  }
  // Only a move takes the curator to another quarter, so that one key too many approves nothing there.
  const next = daysIn(quarterOf(selected)).find((day) => day.date > (wanted.at(-1)?.date ?? selected));
  if (!next) toast("That was the end of this quarter. N goes to the next day that needs an approval.");
  select(next);
}

function veto() {
  if (dayOn(selected).pending) return;
  send({ action: "veto", date: selected }, { [selected]: { pending: true, approval: null, note: "" } },
    `${shortDate(selected)} has a new puzzle, and the old one is banned.`);
}

function choose(puzzle) {
  send({ action: "choose", date: selected, id: puzzle.id }, { [selected]: { puzzle, approval: null, credit: "", note: "" } },
    `Your choice is pinned to ${shortDate(selected)}, so a reroll leaves it. The old puzzle is banned.`);
}

function swap(one, other) {
  lifted = null;
  const from = (date) => ({ puzzle: dayOn(date).puzzle, note: dayOn(date).note, approval: null });
  if (one !== other) {
    send({ action: "swap", dates: [one, other] }, { [one]: from(other), [other]: from(one) },
      `Swapped ${shortDate(one)} and ${shortDate(other)}.`);
  }
  select(dayOn(other));
}

function liftOrSwap() {
  if (lifted) return swap(lifted, selected);
  lifted = selected;
  toast(`Go to the day to swap with ${shortDate(lifted)}, and press S again.`);
  render();
}

async function undo() {
  const report = !byId("undo").disabled && await edit({ action: "undo" });
  if (report) toast(withPlainDates(report.join(" ")));
}

const pin = (pictures, note) => send({ action: "pin", pictures, note });
const importImages = (files, first) => openImages(files, days().filter((day) => day.date >= first), pin);
const step = (by) => select(days()[days().indexOf(dayOn(selected)) + by]);

function stepWeek(by) {
  const alike = days().filter((day) => weekdayOf(day.date) === weekdayOf(selected));
  select(alike[alike.indexOf(dayOn(selected)) + by]);
}

const KEYS = {
  arrowleft: () => step(-1),
  arrowright: () => step(1),
  arrowup: () => stepWeek(-1),
  arrowdown: () => stepWeek(1),
  a: () => approve([dayOn(selected)]),
  w: () => approve(daysIn(quarterOf(selected)).filter((day) => isAhead(day) && mondayOf(day.date) === mondayOf(selected))),
  n: () => select(days().find((day) => day.date > selected && awaitsApproval(day)) ?? days().find(awaitsApproval)),
  v: veto,
  s: liftOrSwap,
  d: () => openDrawing(series, dayOn(selected), pin),
  i: () => byId("files").click(),
  z: undo,
  escape: () => { lifted = null; render(); },
};

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!selected || !calendar || document.querySelector("dialog[open]")) return;
  if (event.target.matches("input, textarea")) {
    if (event.isComposing || (key !== "enter" && key !== "escape")) return;
    event.preventDefault();
    const dates = unsigned;
    select();
    if (dates && key === "enter") approve(dates.map(dayOn).filter(Boolean));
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
  veto: firstClickOnly(veto),
  undo,
  fill: () => edit({ action: "fill" }),
  earlier: () => select(daysIn(quarterOf(selected) - 1)[0]),
  later: () => select(daysIn(quarterOf(selected) + 1)[0]),
};
for (const [id, act] of Object.entries(BUTTONS)) byId(id).onclick = act;
for (const button of document.querySelectorAll("[data-close]")) button.onclick = () => button.closest("dialog").close();

byId("drawing").onclose = render;
// The dock grows with its notes, and the page keeps clear of it.
new ResizeObserver(() => document.documentElement.style.setProperty("--dock", `${byId("dock").offsetHeight}px`))
  .observe(byId("dock"));

byId("series").onclick = ({ target }) => {
  if (!target.matches("button")) return;
  [series, lifted] = [target.value, null];
  select();
};
byId("files").onchange = ({ target }) => {
  if (target.files.length) importImages(target.files, selected);
  target.value = "";
};
byId("curator").value = localStorage.getItem(NAME_KEY) ?? "";
byId("curator").oninput = ({ target }) => localStorage.setItem(NAME_KEY, target.value);
byId("curator").onblur = ({ target }) => {
  // A look at another window blurs the field too, but leaves it active.
  if (document.activeElement !== target) unsigned = null;
};

const dateAt = (event) => event.target.closest?.(".plan-day")?.dataset.date;

function markTarget(date) {
  document.querySelector(".target")?.classList.remove("target");
  cardOf(date)?.classList.add("target");
}

byId("weeks").onclick = (event) => dateAt(event) && select(dayOn(dateAt(event)));
byId("weeks").ondragstart = (event) => {
  lifted = dateAt(event);
  event.dataTransfer.setData("text/plain", lifted);
  render();
};
byId("weeks").ondragend = () => { markTarget(); KEYS.escape(); };
addEventListener("dragleave", () => markTarget());
addEventListener("dragover", (event) => {
  event.preventDefault();
  markTarget(dateAt(event));
});
addEventListener("drop", (event) => {
  event.preventDefault(); // Or the browser would leave the desk to show the image.
  markTarget();
  if (document.querySelector("dialog[open]")) return;
  const { files } = event.dataTransfer;
  if (files.length) importImages(files, dateAt(event) ?? selected);
  else if (lifted && dateAt(event)) swap(lifted, dateAt(event));
});

watch((latest) => {
  const isFirst = !calendar;
  calendar = latest;
  if (isFirst) select();
  else render();
});
