// The WebAssembly half of same_games.py: node same_games.mjs RELEASE < games.json

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const release = process.argv[2];
const read = (name) => readFileSync(join(release, name));
const { Engine } = await import(pathToFileURL(join(release, "native/gridmill.mjs")));

const { files, games, reviews } = JSON.parse(readFileSync(0));
const engine = await Engine.create(read(reviews ? "native/gridmill-full.wasm" : "native/gridmill.wasm"));
for (const name of files) engine.addFile(name, read(name));

function play({ language, level, seed }) {
  let state = engine.start({ language, seed });
  while (!state.outcome) state = engine.apply(state, engine.aiMove(state, level, seed));
  return state;
}

// With `reviews`, the games are finished states.
for (const game of games) {
  const before = process.cpuUsage();
  const result = reviews ? engine.review(game) : play(game);
  const { user, system } = process.cpuUsage(before);
  console.log(JSON.stringify([result, (user + system) / 1e6]));
}
