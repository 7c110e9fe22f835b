// Follows one channel of a published site.
//
// The cache holds files by their hash, and one record: the signed channel, and the earlier editions
// to keep. An update writes the record last, so it takes effect whole or not at all.
//
// Changes to the record take turns, and no turn waits for the network. So a slow download holds
// up nothing that the cache can serve.

import { Channels } from "./channels.mjs";
import { Downloads, isAbsent } from "./downloads.mjs";
import { EditionSearch } from "./editions.mjs";
import { Files } from "./files.mjs";
import { checkedGames } from "./games.mjs";
import { filesFor } from "./gridmill.mjs";
import { checkedOptions } from "./options.mjs";
import { Release } from "./release.mjs";
import { importKeys, openChannel } from "./signature.mjs";
import { SiteError } from "./site-error.mjs";

const RECORD = "record.json";
const RECORD_FORMAT = 1;

// Gives a function that runs each task when those before it have ended.
function queue() {
  let last = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => {});
    return result;
  };
}

export class Site {
  release = null;
  #options;
  #keys;
  #downloads;
  #files;
  #channels;
  #source;
  #inTurn = queue();
  #afterUpdates = queue();
  #waitingUpdate = null;
  #tasksFillingCache = 0;

  static async open(given) {
    const options = checkedOptions(given);
    const site = new Site(options, await importKeys(options.publicKey));
    const record = await site.#readRecord();
    if (record?.channel.sequence >= options.minSequence) {
      site.release = await Release.fromCache(record.channel, site.#source);
    }
    return site;
  }

  constructor(options, keys) {
    this.#options = options;
    this.#keys = keys;
    this.#downloads = new Downloads(options);
    this.#files = new Files(options.store, this.#downloads);
    this.#channels = new Channels(this.#downloads, keys);
    const readEdition = (game, channel) => this.#fillingCache(() => this.#readEdition(game, channel));
    this.#source = { files: this.#files, channels: this.#channels, options, readEdition };
  }

  // Calls that wait for a running update share the next one, so that they cannot pile up.
  update() {
    return (this.#waitingUpdate ??= this.#afterUpdates(async () => {
      this.#waitingUpdate = null;
      const [bytesBefore, sequenceBefore] = [this.#downloads.receivedBytes, this.release?.sequence];
      const { token, channel } = await this.#liveChannel();
      this.release = await this.#fillingCache(() => this.#install(token, channel));
      await this.#inTurn(() => this.#deleteUnused());
      const downloadedBytes = this.#downloads.receivedBytes - bytesBefore;
      return { changed: channel.sequence !== sequenceBefore, downloadedBytes };
    }));
  }

  async keepEditionsOf(openGames) {
    const needed = new Set(checkedGames(openGames).map(({ edition }) => edition));
    return this.#inTurn(async () => {
      const record = await this.#readRecord();
      if (!record) return;
      await this.#writeRecord(record.token, record.kept.filter(({ edition }) => needed.has(edition)));
      await this.#deleteUnused();
    });
  }

  async #liveChannel() {
    const { channel } = this.#options;
    try {
      return await this.#channels.live(channel);
    } catch (error) {
      if (!isAbsent(error)) throw error;
      // A channel that has given a release before is more likely behind a Wi-Fi login than gone.
      const code = this.release ? "network" : "missing";
      const cause = `this address has no channel "${channel}", so check the url and the channel of openSite`;
      throw new SiteError(code, `${error.message}; ${cause}`, error.cause);
    }
  }

  async #install(token, channel) {
    const before = await this.#readRecord();
    this.#refuseReplay(channel, token, before);
    const release = await Release.open(channel, this.#source);
    await release.download(this.#heldEditions(before).map(({ language }) => language));
    await this.#inTurn(async () => {
      const record = await this.#readRecord(); // Another tab may have updated meanwhile.
      this.#refuseReplay(channel, token, record);
      const isEarlier = ({ language, edition }) => edition !== release.editions[language];
      await this.#writeRecord(token, this.#heldEditions(record).filter(isEarlier));
    });
    return release;
  }

  #refuseReplay({ sequence }, token, record) {
    const seen = record?.channel.sequence ?? 0;
    const lowest = Math.max(this.#options.minSequence, token === record?.token ? seen : seen + 1);
    if (sequence < lowest) {
      throw new SiteError("replayed", `the channel is at sequence ${sequence}; expected at least ${lowest}`);
    }
  }

  // Gives the files of a game's edition, and keeps them. A game from elsewhere may need a new one.
  async #readEdition({ language, edition }, channel) {
    const held = this.#heldEditions(await this.#readRecord());
    const { list, contents } = await new EditionSearch({ language, edition }, this.#source).run(held, channel);
    await this.#inTurn(async () => {
      const record = await this.#readRecord();
      const isThis = (each) => each.edition === edition && each.files.sha256 === list.sha256;
      if (!record || this.#heldEditions(record).some(isThis)) return;
      const others = record.kept.filter((each) => each.edition !== edition);
      await this.#writeRecord(record.token, [...others, { language, edition, files: list }]);
    });
    return contents;
  }

  #heldEditions(record) {
    if (!record) return [];
    const { editions, files } = record.channel.release;
    const languages = this.#options.languages.filter((language) => editions[language]);
    return [...record.kept, ...languages.map((language) => ({ language, edition: editions[language], files }))];
  }

  // Runs a task that caches files before the record names them. Nothing is deleted meanwhile.
  async #fillingCache(task) {
    await this.#inTurn(() => this.#tasksFillingCache++);
    try {
      return await task();
    } finally {
      this.#tasksFillingCache--;
    }
  }

  // What this has to leave, the next update deletes.
  async #deleteUnused() {
    if (this.#tasksFillingCache > 0) return;
    const record = await this.#readRecord();
    const release = record && (await Release.fromCache(record.channel, this.#source));
    if (!release) return;
    const wanted = release.stored();
    for (const { language, files } of record.kept) {
      const list = await this.#files.cachedDocument(files);
      if (!list) return; // Without it, nothing is safe to delete.
      wanted.push(files, ...filesFor(language).flatMap((path) => list.files[path] ?? []));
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
}
