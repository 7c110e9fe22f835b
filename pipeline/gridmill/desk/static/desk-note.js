// The field that holds the note on the selected day's puzzle. Leaving the field saves it.

import { byId, shortName, toast } from "./desk-parts.js";
import { edit } from "./desk-store.js";

const field = byId("note");

/** The puzzle that the text is about, and the note that it had. It stays put while someone types. */
let subject;
let isEdited = false;

export function showNote(series, day) {
  if (isEdited) return;
  field.value = day.note;
  field.disabled = Boolean(day.pending || day.vacant);
  subject = { series, place: day.place, id: day.puzzle.id, was: day.note };
}

field.oninput = () => { isEdited = true; };

field.onblur = async () => {
  if (!isEdited) return;
  isEdited = false;
  const [about, note] = [subject, field.value.trim().replace(/\s*\n\s*/g, " ")];
  if (await edit({ action: "note", ...about, note }, { [about.place]: { note } })) {
    toast(`The note on ${shortName(about.place)} is ${note ? "saved" : "removed"}.`);
  }
};

addEventListener("beforeunload", (event) => isEdited && event.preventDefault());
