// The package as browsers and bundlers see it. index.d.mts has the types and describes each call.

import { Engine } from "./gridmill.mjs";
import { Site } from "./site.mjs";
import { browserStore } from "./stores.mjs";

export { Engine, GridmillError, filesFor } from "./gridmill.mjs";
export { SiteError } from "./site-error.mjs";
export { browserStore, memoryStore } from "./stores.mjs";
export { titleIn } from "./titles.mjs";

async function packagedWasm(full) {
  // A bundler finds an asset only by such a literal.
  const url = full ? new URL("./gridmill-full.wasm", import.meta.url) : new URL("./gridmill.wasm", import.meta.url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.url}: HTTP status ${response.status}`);
  return response.arrayBuffer();
}

export async function createEngine(files, { full = false } = {}) {
  return Engine.create(await packagedWasm(full), files);
}

export function openSite(options) {
  const store = options.store ?? browserStore(`gridmill ${options.url} ${options.channel ?? "stable"}`);
  return Site.open({ ...options, store, packagedWasm });
}
