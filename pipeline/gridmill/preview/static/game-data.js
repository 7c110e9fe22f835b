// Opens the release's engine from the scripts under game/, which hold its files in base64.
const GameData = (() => {
  "use strict";

  const encoded = {};
  const opened = new Map();

  function load(name) {
    return new Promise((onload, reject) => {
      const src = `game/${name}.data.js`;
      const onerror = () => reject(new Error(`${src} is missing. Run gridmill preview again.`));
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    });
  }

  function bytes(name) {
    const text = atob(encoded[name]);
    const data = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) data[i] = text.charCodeAt(i);
    return data;
  }

  async function openAnew(language) {
    await Promise.all([load("engine"), load(language)]);
    const module = await import(`data:text/javascript;base64,${encoded["native/gridmill.mjs"]}`);
    const engine = await module.Engine.create(bytes("native/gridmill.wasm"));
    for (const name of module.filesFor(language)) engine.addFile(name, bytes(name));
    const tiles = JSON.parse(new TextDecoder().decode(bytes(`wordgame/tiles/${language}.json`)));
    // Refusals are in the game's language, if the bundle has messages in it.
    const messages = `messages/${language}.json`;
    if (!(messages in encoded)) return { engine, tiles };
    engine.addFile(messages, bytes(messages));
    return { engine, tiles, messageLanguage: language };
  }

  async function open(language) {
    if (!opened.has(language)) opened.set(language, await openAnew(language));
    return opened.get(language);
  }

  return { encoded, open };
})();
