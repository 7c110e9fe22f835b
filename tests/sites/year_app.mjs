// The app of year.py. Each line of input is a request in JSON, and gets a line in answer.

import { createInterface } from "node:readline";
import { SiteError, folderStore, memoryStore, openSite } from "gridmill";

const [url, ...appKeys] = process.argv.slice(2);
const phone = await openSite({ url, publicKey: appKeys, store: folderStore("cache") });
const step = (engine, game) => engine.apply(game, engine.aiMove(game, "greedy", 0));

const actions = {
  release: ({ sequence, version }) => ({ sequence, version }),
  daily: async (release, date, series) => (await release.daily(date, series))?.id ?? null,
  isWord: async (release, word) => (await release.engine()).checkWord("en", word),
  async begin(release) {
    const engine = await release.engine();
    return step(engine, step(engine, engine.start({ language: "en", seed: 3 })));
  },
  async finish(release, game) {
    const engine = await release.engine([game]);
    while (!game.outcome) game = step(engine, game);
    return game;
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  // With `fresh`, the options of a new installation, whose empty cache hides nothing.
  const { action, values, fresh } = JSON.parse(line);
  try {
    const options = { url, publicKey: appKeys, store: memoryStore(), ...fresh };
    const site = fresh ? await openSite(options) : phone;
    await site.update();
    console.log(JSON.stringify(await actions[action](site.release, ...values)));
  } catch (error) {
    if (!(error instanceof SiteError)) throw error;
    console.log(JSON.stringify({ error: error.code }));
  }
}
