// The fields for a puzzle's title in each language, and the dialog that corrects them.

import { byId, element, longName, picture } from "./desk-parts.js";
import { languages } from "./desk-store.js";

const NAMES = new Intl.DisplayNames("en", { type: "language" });

function nameOf(code) {
  try {
    return NAMES.of(code);
  } catch { // A project may have a code that no standard knows.
    return code;
  }
}

/** One field for the title, and one for each language that the project or the puzzle has. */
export function titleFields({ title, titles }) {
  const texts = { ...Object.fromEntries(["", ...languages()].map((code) => [code, ""])), ...titles, "": title ?? "" };
  return element("div", "titles", ...Object.entries(texts).map(([code, value]) => {
    const input = Object.assign(element("input", "field"), { value, lang: code, dir: "auto" });
    input.ariaLabel = code ? `Title in ${nameOf(code)}` : "Title";
    input.placeholder = code ? `In ${nameOf(code)}` : "For all languages";
    return element("label", "", element("span", "", code || "Title"), input);
  }));
}

/** What the title fields within `parent` hold, as a puzzle has it. */
export function titlesIn(parent) {
  const typed = [...parent.querySelectorAll(".titles input")].map(({ lang, value }) => [lang, value.trim()]);
  const { "": title = "", ...titles } = Object.fromEntries(typed.filter(([, text]) => text).sort());
  return { title, titles };
}

/** `save` takes the titles, and tells if it saved them. */
export function openTitles(day, save) {
  byId("retitle-title").textContent = `Title for ${longName(day.place)}`;
  byId("retitle-fields").replaceChildren(picture(day.puzzle), titleFields(day.puzzle));
  byId("retitle-form").onsubmit = async (event) => {
    event.preventDefault();
    if (await save(titlesIn(byId("retitle")))) byId("retitle").close();
  };
  byId("retitle").showModal();
}
