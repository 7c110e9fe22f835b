// One release as an app uses it. It never changes: an update makes another.

import { isAbsent } from "./downloads.mjs";
import { checkedGame, checkedGames } from "./games.mjs";
import { Engine, FULL_SETTINGS, filesFor } from "./gridmill.mjs";
import { SiteError } from "./site-error.mjs";

const WASM = "native/gridmill.wasm";
const FULL_WASM = "native/gridmill-full.wasm";
const HISTORY = "the history.json";
const NO_EDITION = "0000000000000000";
const DAY_MILLISECONDS = 86_400_000;
const EARLIEST_ZONE_MILLISECONDS = 14 * 3_600_000; // A day begins at UTC+14.

// The day on the player's own calendar.
function localDay(date) {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

function addFiles(engine, files) {
  for (const [name, data] of Object.entries(files)) engine.addFile(name, data);
}

const packPath = (language) => `dictionaries/${language}.pack`;
const editionPath = (language) => `wordgame/editions/${language}.json`;
const ifOffline = (instead) => (error) => (error.code === "network" ? instead() : Promise.reject(error));
const listsOf = (channel) => [channel.release.files, channel.puzzles];

// The engine speaks of missing files, but the app of a site asks for languages.
class SiteEngine extends Engine {
  languagesLeftOut = [];

  call(name, request) {
    const answer = super.call(name, request);
    if (answer.error !== "bad_file") return answer;
    const lacks = (path) => answer.message.includes(`${path}: is missing`);
    const language = this.languagesLeftOut.find((code) => lacks(packPath(code)) || lacks(editionPath(code)));
    if (!language) return answer;
    const remedy = `add "${language}" to the languages of openSite, or give the game to release.engine`;
    return { ...answer, message: `this engine lacks the language ${language}; ${remedy}` };
  }
}

export class Release {
  #channel;
  #listed;
  #source;

  // `source` has the site's `files` and `channels`, the app's `options`, and `readEdition`.
  static async open(channel, source) {
    const lists = await Promise.all(listsOf(channel).map((list) => source.files.document(list)));
    return new Release(channel, lists, source);
  }

  // Null if the cache is damaged, which the next update mends.
  static async fromCache(channel, source) {
    const lists = await Promise.all(listsOf(channel).map((list) => source.files.cachedDocument(list)));
    return lists.includes(null) ? null : new Release(channel, lists, source);
  }

  constructor(channel, [words, puzzles], source) {
    this.#channel = channel;
    this.#listed = { ...words.files, ...puzzles.files };
    this.#source = source;
    this.sequence = channel.sequence;
    this.version = channel.release.version;
    this.editions = channel.release.editions;
    this.lastDay = channel.last_day;
    this.published = channel.published;
    this.paths = Object.keys(this.#listed);
    const isMissing = (language) => !this.paths.includes(packPath(language));
    this.missingLanguages = source.options.languages.filter(isMissing);
  }

  get ageDays() {
    const age = Date.now() + EARLIEST_ZONE_MILLISECONDS - Date.parse(this.published);
    return Math.max(0, Math.floor(age / DAY_MILLISECONDS));
  }

  read = async (path) => {
    if (!Object.hasOwn(this.#listed, path)) throw new SiteError("missing", `the release has no ${path}`);
    return (await this.#readAll([path]))[path];
  };

  async daily(date = new Date(), series = "") {
    const day = date instanceof Date ? localDay(date) : date;
    if (!/^\d{4}-\d\d-\d\d$/.test(day)) throw new TypeError(`expected a Date or YYYY-MM-DD, found ${date}`);
    const folder = series ? `nonograms/series/${series}` : "nonograms/months";
    const path = `${folder}/${day.slice(0, 7)}.jsonl`;
    if (!Object.hasOwn(this.#listed, path)) return null;
    return (await this.#puzzlesIn(path)).find((puzzle) => puzzle.date === day) ?? null;
  }

  practice() {
    return this.#puzzlesIn("nonograms/practice.jsonl");
  }

  pack(name) {
    return this.#puzzlesIn(`nonograms/packs/${name}.jsonl`);
  }

  async packs() {
    const names = this.paths.flatMap((path) => /^nonograms\/packs\/(.+)\.jsonl$/.exec(path)?.[1] ?? []);
    const described = async (name) => {
      const path = `nonograms/packs/${name}.json`;
      if (!Object.hasOwn(this.#listed, path)) return { name };
      const { format, ...titled } = JSON.parse(new TextDecoder().decode(await this.read(path)));
      return { name, ...titled };
    };
    return Promise.all(names.map(described));
  }

  async engine(openGames = [], { full = this.#source.options.full } = {}) {
    const games = checkedGames(openGames);
    const { options } = this.#source;
    const wasm = await this.#wasm(full);
    const languages = new Set([...options.languages, ...games.map(({ language }) => language)]);
    const engine = await SiteEngine.create(wasm, await this.#gameFiles(languages));
    engine.languagesLeftOut = Object.keys(this.editions).filter((language) => !languages.has(language));
    if (full) addFiles(engine, await this.#readAll(this.#reviewAndRatingPaths()).catch(ifOffline(() => ({}))));
    const byEdition = new Map(games.map((game) => [game.edition, game]));
    for (const game of byEdition.values()) await this.#addEdition(game, engine);
    return engine;
  }

  async addEditionOf(game, engine) {
    await this.#addEdition(checkedGame(game, "game"), engine);
    if (this.#source.options.languages.includes(game.language)) return;
    addFiles(engine, await this.#readAll(this.#gamePaths([game.language])));
  }

  async #addEdition({ language, edition }, engine) {
    if (!edition || edition === this.editions[language]) return;
    engine.addEdition(edition, await this.#source.readEdition({ language, edition }, this.#channel));
    // This release's edition file blocks words in any edition, so no game goes on without it.
    addFiles(engine, await this.#listsFor(language));
  }

  // The channel's history keeps the blocked and avoided words of a language that has left.
  async #listsFor(language) {
    const path = editionPath(language);
    if (this.editions[language]) return this.#readAll([path]);
    const { [HISTORY]: history } = await this.#readAll([HISTORY], { [HISTORY]: this.#channel.history });
    const { kept_lists: kept = {} } = JSON.parse(new TextDecoder().decode(history));
    // The engine would look among the current files for the words of the edition that this names.
    if (kept[path]) kept[path] = JSON.stringify({ ...JSON.parse(kept[path]), edition: NO_EDITION });
    const names = filesFor(language).filter((name) => name in kept);
    return Object.fromEntries(names.map((name) => [name, new TextEncoder().encode(kept[name])]));
  }

  // A file that the site lacks is gone for good only if the channel has moved on from this release.
  async #readAll(paths, listed = this.#listed) {
    const { files, channels, options } = this.#source;
    try {
      return await files.readAll(listed, paths);
    } catch (error) {
      if (!isAbsent(error) || (await channels.live(options.channel)).channel.sequence <= this.sequence) throw error;
      throw new SiteError("missing", `this release has been pruned, so update first: ${error.message}`, error);
    }
  }

  // Fills the cache with all that the app needs offline, also for its games in `heldLanguages`.
  async download(heldLanguages) {
    const { files, options } = this.#source;
    const missing = this.missingLanguages;
    if (missing.length > 0 && missing.length === options.languages.length) {
      throw new SiteError("missing", `the release has no language ${missing.join(" or ")}`);
    }
    const wanted = [...this.#gamePaths(options.languages), ...(options.puzzles ? this.#currentPuzzlePaths() : [])];
    wanted.push(...heldLanguages.map(editionPath), ...(options.full ? this.#reviewAndRatingPaths() : []));
    await files.readAll(this.#listed, this.#hasOwnEngine() ? [options.full ? FULL_WASM : WASM, ...wanted] : wanted);
    if (heldLanguages.some((language) => !this.editions[language])) await files.read(HISTORY, this.#channel.history);
  }

  // Every file that the cache may keep for this release.
  stored() {
    const { release, puzzles, history } = this.#channel;
    return [release.files, puzzles, history, ...Object.values(this.#listed)];
  }

  // A cache that was filled for playing alone must still start a game offline.
  #wasm(full) {
    const packaged = () => this.#source.options.packagedWasm(full);
    if (!this.#hasOwnEngine()) return packaged();
    return full ? this.read(FULL_WASM).catch(ifOffline(packaged)) : this.read(WASM);
  }

  // The engine of a release without the full module lacks calls that this package makes.
  #hasOwnEngine() {
    return this.#source.options.siteEngine && this.paths.includes(FULL_WASM);
  }

  #hasEditions() {
    return Object.keys(this.editions).length > 0;
  }

  // Leaves out a language that cannot be fetched, so that the others still work offline.
  async #gameFiles(languages) {
    const failures = [];
    const leaveOut = (error) => {
      if (error.code !== "network" && error.code !== "missing") throw error;
      failures.push(error);
    };
    const read = (language) => this.#readAll(this.#gamePaths([language])).catch(leaveOut);
    const found = await Promise.all([...languages].map(read));
    if (failures.length > 0 && failures.length === languages.size) throw failures[0];
    return Object.assign({}, ...found);
  }

  #gamePaths(languages) {
    const { options } = this.#source;
    const paths = (language) => [...filesFor(language, { ai: options.ai }), `messages/${language}.json`];
    // A release from before there were editions has its fixed board only in the list of boards.
    const boards = this.#hasEditions() ? [] : ["wordgame/boards.jsonl"];
    return [...languages.flatMap(paths), ...boards];
  }

  // The coach speaks any language, whatever the game's.
  #reviewAndRatingPaths() {
    return [...FULL_SETTINGS, ...this.paths.filter((path) => path.startsWith("messages/"))];
  }

  // Past months are left out. Somewhere on Earth, it was still two days before the publishing day.
  #currentPuzzlePaths() {
    const since = new Date(Date.parse(this.published) - 2 * DAY_MILLISECONDS).toISOString();
    const monthOf = (path) => /^nonograms\/(?:months|series\/.+)\/(.+)\.jsonl$/.exec(path)?.[1];
    const isPast = (path) => monthOf(path) < since.slice(0, 7);
    return this.paths.filter((path) => path.startsWith("nonograms/") && !isPast(path));
  }

  async #puzzlesIn(path) {
    const lines = new TextDecoder().decode(await this.read(path)).split("\n");
    return lines.filter(Boolean).map((line) => JSON.parse(line));
  }
}
