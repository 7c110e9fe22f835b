// Shows today's nonogram, then plays a whole word game against the AI.
// From an unpacked release: node examples/play.mjs [LANGUAGE] [LEVEL] [SEED]

import { loadEngine, read } from "./release.mjs";

const YOU = 0;
const [language = "en", level = "medium", seed = "1"] = process.argv.slice(2);

// A daily goes by the date on the player's own calendar, not by UTC.
function localDate(now) {
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

function showDaily(engine, date) {
  const lines = read("nonograms/daily.jsonl").toString().split("\n").filter(Boolean);
  const puzzle = lines.map((line) => JSON.parse(line)).find((daily) => daily.date === date);
  if (!puzzle) {
    console.log(`This release has no puzzle for ${date}.\n`);
    return;
  }
  const clues = (runs) => runs.map((run) => run.join(" ") || "0").join(" | ");
  console.log(`The puzzle of ${date}: ${puzzle.width} by ${puzzle.height}, ${puzzle.difficulty}`);
  console.log(`Rows:    ${clues(puzzle.rows)}`);
  console.log(`Columns: ${clues(puzzle.columns)}`);
  console.log(`Hint:    ${engine.hint(puzzle).explanation}\n`);
}

// An app asks its player here. This stand-in takes the first suggestion.
function yourMove(engine, state) {
  const [best] = engine.suggest(state, 1);
  return best ? { kind: "play", tiles: best.tiles } : { kind: "pass" };
}

function playGame(engine) {
  const names = ["you", level];
  let state = engine.start({ language, seed });
  while (!state.outcome) {
    const turnSeed = state.history.length;
    const move =
      state.to_move === YOU ? yourMove(engine, state) : engine.aiMove(state, level, turnSeed);
    state = engine.apply(state, move);
    const { player, rack, words, score } = state.history.at(-1);
    const what = words.map(([text]) => text).join(", ") || move.kind;
    console.log(`${names[player].padEnd(7)}${rack.padEnd(8)}${String(score).padStart(4)}  ${what}`);
  }
  const [points, word] = engine.statistics(state).records[YOU].move_score;
  console.log(`\nFinal score: you ${state.scores[0]}, ${level} ${state.scores[1]}.`);
  console.log(`Your best move: ${word}, for ${points}.`);
}

try {
  const engine = await loadEngine(language);
  showDaily(engine, localDate(new Date()));
  playGame(engine);
} catch (error) {
  if (!error.code) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
