// Plays one rated game on server.mjs, from its own view alone, and shows what came of it.
// From an unpacked release: node examples/client.mjs NAME [ADDRESS]

import { setTimeout as sleep } from "node:timers/promises";
import { loadEngine } from "./release.mjs";

const POLL_MS = 100;
const [name, address = "http://127.0.0.1:8080"] = process.argv.slice(2);

async function ask(path, { token, body }) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const request = body ? { method: "POST", headers, body: JSON.stringify(body) } : { headers };
  const response = await fetch(new URL(path, address), request);
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.message);
  return answer;
}

async function untilMyTurnOrTheEnd(token) {
  for (;;) {
    const { view } = await ask("/view", { token });
    if (view && (view.outcome || view.to_move === view.seat)) return view;
    await sleep(POLL_MS);
  }
}

// An app asks its player here, and previews each tile as it is laid. This takes the suggestion.
function chooseMove(engine, view) {
  const [best] = engine.suggest(view, 1);
  if (!best) return { kind: "pass" };
  const { words, score } = engine.preview(view, best.tiles);
  console.log(`${view.rack.padEnd(8)}${String(score).padStart(4)}  ${words.map(([text]) => text).join(", ")}`);
  return { kind: "play", tiles: best.tiles };
}

function showResult(seat, { review, newWords, wordbook, rating, tier }) {
  const { best_moves, moves_rated } = review.players[seat];
  console.log(`Review: ${best_moves} of your ${moves_rated} moves were the best.`);
  for (const move of review.moves.filter((move) => move.seat === seat)) {
    const mark = move.turning_point ? "*" : " ";
    console.log(`${mark} ${move.played.label.padEnd(20)}${move.rating.padEnd(11)}${move.comment}`);
  }
  console.log(`Wordbook: ${wordbook.length} words. New: ${newWords.join(", ") || "none"}.`);
  console.log(`Rating: ${Math.round(rating.rating)}, ${tier}.`);
}

try {
  const { token } = await ask("/join", { body: { name } });
  console.log("Waiting for an opponent.");
  let view = await untilMyTurnOrTheEnd(token);
  const engine = await loadEngine(view.language);
  while (!view.outcome) {
    await ask("/move", { token, body: chooseMove(engine, view) });
    view = await untilMyTurnOrTheEnd(token);
  }
  const [points, word] = engine.statistics(view).records[view.seat].move_score;
  console.log(`\nFinal score: you ${view.scores[view.seat]}, your opponent ${view.scores[1 - view.seat]}.`);
  if (word) console.log(`Your highest score: ${word}, for ${points}.`);
  showResult(view.seat, await ask("/result", { token }));
} catch (error) {
  console.error(`${address}: ${(error.cause ?? error).message}`);
  process.exitCode = 2;
}
