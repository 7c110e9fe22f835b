// The calendar as the server last gave it, and the edits on their way there.
// An edit shows at once. The server takes them one by one, and a refusal drops those that wait.

import { byId, counted, element, picture, sentence, toast, withPlainDates } from "./desk-parts.js";

const POLL_MILLISECONDS = 1500;
const WAIVERS = {
  exception: {
    title: "This breaks the rules of the week",
    advice: "An exception allows it. The day is then pinned, and marked as an exception.",
    button: "Allow as an exception",
  },
  allow_begun: {
    title: "That day has begun",
    advice: "Players who have opened it would find another puzzle.",
    button: "Change it all the same",
  },
  replace: {
    title: "This would undo someone's work",
    advice: "If it is a colleague's, ask them first.",
    button: "Go ahead",
  },
};
const EDIT_NAMES = {
  approve: "The approval of",
  veto: "The veto of",
  choose: "The choice for",
  swap: "The swap of",
  pin: "The pin on",
  note: "The note on",
};

const queue = [];
let saved = null;
let editsSent = 0;
let onChange;

export const isSaving = () => queue.length > 0;
export const savingText = () => (isSaving() ? `Saving ${counted(queue.length, "edit")}…` : "Saved");

/** Asks the server. A refusal is thrown, with the server's fields. */
export async function ask(path, body) {
  const post = { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  const response = await fetch(`api/${path}`, body ? post : {}).catch(() => {
    throw new Error("the desk does not answer. Start 'gridmill desk' again, and open its new address");
  });
  const answer = await response.json();
  if (!response.ok) throw Object.assign(new Error(answer.error), answer);
  return answer;
}

/** Calls `listener` with the calendar, whenever it changes here or on disk. */
export function watch(listener) {
  onChange = listener;
  addEventListener("beforeunload", (event) => isSaving() && event.preventDefault());
  poll();
}

/**
 * Sends an edit, and resolves to whether it was saved.
 * `foresee` maps dates to the fields that their days should show until the server has answered.
 */
export function edit(action, foresee = {}) {
  return new Promise((resolve) => {
    queue.push({ action, foresee, resolve });
    publish();
    if (queue.length === 1) drain();
  });
}

function publish() {
  const foreseen = (name, day) => queue.reduce(
    (shown, { action, foresee }) =>
      (action.series === name && foresee[day.date] ? { ...shown, ...foresee[day.date] } : shown),
    day,
  );
  const series = saved.series.map(({ name, days }) => ({ name, days: days.map((day) => foreseen(name, day)) }));
  onChange({ ...saved, series });
}

async function drain() {
  while (queue.length) {
    const [next] = queue;
    const action = { version: saved.version, ...next.action };
    editsSent += 1;
    try {
      saved = await ask("edit", action);
    } catch (refusal) {
      const [, ...dropped] = queue.splice(0);
      publish();
      for (const { resolve } of dropped) resolve(false);
      const isWaived = await showRefusal(refusal, next.action, dropped.map(({ action }) => action));
      // It keeps its version: the curator agreed to what the dialog showed, and to nothing newer.
      next.resolve(isWaived && edit({ ...action, [refusal.waiver]: true }, next.foresee));
      return;
    }
    queue.shift();
    publish();
    next.resolve(true);
  }
}

/** Names an edit with all its days, so that the curator can make it again. */
function nameOf({ action, series, date, dates, pictures, note }) {
  if (action === "undo") return "An undo";
  if (action === "fill") return "The drawing of the missing puzzles";
  const days = new Intl.ListFormat("en-GB").format(dates ?? (pictures ? Object.keys(pictures) : [date]));
  return `${EDIT_NAMES[action]} ${withPlainDates(days)}${series ? `, in the series ${series}` : ""}${note ? `: ${note}` : ""}`;
}

/** Resolves to whether the curator took the way out that the refusal offers. */
function showRefusal(refusal, refused, dropped) {
  const [dialog, waiver] = [byId("refusal"), WAIVERS[refusal.waiver]];
  const causes = withPlainDates(refusal.message).split("\n");
  // An edit that can be waived is not lost yet.
  const lost = waiver ? dropped : [refused, ...dropped];
  byId("refusal-title").textContent = waiver?.title ?? `${counted(lost.length, "edit")} not saved`;
  byId("causes").replaceChildren(...causes.map((cause) => element("li", "", sentence(cause))));
  byId("at-stake").replaceChildren(...(refusal.at_stake ?? []).map(picture));
  byId("refusal-advice").textContent = waiver?.advice ?? "";
  byId("lost").hidden = !lost.length;
  byId("lost-title").textContent = waiver ? "Your later edits were dropped, whichever you choose:" : "What was lost:";
  byId("lost-edits").replaceChildren(...lost.map((action) => element("li", "", nameOf(action))));
  byId("leave").textContent = waiver ? "Leave it as it was" : "Close";
  Object.assign(byId("waive"), { hidden: !waiver, textContent: waiver?.button, onclick: () => dialog.close("waive") });
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "waive");
  });
}

async function poll() {
  const sentBefore = editsSent;
  const isQuiet = () => !isSaving() && editsSent === sentBefore;
  try {
    if (isQuiet() && (await ask("version")) !== saved?.version && isQuiet()) {
      const calendar = await ask("calendar");
      if (isQuiet()) {
        if (saved) toast("The calendar changed outside this page. You are seeing the latest.");
        saved = calendar;
        publish();
      }
    }
    byId("trouble").hidden = true;
  } catch (error) {
    Object.assign(byId("trouble"), { hidden: false, textContent: error.error ?? sentence(error.message) });
  }
  setTimeout(poll, POLL_MILLISECONDS);
}
