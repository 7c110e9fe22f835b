// Programs that use the npm package, unpacked in ./package, run by name. Each does $X times its usual work.
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";

const { createEngine, filesFor, folderStore, openSite } = await import(pathToFileURL("package/node.mjs"));
const scale = Number(process.env.X);
const read = (path) => readFileSync(`build/bundle/${path}`);
const lines = (bytes) => String(bytes).trim().split("\n");
const newEngine = () => createEngine(Object.fromEntries(filesFor("en", { full: true }).map((path) => [path, read(path)])));

function play(engine, seed) {
  let state = engine.start({ language: "en", seed });
  while (!state.outcome) state = engine.apply(state, engine.aiMove(state, "hard", state.history.length));
  return state;
}

const programs = {
  async words() {
    const engine = await newEngine();
    const words = lines(readFileSync("sources/SOWPODS.txt")).slice(0, 10_000 * scale);
    for (const word of words) engine.checkWord("en", word.toUpperCase());
  },

  async games() {
    const engine = await newEngine();
    for (let seed = 0; seed < 10 * scale; seed++) play(engine, seed);
  },

  async hints() {
    const engine = await newEngine();
    const puzzles = lines(read("nonograms/daily.jsonl")).slice(0, 70 * scale);
    for (const puzzle of puzzles) engine.hint(JSON.parse(puzzle));
  },

  async ratings() {
    const engine = await newEngine();
    const results = Array.from({ length: 2_000 * scale }, (_, game) => ({
      players: [`Host ${game % (100 * scale)}`, `Guest ${game % (101 * scale)}`],
      ranks: game % 3 ? [1, 2] : [2, 1],
    }));
    engine.rate({}, results);
  },

  async review() {
    const engine = await newEngine();
    engine.review(play(engine, 1));
  },

  /** An app's first start, and then later ones that find nothing new. */
  async updates() {
    const server = createServer(async (request, response) => response.end(await readFile(`site${request.url.split("?")[0]}`)));
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    const url = `http://127.0.0.1:${server.address().port}`;
    const publicKey = readFileSync("public.pem", "utf8");
    for (let start = 0; start < 2 * scale; start++) {
      const site = await openSite({ url, publicKey, languages: ["en"], store: folderStore("store") });
      await site.update();
      const engine = await site.release.engine([]);
      engine.hint(await site.release.daily(new Date()));
    }
    server.close();
    server.closeAllConnections();
  },
};

await programs[process.argv[2]]();
