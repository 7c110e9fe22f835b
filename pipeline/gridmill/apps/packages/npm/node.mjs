// The package as Node sees it.

import { randomUUID } from "node:crypto";
import { mkdir, readFile, readdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { Engine } from "./gridmill.mjs";
import { Site } from "./site.mjs";
import { memoryStore } from "./stores.mjs";

export * from "./index.mjs";

const packagedWasm = (full) =>
  readFile(full ? new URL("./gridmill-full.wasm", import.meta.url) : new URL("./gridmill.wasm", import.meta.url));

export async function createEngine(files, { full = true } = {}) {
  return Engine.create(await packagedWasm(full), files);
}

export async function openSite(options) {
  // Node has no page for an address to be relative to, and would report a failure of the network.
  if (!options.fetch && !/^https?:\/\//i.test(options.url?.href ?? options.url)) {
    throw new TypeError(`url: expected an address that starts with https:// or http://, found ${options.url}`);
  }
  return Site.open({ ...options, full: options.full ?? true, store: options.store ?? memoryStore(), packagedWasm });
}

export function folderStore(folder) {
  const ifMissing = (value) => (error) => {
    if (error.code !== "ENOENT") throw error;
    return value;
  };
  return {
    get: (key) => readFile(join(folder, key)).catch(ifMissing(undefined)),
    async set(key, bytes) {
      const scratch = join(folder, `${key}.${randomUUID()}`);
      await mkdir(folder, { recursive: true });
      await writeFile(scratch, bytes, { flush: true });
      await rename(scratch, join(folder, key));
    },
    delete: (key) => rm(join(folder, key), { force: true }),
    keys: () => readdir(folder).catch(ifMissing([])),
  };
}
