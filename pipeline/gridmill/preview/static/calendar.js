// Shows one month at a time: the one in the address (#2027-01), or else the one that this step
// of the history showed, or else the one that this tab showed last, or else today's.
(() => {
  "use strict";

  // A date has begun once it is midnight at UTC+14.
  const EARLIEST_ZONE_MINUTES = 14 * 60;
  const MEMORY = `gridmill month ${new URL(".", location.href)}`;

  const { element, inWords, mondayOf } = Puzzles;
  const weeks = document.getElementById("weeks");
  const months = Map.groupBy(Puzzles.series.get(weeks.dataset.series), ({ place }) => place.slice(0, 7));
  if (months.size === 0) return;
  const keys = [...months.keys()];
  const picker = document.getElementById("month");
  picker.append(...keys.map((key) => new Option(inWords(`${key}-01`, "month", "year"), key)));
  const button = (id) => document.getElementById(id);

  const dateAt = (minutesEast) =>
    new Date(Date.now() + minutesEast * 60_000).toISOString().slice(0, 10);
  const today = () => dateAt(-new Date().getTimezoneOffset());
  const nearest = (key) => keys.find((other) => other >= key) ?? keys.at(-1);

  // A browser may refuse storage. The address still keeps the month over a reload.
  function remember(key) {
    try {
      sessionStorage.setItem(MEMORY, key);
    } catch {}
  }

  function remembered() {
    try {
      return sessionStorage.getItem(MEMORY);
    } catch {
      return null;
    }
  }

  function dayCard(day) {
    const date = day.place;
    const weekday = element("span", {}, `${inWords(date, "weekday").slice(0, 3)} `);
    const card = Cards.card(day, element("time", { datetime: date }, weekday, inWords(date, "day")));
    card.dataset.date = date;
    card.style.setProperty("--column", new Date(date).getUTCDay() || 7);
    card.classList.add("day");
    card.classList.toggle("today", date === today());
    if (date <= dateAt(EARLIEST_ZONE_MINUTES)) {
      const title = "Players may have seen this puzzle, so a veto needs an override";
      card.classList.add("begun");
      card.firstChild.append(element("span", { class: "flag state", title }, date === today() ? "Today" : "Begun"));
    }
    return card;
  }

  function weekRow([monday, days]) {
    const link = { class: "print-week screen-only", href: `week.html#${monday}`, title: "Print this week" };
    return element("div", { class: "week" }, ...days.map(dayCard),
      element("a", link, Cards.icon("print"), element("span", {}, link.title)));
  }

  function show() {
    const asked = /^#(\d{4}-\d{2})/.exec(location.hash)?.[1];
    const index = keys.indexOf(nearest(asked ?? history.state ?? remembered() ?? today().slice(0, 7)));
    history.replaceState(keys[index], "");
    remember(keys[index]);
    weeks.replaceChildren(...[...Map.groupBy(months.get(keys[index]), ({ place }) => mondayOf(place))].map(weekRow));
    picker.selectedIndex = index;
    button("earlier").disabled = index === 0;
    button("later").disabled = index === keys.length - 1;
    const title = picker.selectedOptions[0].text;
    document.getElementById("month-title").textContent = title;
    document.title = `${title} · Gridmill`;
  }

  function go(key) {
    if (key === undefined) return;
    location.hash = key;
    show();
    scrollTo(0, 0);
  }

  const step = (by) => go(keys[picker.selectedIndex + by]);

  picker.addEventListener("change", () => go(picker.value));
  button("earlier").addEventListener("click", () => step(-1));
  button("later").addEventListener("click", () => step(1));
  button("today").addEventListener("click", () => {
    go(nearest(today().slice(0, 7)));
    document.querySelector(".today")?.scrollIntoView({ block: "center" });
  });
  document.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (by && !modified && event.target !== picker) step(by);
  });
  addEventListener("hashchange", show);

  document.getElementById("months").hidden = false;
  show();
})();
