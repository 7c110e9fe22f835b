// One release as an app uses it. It never changes: an update makes another.

import { Engine, filesFor } from "./gridmill.mjs";
import { SiteError } from "./site-error.mjs";

const WASM = "native/gridmill.wasm";
const DAY_MILLISECONDS = 86_400_000;

// The day on the player's own calendar.
function localDay(date) {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

export class Release {
  #channel;
  #listed;
  #source;

  // `source` has the site's `files`, the app's `options`, and `findEdition`.
  static async open(channel, source) {
    const lists = [channel.release.files, channel.puzzles].map((list) => source.files.document(list));
    const [words, puzzles] = await Promise.all(lists);
    return new Release(channel, { ...words.files, ...puzzles.files }, source);
  }

  constructor(channel, listed, source) {
    this.#channel = channel;
    this.#listed = listed;
    this.#source = source;
    this.sequence = channel.sequence;
    this.version = channel.release.version;
    this.editions = channel.release.editions;
    this.lastDay = channel.last_day;
    this.paths = Object.keys(listed);
  }

  read = async (path) => {
    if (!Object.hasOwn(this.#listed, path)) throw new SiteError("missing", `the release has no ${path}`);
    return this.#source.files.read(path, this.#listed[path]);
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

  async engine(openGames = []) {
    const { options } = this.#source;
    const wasm = this.#hasOwnEngine() ? await this.read(WASM) : await options.packagedWasm();
    const languages = new Set([...options.languages, ...openGames.map(({ language }) => language)]);
    const engine = await Engine.create(wasm, await this.#gameFiles(languages));
    const byEdition = new Map(openGames.map((state) => [state.edition, state]));
    for (const state of byEdition.values()) await this.#addEdition(state, engine);
    return engine;
  }

  async addEditionOf(game, engine) {
    await this.#addEdition(game, engine);
    if (this.#source.options.languages.includes(game.language)) return;
    // The engine may lack this release's files of that language, which block words in any edition.
    const files = await this.#source.files.readAll(this.#listed, this.#gamePaths([game.language]));
    for (const [name, data] of Object.entries(files)) engine.addFile(name, data);
  }

  async #addEdition({ language, edition }, engine) {
    const { files, options, findEdition } = this.#source;
    if (!edition || edition === this.editions[language]) return;
    const listed = (await files.document(await findEdition(language, edition))).files;
    engine.addEdition(edition, await files.readAll(listed, filesFor(language, options)));
  }

  // Fills the cache with all that the app needs offline.
  async download() {
    const { files, options } = this.#source;
    for (const language of options.languages) {
      if (!this.paths.includes(`dictionaries/${language}.pack`)) {
        throw new SiteError("missing", `the release has no language ${language}`);
      }
    }
    const wanted = [...this.#gamePaths(options.languages), ...(options.puzzles ? this.#currentPuzzlePaths() : [])];
    await files.readAll(this.#listed, this.#hasOwnEngine() ? [WASM, ...wanted] : wanted);
  }

  // Every file that the cache may keep for this release.
  stored() {
    const { release, puzzles, history } = this.#channel;
    return [release.files, puzzles, history, ...Object.values(this.#listed)];
  }

  // An engine from before there were editions would drop them from saved games.
  #hasOwnEngine() {
    return this.#source.options.siteEngine && this.#hasEditions() && this.paths.includes(WASM);
  }

  #hasEditions() {
    return Object.keys(this.editions).length > 0;
  }

  // Leaves out a language that cannot be fetched, so that the others still work offline.
  async #gameFiles(languages) {
    const found = {};
    let offline;
    for (const language of languages) {
      try {
        Object.assign(found, await this.#source.files.readAll(this.#listed, this.#gamePaths([language])));
      } catch (error) {
        if (error.code !== "network") throw error;
        offline = error;
      }
    }
    if (offline && Object.keys(found).length === 0) throw offline;
    return found;
  }

  #gamePaths(languages) {
    const { options } = this.#source;
    const paths = (language) => [...filesFor(language, options), `messages/${language}.json`];
    // A release from before there were editions has its fixed board only in the list of boards.
    const boards = this.#hasEditions() ? [] : ["wordgame/boards.jsonl"];
    return [...languages.flatMap(paths), ...boards];
  }

  // Past months are left out. Somewhere on Earth, it was still two days before the publishing day.
  #currentPuzzlePaths() {
    const since = new Date(Date.parse(this.#channel.published) - 2 * DAY_MILLISECONDS).toISOString();
    const monthOf = (path) => /^nonograms\/(?:months|series\/.+)\/(.+)\.jsonl$/.exec(path)?.[1];
    const isPast = (path) => monthOf(path) < since.slice(0, 7);
    return this.paths.filter((path) => path.startsWith("nonograms/") && !isPast(path));
  }

  async #puzzlesIn(path) {
    const lines = new TextDecoder().decode(await this.read(path)).split("\n");
    return lines.filter(Boolean).map((line) => JSON.parse(line));
  }
}
