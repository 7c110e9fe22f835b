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
    const binary = atob(encoded[name]);
    const data = new Uint8Array(binary.length);
    for (let i = 0; i < binary.length; i++) data[i] = binary.charCodeAt(i);
    return data;
  }

  const text = (name) => new TextDecoder().decode(bytes(name));

  async function openAnew(language) {
    await Promise.all([load("engine"), load(language)]);
    const module = await import(`data:text/javascript;base64,${encoded["native/gridmill.mjs"]}`);
    const engine = await module.Engine.create(bytes("native/gridmill.wasm"));
    for (const name of module.filesFor(language).filter((file) => file in encoded)) engine.addFile(name, bytes(name));
    const tiles = JSON.parse(text(`wordgame/tiles/${language}.json`));
    const ruleSets = JSON.parse(text("wordgame/rules.json")).rule_sets;
    // Refusals are in the game's language, if the bundle has messages in it.
    const messages = `messages/${language}.json`;
    if (!(messages in encoded)) return { engine, tiles, ruleSets };
    engine.addFile(messages, bytes(messages));
    return { engine, tiles, ruleSets, messageLanguage: language };
  }

  async function open(language) {
    if (!opened.has(language)) opened.set(language, await openAnew(language));
    return opened.get(language);
  }

  // The seed's choice among the bundle's random boards, which follow the fixed one from number 1.
  function randomBoard(seed) {
    const lines = text("wordgame/boards.jsonl").trimEnd().split("\n");
    const number = 1 + Number(BigInt(seed) % BigInt(lines.length - 1));
    return { number, rows: JSON.parse(lines[number]).rows };
  }

  async function fetchFile(name) {
    await load(name);
    return bytes(name);
  }

  return { encoded, open, fetchFile, randomBoard };
})();
