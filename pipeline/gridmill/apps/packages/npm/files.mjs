// Gives a site's files by their hash: from the cache, or else from the site. Each is checked.

import { SiteError } from "./site-error.mjs";

async function isIntact(bytes, stored) {
  if (bytes?.byteLength !== stored.bytes) return false;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === stored.sha256;
}

const isWebPage = (bytes) => /^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 1024)));
const parsed = (bytes) => JSON.parse(new TextDecoder().decode(bytes));

export class Files {
  #store;
  #downloads;

  constructor(store, downloads) {
    this.#store = store;
    this.#downloads = downloads;
  }

  // `name` is the file's path in the bundle, and `stored` has its hash and size.
  async read(name, stored) {
    const cached = await this.#cached(stored);
    if (cached) return cached;
    const path = `files/${stored.sha256}${/\.[a-z0-9]+$/.exec(name)?.[0] ?? ""}`;
    const bytes = await this.#downloads.get(path, stored.bytes);
    if (!(await isIntact(bytes, stored))) {
      if (isWebPage(bytes)) throw this.#downloads.strangeAnswer(path);
      throw new SiteError("damaged", `${name} is not the file that was signed`);
    }
    await this.#store.set(stored.sha256, bytes);
    return bytes;
  }

  async document(stored) {
    return parsed(await this.read("a list.json", stored));
  }

  // Fetches nothing: null if the cache lacks it.
  async cachedDocument(stored) {
    const bytes = await this.#cached(stored);
    return bytes && parsed(bytes);
  }

  async #cached(stored) {
    const bytes = await this.#store.get(stored.sha256);
    return (await isIntact(bytes, stored)) ? bytes : null;
  }

  // Reads those of `names` that a list of files has.
  async readAll(listed, names) {
    const present = [...new Set(names)].filter((name) => Object.hasOwn(listed, name));
    // Waiting for all, even after a failure, leaves nothing running and keeps what did arrive.
    const results = await Promise.allSettled(present.map((name) => this.read(name, listed[name])));
    const failure = results.find(({ status }) => status === "rejected");
    if (failure) throw failure.reason;
    return Object.fromEntries(present.map((name, index) => [name, results[index].value]));
  }

  async keepOnly(wanted) {
    const hashes = new Set(wanted.map(({ sha256 }) => sha256));
    for (const key of await this.#store.keys()) {
      if (/^[0-9a-f]{64}/.test(key) && !hashes.has(key)) await this.#store.delete(key);
    }
  }
}
