// The row of puzzles that could take the selected day.

import { byId, element, needsOf, picture, sentence, withPlainDates } from "./desk-parts.js";
import { ask } from "./desk-store.js";

const PLACES = 6;
// A curator who is only passing a day should not keep the server drawing.
const REST_MILLISECONDS = 150;

let shownFor = null;
let timer;

/** Shows the options of `day`. `context` names all that they depend on; `take` gets the chosen one. */
export function showOptions(series, day, context, take) {
  const key = `${series} ${day.place} ${day.pending} ${needsOf(day)} ${context}`;
  if (key === shownFor) return;
  clearOptions();
  shownFor = key;
  byId("options").append(...Array.from({ length: PLACES }, () => element("div", "option waiting")));
  if (day.pending) return;
  timer = setTimeout(async () => {
    const row = await ask(`options?${new URLSearchParams({ series, place: day.place })}`).then(
      (puzzles) => (puzzles.length ? puzzles.map((puzzle, index) => optionButton(puzzle, index + 1, take)) : [whyNone(day)]),
      (error) => [element("p", "muted", sentence(withPlainDates(error.message)))],
    );
    if (key === shownFor) byId("options").replaceChildren(...row);
  }, REST_MILLISECONDS);
}

export function clearOptions(reason) {
  shownFor = null;
  clearTimeout(timer);
  byId("options").replaceChildren(reason ? element("p", "muted", reason) : "");
}

function whyNone(day) {
  return element("p", "muted", `No option was found. ${needsOf(day)} ${day.section ? "Draw" : "Change a day beside it to make room, or draw"} a picture.`);
}

function optionButton(puzzle, number, take) {
  const caption = element("span", "", element("kbd", "", String(number)), `effort ${puzzle.effort}`);
  const button = element("button", "option", picture(puzzle), caption);
  button.onclick = () => take(puzzle);
  return button;
}
