// Loads the engine and a language from the release that holds these examples.

import { readFileSync } from "node:fs";
import { Engine, filesFor } from "../native/gridmill.mjs";

export const read = (name) => readFileSync(new URL(`../${name}`, import.meta.url));

// Only the `full` engine reviews and rates.
export function loadEngine(language, { full = false } = {}) {
  const files = Object.fromEntries(filesFor(language, { full }).map((name) => [name, read(name)]));
  return Engine.create(read(full ? "native/gridmill-full.wasm" : "native/gridmill.wasm"), files);
}
