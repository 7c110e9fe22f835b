// Runs a release's conformance vectors on its WebAssembly engine: node native/conformance.mjs

import { readdirSync, readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { Engine } from "./gridmill.mjs";

const MOST_SHOWN = 10;

const release = new URL("../", import.meta.url);
const read = (name) => readFileSync(new URL(name, release));

const engine = await Engine.create(read("native/gridmill-full.wasm"));
for (const name of Object.keys(JSON.parse(read("manifest.json")).files)) {
  if (/^(dictionaries|messages|wordgame)\//.test(name)) engine.addFile(name, read(name));
}

let total = 0;
const failures = [];
const files = readdirSync(new URL("conformance/", release)).filter((n) => n.endsWith(".jsonl"));
for (const file of files.sort()) {
  const lines = read(`conformance/${file}`).toString().split("\n");
  for (const [index, line] of lines.entries()) {
    if (!line) continue;
    total += 1;
    const { call, request, response } = JSON.parse(line);
    const answer = engine.call(call, request);
    const wrong = Object.keys(response).filter((k) => !isDeepStrictEqual(answer[k], response[k]));
    if (wrong.length) failures.push(`conformance/${file}:${index + 1}: ${call} differs in ${wrong}`);
  }
}

for (const failure of failures.slice(0, MOST_SHOWN)) console.error(failure);
console.log(`${total - failures.length} of ${total} vectors pass on WebAssembly`);
process.exitCode = total > 0 && failures.length === 0 ? 0 : 1;
