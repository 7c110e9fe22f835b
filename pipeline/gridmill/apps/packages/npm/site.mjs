// Follows one channel of a published site.
//
// The cache holds files by their hash, and one record: the signed channel, and the earlier editions
// to keep. An update writes the record last, so it takes effect whole or not at all.

import { Files } from "./files.mjs";
import { filesFor } from "./gridmill.mjs";
import { Release } from "./release.mjs";
import { importKey, openChannel } from "./signature.mjs";
import { SiteError } from "./site-error.mjs";

const RECORD = "record.json";
const RECORD_FORMAT = 1;
const DEFAULTS = {
  channel: "stable",
  languages: ["en"],
  ai: true,
  puzzles: true,
  siteEngine: true,
  minSequence: 0,
  fetch: (...request) => fetch(...request),
};

export class Site {
  release = null;
  #options;
  #keys;
  #files;
  #queue = Promise.resolve();

  static async open(given) {
    const set = Object.entries(given).filter(([, value]) => value !== undefined);
    const options = { ...DEFAULTS, ...Object.fromEntries(set) };
    const site = new Site(options, await Promise.all([options.publicKey].flat().map(importKey)));
    const record = await site.#readRecord();
    try {
      if (record?.channel.sequence >= options.minSequence) site.release = await site.#open(record.channel);
    } catch (error) {
      if (!(error instanceof SiteError)) throw error; // A damaged cache: the next update mends it.
    }
    return site;
  }

  constructor(options, keys) {
    this.#options = options;
    this.#keys = keys;
    this.#files = new Files(options.url, options.store, options.fetch);
  }

  update() {
    return this.#inTurn(async () => {
      const { channel: name } = this.#options;
      const bytesBefore = this.#files.downloadedBytes;
      const token = new TextDecoder().decode(await this.#files.download(`channels/${name}.jws`)).trim();
      const channel = await openChannel(token, this.#keys, name);
      this.#refuseReplay(channel, token, await this.#readRecord());
      const release = await this.#open(channel);
      await release.download();

      const record = await this.#readRecord(); // Another tab may have updated meanwhile.
      this.#refuseReplay(channel, token, record);
      const kept = record ? [...record.kept, ...this.#editionsOf(record.channel.release)] : [];
      const isEarlier = ({ language, edition }) => edition !== release.editions[language];
      await this.#commit(token, kept.filter(isEarlier), release);
      const changed = channel.sequence !== this.release?.sequence;
      this.release = release;
      return { changed, downloadedBytes: this.#files.downloadedBytes - bytesBefore };
    });
  }

  keepEditionsOf(openGames) {
    return this.#inTurn(async () => {
      const record = await this.#readRecord();
      if (!record) return;
      const needed = new Set(openGames.map(({ edition }) => edition));
      const kept = record.kept.filter(({ edition }) => needed.has(edition));
      await this.#commit(record.token, kept, await this.#open(record.channel));
    });
  }

  #refuseReplay({ sequence }, token, record) {
    const seen = record?.channel.sequence ?? 0;
    const lowest = Math.max(this.#options.minSequence, token === record?.token ? seen : seen + 1);
    if (sequence < lowest) {
      throw new SiteError("replayed", `the channel is at sequence ${sequence}; expected at least ${lowest}`);
    }
  }

  #open(channel) {
    const findEdition = (language, edition) => this.#inTurn(() => this.#findEdition(language, edition));
    return Release.open(channel, { files: this.#files, options: this.#options, findEdition });
  }

  // Gives the list of files of an edition. A game from another device may need one that is new here.
  async #findEdition(language, edition) {
    const record = await this.#readRecord();
    const held = [...(record?.kept ?? []), ...(record ? this.#editionsOf(record.channel.release) : [])];
    const known = held.find((each) => each.edition === edition);
    if (known) return known.files;
    const releases = record ? (await this.#files.document(record.channel.history)).releases : [];
    const files = releases.findLast(({ editions }) => editions[language] === edition)?.files;
    if (!files) throw new SiteError("missing", `the channel has never had edition ${edition}`);
    await this.#writeRecord(record.token, [...record.kept, { language, edition, files }]);
    return files;
  }

  #editionsOf({ editions, files }) {
    const languages = this.#options.languages.filter((language) => editions[language]);
    return languages.map((language) => ({ language, edition: editions[language], files }));
  }

  async #commit(token, kept, release) {
    await this.#writeRecord(token, kept);
    const wanted = release.stored();
    try {
      for (const { language, files } of kept) {
        const listed = (await this.#files.document(files)).files;
        wanted.push(files, ...filesFor(language).flatMap((path) => listed[path] ?? []));
      }
    } catch (error) {
      if (error instanceof SiteError) return; // Without that list, nothing is safe to delete.
      throw error;
    }
    await this.#files.keepOnly(wanted);
  }

  #writeRecord(token, kept) {
    const text = JSON.stringify({ format: RECORD_FORMAT, token, kept });
    return this.#options.store.set(RECORD, new TextEncoder().encode(text));
  }

  // Null if there is none, or if no key of this app vouches for it: a stolen key that has been
  // dropped must not hold the sequence high.
  async #readRecord() {
    const bytes = await this.#options.store.get(RECORD);
    try {
      const { format, token, kept } = JSON.parse(new TextDecoder().decode(bytes));
      const channel = await openChannel(token, this.#keys, this.#options.channel);
      return format === RECORD_FORMAT ? { token, kept, channel } : null;
    } catch {
      return null;
    }
  }

  #inTurn(task) {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }
}
