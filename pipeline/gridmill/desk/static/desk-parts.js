// Small pieces that all parts of the desk use. Text enters the page as text, never as markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** A path over the cells that hold `mark`. */
export function cellsPath(rows, mark) {
  const square = (x, y) => `M${x} ${y}h1v1h-1z`;
  return rows.flatMap((row, y) => [...row].map((cell, x) => (cell === mark ? square(x, y) : ""))).join("");
}

export function picture({ solution }) {
  const [width, height] = [solution[0].length, solution.length];
  return shape("svg", { class: "picture", viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
    shape("rect", { width, height }), shape("path", { d: cellsPath(solution, "#") }));
}

export const sizeOf = ({ solution }) => `${solution[0].length}×${solution.length}`;
export const badge = ({ difficulty }) => element("span", `badge ${difficulty}`, difficulty);
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const sentence = (text) => text[0].toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");

/** What a day asks of its puzzle. */
export function needsOf({ slot, efforts, section }) {
  if (section) return `The puzzles here are ${slot.difficulty}, and this one is planned as ${slot.size.replace("x", "×")}.`;
  const kind = `This day needs ${slot.size.replace("x", "×")}, ${slot.difficulty}`;
  if (!efforts) return `${kind}. No effort fits between the days around it, so any puzzle takes an exception.`;
  const [least, most] = efforts;
  return `${kind}, with an effort of ${least} ${most === null ? "or more" : `to ${most}`}.`;
}

/** The usual sizes of a picture, after those given, as the options of a list. */
export function sizeOptions(...first) {
  const sizes = new Set([...first, "10x10", "12x12", "15x15", "20x20"]);
  return [...sizes].map((size) => new Option(size.replace("x", "×"), size));
}

export function dateText(date, parts = { weekday: "long", day: "numeric", month: "long" }) {
  return new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" }).replace(",", "");
}

const isDate = (place) => /^\d/.test(place);
/** A place is a date, or a number in practice or a pack, as in `easy-017`. */
export const longName = (place) => (isDate(place) ? dateText(place) : place);
export const shortName = (place) => (isDate(place) ? dateText(place, { weekday: "short", day: "numeric", month: "short" }) : place);
export const withPlainDates = (text) => text.replace(/\b\d{4}-\d\d-\d\d\b/g, shortName);
/** From 0 for Monday. */
export const weekdayOf = (date) => (new Date(date).getUTCDay() + 6) % 7;

export function mondayOf(date) {
  const monday = new Date(date);
  monday.setUTCDate(monday.getUTCDate() - weekdayOf(date));
  return monday.toISOString().slice(0, 10);
}

const TOAST_MILLISECONDS = 4000;
let toastTimer;

export function toast(message) {
  byId("toast").textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), TOAST_MILLISECONDS);
}
