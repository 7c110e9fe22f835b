// Reads the channels that are live on a site.

import { isAbsent } from "./downloads.mjs";
import { openChannel } from "./signature.mjs";

const MOST_BYTES = 65_536; // A channel takes about a thousand.
const USUAL_NAMES = ["stable", "beta"];

export class Channels {
  #downloads;
  #keys;

  constructor(downloads, keys) {
    this.#downloads = downloads;
    this.#keys = keys;
  }

  // Gives a channel's signed `token`, and the `channel` that it describes.
  async live(name) {
    const path = `channels/${name}.jws`;
    const token = await this.#text(path);
    if (!/^[\w-]+\.[\w-]+\.[\w.-]*$/.test(token)) throw this.#downloads.strangeAnswer(path);
    return { token, channel: await openChannel(token, this.#keys, name) };
  }

  // Nobody signs the index: it only says where to look. Not every site has one.
  async names() {
    try {
      const { channels } = JSON.parse(await this.#text("channels/index.json"));
      return channels.filter((name) => /^[\w-]+$/.test(name));
    } catch (error) {
      if (error.code === "network" && !isAbsent(error)) throw error;
      return USUAL_NAMES;
    }
  }

  async #text(path) {
    return new TextDecoder().decode(await this.#downloads.get(path, MOST_BYTES)).trim();
  }
}
