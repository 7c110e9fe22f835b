// Draws a quarter of the calendar, as one row of days for each week; or a pack or a level of practice, in rows.

import { badge, byId, dateText, element, mondayOf, picture, sizeOf, weekdayOf } from "./desk-parts.js";

const ROW = 7;

// A card is kept while its day stays the same, so that a redraw disturbs no drag and no focus.
const cards = new Map();

export const cardOf = (place) => cards.get(place)?.card;
/** The row and the column of the card at `index`. */
export const cellOf = ({ place, section }, index) =>
  (section ? [Math.floor(index / ROW), index % ROW] : [mondayOf(place), weekdayOf(place)]);

export function drawWeeks(days, today) {
  const places = days.map((day) => day.place).join();
  if (places !== [...cards.keys()].join()) layOut(days);
  for (const day of days) {
    const kept = cards.get(day.place);
    const look = JSON.stringify([day, today]);
    if (kept.look !== look) fillCard(kept.card, day, !day.section && day.place <= today);
    kept.look = look;
  }
}

function layOut(days) {
  cards.clear();
  const cells = days.map(cellOf);
  const columns = [...new Set(cells.map(([, column]) => column))].sort();
  const rows = new Map();
  for (const [index, { place }] of days.entries()) {
    const [card, [row, column]] = [element("div", "plan-day card"), cells[index]];
    Object.assign(card, { role: "option", tabIndex: -1, draggable: true });
    card.dataset.place = place;
    card.style.setProperty("--column", columns.indexOf(column) + 1);
    cards.set(place, { card });
    if (!rows.has(row)) rows.set(row, element("div", "plan-week"));
    rows.get(row).append(card);
  }
  byId("weeks").style.setProperty("--columns", columns.length);
  byId("weeks").replaceChildren(...rows.values());
}

function fillCard(card, day, hasBegun) {
  const { puzzle, approval } = day;
  const tick = approval && element("span", "tick", "✓");
  if (tick) tick.title = tick.ariaLabel = `Approved by ${approval.by}`;
  const name = day.section ? element("strong", "", day.place) : element("time", "",
    element("span", "muted", dateText(day.place, { weekday: "short" })), " ",
    dateText(day.place, { day: "numeric", month: "short" }));
  const remark = [puzzle.title || Object.values(puzzle.titles ?? {})[0], day.note].filter(Boolean).join(" · ");
  card.title = remark;
  card.classList.toggle("approved", Boolean(approval));
  card.classList.toggle("begun", hasBegun);
  card.classList.toggle("pending", Boolean(day.pending));
  card.classList.toggle("vacant", Boolean(day.vacant));
  if (day.vacant) return card.replaceChildren(element("strong", "", "Add a puzzle"), element("p", "muted", day.hasDraft ? "Your draft waits here" : "Draw, or drop images"));
  card.replaceChildren(
    element("header", "", name, tick),
    picture(puzzle),
    element("p", "plan-facts", badge(puzzle), element("span", "", sizeOf(puzzle)),
      element("span", "", `effort ${puzzle.effort}`), flag(day, hasBegun),
      day.hasDraft && element("span", "flag draft", "Draft")),
    remark && element("p", "remark", remark),
  );
}

function flag(day, hasBegun) {
  if (hasBegun) return element("span", "", "Begun");
  if (day.exception) return element("span", "flag exception", "Exception");
  return day.pinned && element("span", "flag", "Pinned");
}
