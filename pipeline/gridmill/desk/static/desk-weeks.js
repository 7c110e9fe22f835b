// Draws a quarter of the calendar, as one row of days for each week.

import { badge, byId, dateText, element, mondayOf, picture, sizeOf, weekdayOf } from "./desk-parts.js";

// A card is kept while its day stays the same, so that a redraw disturbs no drag and no focus.
const cards = new Map();

export const cardOf = (date) => cards.get(date)?.card;

export function drawWeeks(days, today) {
  const dates = days.map((day) => day.date).join();
  if (dates !== [...cards.keys()].join()) layOut(days);
  for (const day of days) {
    const kept = cards.get(day.date);
    const look = JSON.stringify([day, today]);
    if (kept.look !== look) fillCard(kept.card, day, day.date <= today);
    kept.look = look;
  }
}

function layOut(days) {
  cards.clear();
  const weekdays = [...new Set(days.map((day) => weekdayOf(day.date)))].sort();
  const rows = new Map();
  for (const { date } of days) {
    const card = element("div", "plan-day card");
    Object.assign(card, { role: "option", tabIndex: -1, draggable: true });
    card.dataset.date = date;
    card.style.setProperty("--column", weekdays.indexOf(weekdayOf(date)) + 1);
    cards.set(date, { card });
    const monday = mondayOf(date);
    if (!rows.has(monday)) rows.set(monday, element("div", "plan-week"));
    rows.get(monday).append(card);
  }
  byId("weeks").style.setProperty("--columns", weekdays.length);
  byId("weeks").replaceChildren(...rows.values());
}

function fillCard(card, day, hasBegun) {
  const { puzzle, approval } = day;
  const tick = approval && element("span", "tick", "✓");
  if (tick) tick.title = tick.ariaLabel = `Approved by ${approval.by}`;
  const date = element("time", "",
    element("span", "muted", dateText(day.date, { weekday: "short" })), " ",
    dateText(day.date, { day: "numeric", month: "short" }));
  const remark = [puzzle.title, day.note].filter(Boolean).join(" · ");
  card.title = remark;
  card.classList.toggle("approved", Boolean(approval));
  card.classList.toggle("begun", hasBegun);
  card.classList.toggle("pending", Boolean(day.pending));
  card.replaceChildren(
    element("header", "", date, tick),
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
