// The calendar as the server last gave it, and the edits on their way there.
// An edit shows at once. The server takes them one by one, and a refusal drops those that wait.

import { byId, counted, element, picture, sentence, toast, withPlainDates } from "./desk-parts.js";

const POLL_MILLISECONDS = 1500;
const WAIVERS = {
  exception: {
    title: "This breaks the rules of the week",
    advice: "An exception allows it. The day is then marked as one, and the rest of its week need not rise with it.",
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
const RETRY = {
  advice: "The change was to other puzzles.",
  button: "Try again",
};
const EDIT_NAMES = {
  approve: "The approval of",
  veto: "The veto of",
  choose: "The choice for",
  swap: "The swap of",
  pin: "The pin on",
  note: "The note on",
  title: "The title of",
};

const queue = [];
let saved = null;
let editsSent = 0;
let onChange;

export const languages = () => saved.languages;
export const isSaving = () => queue.length > 0;
export const savingText = () => (isSaving() ? `Saving ${counted(queue.length, "edit")}…` : "Saved");

/** Asks the server. A refusal is thrown, with the server's fields. */
export async function ask(path, body) {
  const post = { method: "POST", body: body instanceof FormData ? body : JSON.stringify(body) };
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
 * Sends an edit, and resolves to the server's sentences on it, or to false if it was not saved.
 * `foresee` maps places to the fields that their days should show until the server has answered.
 */
export const edit = (action, foresee = {}) => enqueue({ action, foresee });

/** `seen` is the calendar that the edit must still find, if not the last one saved. */
function enqueue({ action, foresee, seen, waivers }) {
  return new Promise((resolve) => {
    queue.push({ action, foresee, seen, waivers, resolve });
    publish();
    if (queue.length === 1) drain();
  });
}

function publish() {
  const foreseen = (series, day) => queue.reduce(
    (shown, { action, foresee }) =>
      (action.series === series && foresee[day.place] ? { ...shown, ...foresee[day.place] } : shown),
    day,
  );
  const views = saved.views.map((view) => ({ ...view, cards: view.cards.map((card) => foreseen(view.series, card)) }));
  onChange({ ...saved, views });
}

/** The whole calendar, from an answer whose partial views lack the cards that stayed as `seen`. */
function completed(answer, seen) {
  const views = answer.views.map((view) => {
    if (!view.partial) return view;
    const changed = new Map(view.cards.map((card) => [card.place, card]));
    const { cards } = seen.views.find(({ name }) => name === view.name);
    return { ...view, cards: cards.map((card) => changed.get(card.place) ?? card) };
  });
  return { ...answer, views };
}

async function drain() {
  while (queue.length) {
    const [next] = queue;
    next.seen ??= saved;
    editsSent += 1;
    try {
      saved = completed(await ask("edit", { ...next.action, ...next.waivers, version: next.seen.version }), next.seen);
    } catch (refusal) {
      return settle(refusal);
    }
    queue.shift();
    publish();
    next.resolve(saved.report);
  }
}

/** Empties the queue after a refusal of its first edit, and sends again what the curator asks for. */
async function settle(refusal) {
  const latest = refusal.stale && await ask("calendar").catch(() => null);
  const edits = queue.splice(0);
  const [refused] = edits;
  saved = latest || saved;
  publish();
  const canRetry = latest && edits.every(({ action }) => isUnaffected(action, refused.seen, latest));
  const isTaken = await showRefusal(refusal, edits.map(({ action }) => action), canRetry);
  // Either way the curator agreed to what the dialog showed, and to nothing newer.
  for (const each of edits) {
    const { action, foresee, waivers, resolve } = each;
    if (isTaken && canRetry) resolve(enqueue({ action, foresee, seen: each === refused ? latest : null }));
    else if (isTaken && each === refused) resolve(enqueue({ ...each, waivers: { ...waivers, [refusal.waiver]: true } }));
    else resolve(false);
  }
}

const placesOf = ({ place, places, pictures }) => places ?? (pictures ? Object.keys(pictures) : [place]);

/** Whether both calendars have the same on an edit's days. An undo bears on every day. */
function isUnaffected(action, ...calendars) {
  const [before, after] = calendars.map(({ views }) => JSON.stringify(
    views.filter(({ series }) => series === action.series).flatMap(({ cards }) => cards)
      .filter(({ place }) => placesOf(action).includes(place))
      .map(({ efforts, ...own }) => own)));
  return action.action !== "undo" && before === after;
}

/** Names an edit with all its days, so that the curator can make it again. */
function nameOf({ action, series, note, ...where }) {
  if (action === "undo") return "An undo";
  if (action === "fill") return "The drawing of the missing puzzles";
  const days = new Intl.ListFormat("en-GB").format(placesOf(where));
  return `${EDIT_NAMES[action]} ${withPlainDates(days)}${series ? `, in the series ${series}` : ""}${note ? `: ${note}` : ""}`;
}

/** Resolves to whether the curator took the way out that the refusal offers. */
function showRefusal(refusal, [refused, ...dropped], canRetry) {
  const [dialog, waiver] = [byId("refusal"), WAIVERS[refusal.waiver]];
  const wayOut = canRetry ? RETRY : waiver;
  const causes = withPlainDates(refusal.message).split("\n");
  // An edit that can be waived is not lost yet.
  const lost = waiver ? dropped : [refused, ...dropped];
  byId("refusal-title").textContent = waiver?.title ?? `${counted(lost.length, "edit")} not saved`;
  byId("causes").replaceChildren(...causes.map((cause) => element("li", "", sentence(cause))));
  byId("at-stake").replaceChildren(...(refusal.at_stake ?? []).map(picture));
  byId("refusal-advice").textContent = wayOut?.advice ?? "";
  byId("lost").hidden = !lost.length;
  byId("lost-title").textContent = waiver ? "Your later edits were dropped, whichever you choose:" : "What was not saved:";
  byId("lost-edits").replaceChildren(...lost.map((action) => element("li", "", nameOf(action))));
  byId("leave").textContent = waiver ? "Leave it as it was" : "Close";
  Object.assign(byId("waive"), { hidden: !wayOut, textContent: wayOut?.button, onclick: () => dialog.close("waive") });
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
