// Measures what an app pays to play the AI: the download, the wait for a first move, and memory.
//
//     node benchmarks/first_move.mjs RELEASE [OTHER_RELEASE]
//
// Each run is a process of its own, so that nothing is compiled or cached beforehand.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

const LANGUAGES = ["en", "nl"];
const LEVELS = ["easy", "medium", "hard", "expert"];
const RUNS = 5;

/** Returns a list that will hold the memory of each WebAssembly instance made from now on. */
function watchMemories() {
  const memories = [];
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...given) => {
    const made = await instantiate(...given);
    memories.push((made.instance ?? made).exports.memory);
    return made;
  };
  return memories;
}

/** Reads what an app needs for one language. */
async function readRelease(release, language) {
  const { Engine, filesFor } = await import(pathToFileURL(resolve(release, "native/gridmill.mjs")));
  const read = (name) => readFileSync(resolve(release, name));
  const module = read("native/gridmill.wasm");
  const files = new Map(filesFor(language).map((name) => [name, read(name)]));
  return { Engine, module, files };
}

async function downloadSize(release, language) {
  const { module, files } = await readRelease(release, language);
  const sizes = [module, ...files.values()].map((bytes) => gzipSync(bytes, { level: 9 }).length);
  return sizes.reduce((sum, size) => sum + size);
}

/** Plays one game with `level` in both seats. */
async function play(release, language, level) {
  const { Engine, module, files } = await readRelease(release, language);
  const memories = watchMemories();

  const started = performance.now();
  const engine = await Engine.create(module);
  for (const [name, bytes] of files) engine.addFile(name, bytes);
  let state = engine.start({ language, seed: 1 });
  state = engine.apply(state, engine.aiMove(state, level, 0));
  const firstMove = performance.now() - started;

  while (!state.outcome) state = engine.apply(state, engine.aiMove(state, level, state.history.length));
  return {
    firstMove,
    memory: memories[0].buffer.byteLength,
    game: createHash("sha256").update(JSON.stringify(state.history)).digest("hex").slice(0, 8),
  };
}

function playInNewProcess(...given) {
  return JSON.parse(execFileSync(process.execPath, [process.argv[1], "--one", ...given]));
}

async function compare(releases) {
  const rows = [];
  for (const language of LANGUAGES) {
    const downloads = await Promise.all(releases.map((release) => downloadSize(release, language)));
    for (const level of LEVELS) {
      const rounds = Array.from({ length: RUNS }, () =>
        releases.map((release) => playInNewProcess(release, language, level)),
      );
      for (const [index, release] of releases.entries()) {
        const download = downloads[index];
        const { memory, game } = rounds[0][index];
        const best = Math.min(...rounds.map((round) => round[index].firstMove));
        const megabytes = Math.round(memory / 1e6);
        rows.push({ language, level, release, download, "first move, ms": Math.round(best), megabytes, game });
      }
    }
  }
  console.table(rows);
}

const given = process.argv.slice(2);
if (given[0] === "--one") console.log(JSON.stringify(await play(...given.slice(1))));
else await compare(given);
