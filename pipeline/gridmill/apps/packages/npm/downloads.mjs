// Fetches from a site. A download ends when the site falls silent or has sent too much.

import { SiteError } from "./site-error.mjs";

const LONGEST_TIMER = 2 ** 31 - 1; // setTimeout takes anything longer for no time at all.
const SLOWEST_BYTES_PER_SILENCE = 20_000;
// S3 says 403 of a missing file to those who may not list the bucket.
const ABSENT_STATUSES = [403, 404, 410];

// Whether the server said that it has no such file. A captive portal may say so too.
export const isAbsent = (error) => ABSENT_STATUSES.includes(error.cause?.status);

export class Downloads {
  #url;
  #fetch;
  #maxSilenceMs;
  #running = []; // Their watchdogs, oldest first.
  receivedBytes = 0;

  constructor({ url, fetch, maxSilenceMs }) {
    this.#url = (url.href ?? url).replace(/\/*$/, "/");
    this.#fetch = fetch;
    this.#maxSilenceMs = maxSilenceMs;
  }

  // Gives the file, or only its start once that is longer than `mostBytes`.
  async get(path, mostBytes) {
    const watchdog = new Watchdog();
    watchdog.allow(this.#maxSilenceMs);
    this.#running.push(watchdog);
    try {
      // An app's own `fetch` may ignore the signal.
      return await Promise.race([watchdog.expired, this.#receive(path, mostBytes, watchdog)]);
    } catch (error) {
      throw this.failure(path, error);
    } finally {
      this.#running = this.#running.filter((each) => each !== watchdog);
      watchdog.end();
    }
  }

  failure(path, cause) {
    // Node's own message is only "fetch failed", even for a host that does not exist.
    const reasons = [cause.message, cause.cause?.message || cause.cause?.code].filter(Boolean);
    return new SiteError("network", `${this.#url}${path}: ${reasons.join(": ")}`, cause);
  }

  strangeAnswer(path) {
    return this.failure(path, new Error("another page came in its place, as from a Wi-Fi login or a wrong url"));
  }

  async #receive(path, mostBytes, watchdog) {
    const fetch = this.#fetch; // A browser's own refuses to be called as a method.
    // The browser's own cache could serve a stale channel, or a damaged file for ever.
    const response = await fetch(this.#url + path, { cache: "no-store", signal: watchdog.signal });
    const { ok, status, body } = response;
    if (!ok) throw Object.assign(new Error(`HTTP status ${status}`), { status });
    this.#heard(watchdog, 0);
    if (!body?.getReader) {
      // Without a stream there is no progress to see, so the time goes by the size.
      watchdog.allow(this.#maxSilenceMs * (1 + mostBytes / SLOWEST_BYTES_PER_SILENCE));
      const whole = new Uint8Array(await response.arrayBuffer());
      this.#heard(watchdog, whole.length);
      return whole;
    }
    const reader = body.getReader();
    const chunks = [];
    let size = 0;
    while (size <= mostBytes && !watchdog.signal.aborted) {
      const { done, value } = await reader.read();
      if (done) break;
      chunks.push(value);
      size += value.length;
      this.#heard(watchdog, value.length);
    }
    reader.cancel().catch(() => {});
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  }

  // A browser opens few connections to a host, so later requests may be waiting for this one's.
  #heard(watchdog, byteCount) {
    if (watchdog.signal.aborted) return;
    this.receivedBytes += byteCount;
    for (const each of this.#running.slice(this.#running.indexOf(watchdog))) each.allow(this.#maxSilenceMs);
  }
}

// Rejects `expired` when all the time that it was allowed has passed.
class Watchdog {
  #controller = new AbortController();
  #deadline = 0;
  #timer;
  #expire;
  signal = this.#controller.signal;
  expired = new Promise((_, reject) => (this.#expire = reject));

  allow(milliseconds) {
    const deadline = performance.now() + milliseconds;
    if (deadline < this.#deadline) return;
    this.#deadline = deadline;
    clearTimeout(this.#timer);
    const expire = () => this.#expire(new Error(`nothing came for ${Math.round(milliseconds) / 1000} s`));
    this.#timer = setTimeout(expire, Math.min(milliseconds, LONGEST_TIMER));
  }

  end() {
    clearTimeout(this.#timer);
    this.#controller.abort();
  }
}
