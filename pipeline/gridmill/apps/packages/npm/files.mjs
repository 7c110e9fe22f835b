// Gives a site's files by their hash: from the cache, or else from the site. Each is checked.

import { SiteError } from "./site-error.mjs";

async function isIntact(bytes, stored) {
  if (bytes?.byteLength !== stored.bytes) return false;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === stored.sha256;
}

export class Files {
  #url;
  #store;
  #fetch;
  downloadedBytes = 0;

  constructor(url, store, fetch) {
    this.#url = String(url).replace(/\/*$/, "/");
    this.#store = store;
    this.#fetch = fetch;
  }

  async download(path) {
    const [url, fetch] = [this.#url + path, this.#fetch];
    try {
      // The browser's own cache could serve a stale channel, or a damaged file for ever.
      const response = await fetch(url, { cache: "no-store" });
      if (!response.ok) throw new Error(`HTTP status ${response.status}`);
      const bytes = new Uint8Array(await response.arrayBuffer());
      this.downloadedBytes += bytes.length;
      return bytes;
    } catch (error) {
      throw new SiteError("network", `${url}: ${error.message}`, error);
    }
  }

  // `name` is the file's path in the bundle, and `stored` has its hash and size.
  async read(name, stored) {
    const cached = await this.#store.get(stored.sha256);
    if (await isIntact(cached, stored)) return cached;
    const suffix = /\.[a-z0-9]+$/.exec(name)?.[0] ?? "";
    const bytes = await this.download(`files/${stored.sha256}${suffix}`);
    if (!(await isIntact(bytes, stored))) {
      throw new SiteError("damaged", `${name} is not the file that was signed`);
    }
    await this.#store.set(stored.sha256, bytes);
    return bytes;
  }

  async document(stored) {
    return JSON.parse(new TextDecoder().decode(await this.read("a list.json", stored)));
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
