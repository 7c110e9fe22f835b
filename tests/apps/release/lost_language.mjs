// An app whose Dutch game outlives the language. "start" saves the game, and prints the words of
// its best play. A "cached" or a "fresh" device then prints what it makes of that game.

import { readFileSync, writeFileSync } from "node:fs";
import { folderStore, openSite } from "gridmill";

const [url, step] = process.argv.slice(2);
const store = folderStore(step === "fresh" ? "losing-fresh" : "losing-cached");
const options = { url, store, publicKey: readFileSync("key.pub.pem", "utf8"), languages: ["en", "nl"] };
const wordsOf = ({ words }) => words.map(([text]) => text);
let site = await openSite(options);
await site.update();

if (step === "start") {
  const engine = await site.release.engine();
  const state = engine.start({ language: "nl", seed: 3 });
  const { tiles } = engine.aiMove(state, "greedy", 0);
  writeFileSync("dutch-game.json", JSON.stringify({ state, tiles }));
  console.log(JSON.stringify(wordsOf(engine.preview(state, tiles))));
} else {
  const { state, tiles } = JSON.parse(readFileSync("dutch-game.json"));
  if (step === "cached") site = await openSite({ ...options, fetch: () => Promise.reject(new Error("offline")) });
  const engine = await site.release.engine([state]);
  const { history } = engine.apply(state, engine.aiMove(state, "greedy", 0));
  console.log(JSON.stringify({ refusal: engine.preview(state, tiles).reason ?? null, made: history.flatMap(wordsOf) }));
}
