// The easel: a grid to draw on, which shows after each stroke what its clues leave open.

import { byId, cellsPath, counted, element, longName, needsOf, sentence, shape, sizeOf, sizeOptions } from "./desk-parts.js";
import { ask } from "./desk-store.js";
import { titleFields, titlesIn } from "./desk-titles.js";

const CLUE_STEP = 0.62;
const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const FIELDS = ["author", "licence", "note"];
const canvas = byId("canvas");
const field = (name) => byId(`picture-${name}`);

let rows, copyright, slot, efforts, verdict, cursor, keepDraft;
/** The drawing at the largest size that it has had. `rows` covers its top left corner. */
let sheet;
/** The drawing as it was before the grid was cleared, until the next change. */
let uncleared = null;
/** The drawing as it was before a repair, until its next change. */
let unrepaired = null;
let brush = null;
let isJudging = false;

const draftKeyOf = (series, place) => `gridmill-draft ${place} ${series}`;
export const hasDraft = (series, place) => localStorage.getItem(draftKeyOf(series, place)) !== null;

/**
 * Opens the easel with the day's draft, or else its picture. The browser keeps a draft until it is pinned or discarded.
 * `pin` takes the pictures by place and a note, and tells if it saved them.
 */
export function openDrawing(series, day, pin) {
  const draftKey = draftKeyOf(series, day.place);
  const draft = JSON.parse(localStorage.getItem(draftKey));
  const start = draft ?? day.puzzle;
  const finish = () => {
    localStorage.removeItem(draftKey);
    byId("drawing").close();
  };
  keepDraft = () => {
    const isUntouched = Object.entries(drawn()).every(([name, value]) => isSame(value, day.puzzle[name] ?? ""));
    if (isUntouched && !hiddenCells()) localStorage.removeItem(draftKey);
    else localStorage.setItem(draftKey, JSON.stringify({ ...drawn(), sheet }));
  };
  ({ slot, efforts } = day);
  byId("needs").textContent = needsOf(day);
  byId("drawing-title").textContent = `${draft ? "Your draft" : "Draw"} for ${longName(day.place)}`;
  const sizes = [start.solution, draft?.sheet ?? start.solution, day.puzzle.solution].map(sizeName);
  byId("picture-size").replaceChildren(...sizeOptions(...sizes, day.slot.size));
  byId("clear").onclick = () => (uncleared ? load(uncleared) : clear(day.puzzle));
  byId("pin-drawing").onclick = async () => {
    const [sent, { note, ...picture }] = [rows, drawn()];
    // Strokes that were made while it was being saved stay, as a draft.
    if (await pin({ [day.place]: picture }, note) && rows === sent) finish();
  };
  byId("discard").onclick = finish;
  [verdict, cursor] = [null, [0, 0]];
  load(start);
  byId("drawing").showModal();
}

const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

function load(drawing) {
  field("titles").replaceChildren(Object.assign(titleFields(drawing), { oninput: keepDraft }));
  for (const name of FIELDS) Object.assign(field(name), { value: drawing[name] ?? "", oninput: keepDraft });
  [sheet, copyright] = [drawing.sheet ?? drawing.solution, drawing.copyright ?? ""];
  setRows(drawing.solution);
}

/** The title and credit of the day's `puzzle` go with its picture. What the curator typed stays. */
function clear(puzzle) {
  const before = { ...drawn(), sheet };
  const typed = [...FIELDS, "title", "titles"].filter((name) => !isSame(before[name], puzzle[name])).map((name) => [name, before[name]]);
  load({ solution: rows.map((row) => ".".repeat(row.length)), ...Object.fromEntries(typed) });
  offerUnclearing(before);
}

function offerUnclearing(drawing) {
  uncleared = drawing;
  byId("clear").textContent = drawing ? "Bring the drawing back" : "Clear the grid";
}

const sizeName = (solution) => sizeOf({ solution }).replace("×", "x");
const filledIn = (solution) => solution.join("").replaceAll(".", "").length;
const hiddenCells = () => filledIn(sheet) - filledIn(rows);

function drawn() {
  return { solution: rows, copyright, ...titlesIn(field("titles")), ...Object.fromEntries(FIELDS.map((name) => [name, field(name).value.trim()])) };
}

/** The day's difficulty, if the drawing has the day's size. Any other takes an exception anyway. */
const aim = () => (sizeName(rows) === slot.size ? slot.difficulty : null);
const missesAim = ({ difficulty }) => Boolean(aim()) && difficulty !== aim();

function misfit({ difficulty, effort }) {
  if (missesAim({ difficulty })) return `: a repair can try to make it ${aim()}`;
  if (!efforts) return "";
  if (effort < efforts[0]) return ": too easy for this day";
  return effort > (efforts[1] ?? Infinity) ? ": too hard for this day" : "";
}

function setRows(next, beforeRepair = null) {
  [rows, unrepaired] = [next, beforeRepair];
  sheet = Array.from({ length: Math.max(rows.length, sheet.length) }, (_, y) => {
    const shown = rows[y] ?? "";
    return (shown + (sheet[y] ?? "").slice(shown.length)).padEnd(Math.max(rows[0].length, sheet[0].length), ".");
  });
  byId("cropped").textContent = hiddenCells() ? `This size hides ${counted(hiddenCells(), "filled cell")}. A larger one shows them again.` : "";
  offerUnclearing(null);
  byId("repair").textContent = unrepaired ? `Undo the repair (${counted(repairedCells().length, "cell")})` : "Repair it for me";
  keepDraft();
  byId("pin-drawing").disabled = true;
  paint();
  judge();
}

function repairedCells() {
  return (unrepaired ?? []).flatMap((row, y) => [...row].flatMap((cell, x) => (cell === rows[y][x] ? [] : { x, y })));
}

// One question at a time, and always about the latest drawing.
async function judge() {
  if (isJudging) return;
  isJudging = true;
  const asked = rows;
  const answer = await ask("judge", { solution: asked }).catch((error) => error);
  isJudging = false;
  if (asked !== rows) return judge();
  if (answer instanceof Error) return say("bad", "Not checked", sentence(answer.message));
  verdict = answer;
  paint();
  describe();
}

function describe() {
  const { marks, puzzle, warning } = verdict;
  const open = marks.join("").split("?").length - 1;
  const isBlank = !rows.join("").includes("#");
  byId("pin-drawing").disabled = !puzzle || isBlank;
  byId("repair").disabled = Boolean(puzzle) && !missesAim(puzzle) && !unrepaired;
  if (isBlank) say("", "An empty grid", "Draw something.");
  else if (open) say("open", `${counted(open, "cell")} left open`, "Line by line, the clues do not settle the marked cells.");
  else if (!puzzle) say("bad", "Not fit to pin", sentence(warning));
  else {
    const grade = `It is ${puzzle.difficulty}, effort ${puzzle.effort}${misfit(puzzle)}.`;
    say(warning || misfit(puzzle) ? "open" : "good", "One solution, without guessing", `${grade} ${warning && sentence(warning)}`);
  }
}

function say(tone, headline, detail) {
  byId("verdict").className = tone;
  byId("verdict").replaceChildren(element("strong", "", headline), detail);
}

function paint() {
  const [width, height] = [rows[0].length, rows.length];
  // Room for the longest possible clue, so that the grid never moves under the pointer.
  const [left, top] = [width, height].map((side) => Math.ceil(side / 2) * CLUE_STEP + 0.2);
  const lines = (step) => [
    ...Array.from({ length: Math.floor(width / step) + 1 }, (_, x) => `M${x * step} 0v${height}`),
    ...Array.from({ length: Math.floor(height / step) + 1 }, (_, y) => `M0 ${y * step}h${width}`),
  ].join("");
  const [rowClues, columnClues] = verdict?.clues ?? [[], []];
  const numbers = (clues, place) => clues.flatMap((clue, line) => clue.map((run, index) =>
    shape("text", place(line + 0.5, (index - clue.length + 0.4) * CLUE_STEP), String(run))));
  const open = (verdict?.marks ?? []).flatMap((row, y) => [...row].flatMap((mark, x) =>
    (mark === "?" ? shape("circle", { cx: x + 0.5, cy: y + 0.5, r: 0.2 }) : [])));
  canvas.setAttribute("viewBox", `${-left} ${-top} ${left + width + 0.1} ${top + height + 0.1}`);
  canvas.replaceChildren(
    shape("rect", { class: "paper", width, height }),
    shape("path", { class: "ink", d: cellsPath(rows, "#") }),
    shape("path", { class: "rules", d: lines(1) }),
    shape("path", { class: "rules fifth", d: `${lines(5)}M${width} 0v${height}H0` }),
    ...numbers(rowClues, (y, x) => ({ x, y })),
    ...numbers(columnClues, (x, y) => ({ x, y })),
    ...open,
    ...repairedCells().map(({ x, y }) => shape("rect", { class: "repaired", x: x + 0.1, y: y + 0.1, width: 0.8, height: 0.8 })),
    shape("rect", { class: "cursor", x: cursor[0], y: cursor[1], width: 1, height: 1 }),
  );
}

const opposite = ([x, y]) => (rows[y][x] === "#" ? "." : "#");
const isOnGrid = ([x, y]) => rows[y]?.[x] !== undefined;

function mark([x, y], cell) {
  cursor = [x, y];
  if (rows[y][x] !== cell) setRows(rows.with(y, rows[y].slice(0, x) + cell + rows[y].slice(x + 1)));
}

function cellAt(event) {
  const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(canvas.getScreenCTM().inverse());
  return [Math.floor(point.x), Math.floor(point.y)];
}

canvas.onpointerdown = (event) => {
  if (!isOnGrid(cellAt(event))) return;
  canvas.setPointerCapture(event.pointerId);
  brush = opposite(cellAt(event));
  mark(cellAt(event), brush);
};
canvas.onpointermove = (event) => {
  if (!brush || !isOnGrid(cellAt(event))) return;
  // A quick stroke skips cells, so walk to the pointer.
  const [x, y] = cellAt(event);
  while (cursor[0] !== x || cursor[1] !== y) {
    mark([cursor[0] + Math.sign(x - cursor[0]), cursor[1] + Math.sign(y - cursor[1])], brush);
  }
};
canvas.onlostpointercapture = () => { brush = null; };
canvas.onkeydown = (event) => {
  const move = MOVES[event.key];
  if (!move && event.key !== " ") return;
  event.preventDefault();
  if (!move) return mark(cursor, opposite(cursor));
  const next = [cursor[0] + move[0], cursor[1] + move[1]];
  if (isOnGrid(next)) cursor = next;
  paint();
};

byId("picture-size").onchange = ({ target }) => {
  const [width, height] = target.value.split("x").map(Number);
  [verdict, cursor] = [null, [0, 0]];
  setRows(Array.from({ length: height }, (_, y) => (sheet[y] ?? "").padEnd(width, ".").slice(0, width)));
};

byId("repair").onclick = async () => {
  if (unrepaired) return setRows(unrepaired);
  const asked = rows;
  say("", "Looking for a repair…", "It changes as few cells as keep the shape.");
  try {
    const { solution } = await ask(aim() ? `repair?difficulty=${aim()}` : "repair", { solution: asked });
    if (asked === rows && byId("drawing").open) setRows(solution, asked);
  } catch (error) {
    say("bad", "Not repaired", sentence(error.message));
  }
};
