// Looks for the files of an edition: in the cache, in the app's own channel, and in the site's others.

import { isAbsent } from "./downloads.mjs";
import { filesFor } from "./gridmill.mjs";
import { SiteError } from "./site-error.mjs";

export class EditionSearch {
  #game;
  #source;
  #tried = new Set();
  #failures = [];

  // `source` has the site's `files` and `channels`, and the app's `options`.
  constructor(game, source) {
    this.#game = game;
    this.#source = source;
  }

  // Gives the edition's `contents` by path, and the `list` that names them. `held` are the
  // editions in the cache, and `cachedChannel` is the app's own as it last saw it.
  async run(held, cachedChannel) {
    const { channels, options } = this.#source;
    const known = held.filter(({ edition }) => edition === this.#game.edition);
    let found = (await this.#inFirstOf(known)) ?? (await this.#attempt(() => this.#inChannel(cachedChannel)));
    if (found) return found;

    // The game may be newer than the cache. And once the site has answered, a 404 is its own.
    found = await this.#inChannel((await channels.live(options.channel)).channel);
    if (found) return found;
    for (const name of await channels.names()) {
      if (name === options.channel) continue;
      const live = await this.#attempt(() => channels.live(name));
      found = live && (await this.#attempt(() => this.#inChannel(live.channel), { mayBeGone: false }));
      if (found) return found;
    }
    throw this.#whyNotFound();
  }

  async #inChannel({ history }) {
    const { language, edition } = this.#game;
    const { releases } = await this.#source.files.document(history);
    return this.#inFirstOf(releases.filter(({ editions }) => editions[language] === edition).reverse());
  }

  // Several releases may share an edition, and a prune may have spared only some of them.
  async #inFirstOf(releases) {
    const { files, options } = this.#source;
    for (const { files: list } of releases) {
      if (this.#tried.has(list.sha256)) continue;
      this.#tried.add(list.sha256);
      const contents = await this.#attempt(async () =>
        files.readAll((await files.document(list)).files, filesFor(this.#game.language, { ai: options.ai })),
      );
      if (contents) return { list, contents };
    }
  }

  // Notes a failure and goes on, unless the network is down: each further try would wait as long.
  // No prune takes a live channel's history, so its absence is a failure too.
  async #attempt(look, { mayBeGone = true } = {}) {
    try {
      return await look();
    } catch (error) {
      if (!(error instanceof SiteError) || (error.code === "network" && !isAbsent(error))) throw error;
      if (!(mayBeGone && isAbsent(error))) this.#failures.push(error);
    }
  }

  // An app may give a game up on `missing`, so that is only for a site that could all be read.
  #whyNotFound() {
    const { language, edition } = this.#game;
    if (this.#failures.length > 0) {
      const [{ code, cause }] = this.#failures;
      const unread = this.#failures.map(({ message }) => message).join("; ");
      const message = `could not look everywhere for edition ${edition} of ${language}: ${unread}`;
      return new SiteError(code, message, cause, edition);
    }
    const cause = this.#tried.size > 0 ? "its files have been pruned" : "no channel lists it";
    return new SiteError("missing", `the site has no edition ${edition} of ${language}: ${cause}`, undefined, edition);
  }
}
