// An app that plays a game from a site, and takes an update before each line of its input.
// It answers each with a line of JSON: what its engine then makes of the game.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { folderStore, openSite } from "gridmill";

const [url, cache] = process.argv.slice(2);
const publicKey = readFileSync("key.pub.pem", "utf8");
const site = await openSite({ url, publicKey, store: folderStore(cache) });
const wordsOf = (turns) => turns.flatMap(({ words }) => words.map(([text]) => text));
const step = (engine, state) => engine.apply(state, engine.aiMove(state, "hard", state.history.length));

// Two turns are on the board, and the third is about to be played.
await site.update();
const first = await site.release.engine();
const topPlay = (state) => first.apply(state, first.aiMove(state, "greedy", 0));
const state = topPlay(topPlay(first.start({ language: "en", seed: 3 })));
const [{ tiles }] = first.plays(state, 1).plays;
const [[next]] = first.preview(state, tiles).words;
console.log(JSON.stringify({ onBoard: wordsOf(state.history), next }));

for await (const _ of createInterface({ input: process.stdin })) {
  await site.update();
  const engine = await site.release.engine([state]);
  let end = state;
  while (!end.outcome) end = step(engine, end);
  console.log(
    JSON.stringify({
      refusal: engine.preview(state, tiles).reason ?? null,
      inNewGames: engine.checkWord("en", next),
      onBoard: wordsOf(end.history.slice(0, 2)),
      madeLater: wordsOf(end.history.slice(2)),
    }),
  );
}
