// Opens the release's engine from the scripts under game/, which hold its files in base64.
const GameData = (() => {
  "use strict";

  const encoded = {};
  const loaded = new Set();
  const opened = new Map();

  async function load(name) {
    if (loaded.has(name)) return;
    await new Promise((onload, reject) => {
      const src = `game/${name}.data.js`;
      const onerror = () => reject(new Error(`${src} is missing. Run gridmill preview again.`));
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    });
    loaded.add(name);
  }

  function bytes(name) {
    const binary = atob(encoded[name]);
    const data = new Uint8Array(binary.length);
    for (let i = 0; i < binary.length; i++) data[i] = binary.charCodeAt(i);
    return data;
  }

  const text = (name) => new TextDecoder().decode(bytes(name));

  const moduleAddress = () => `data:text/javascript;base64,${encoded["native/gridmill.mjs"]}`;

  // The files of a language's game, as far as the release has them.
  async function filesOf(language) {
    const { filesFor } = await import(moduleAddress());
    const names = [...filesFor(language, { full: true }), `messages/${language}.json`];
    return Object.fromEntries(names.filter((name) => name in encoded).map((name) => [name, bytes(name)]));
  }

  async function openAnew(language) {
    await Promise.all([load("engine"), load(language)]);
    const { Engine } = await import(moduleAddress());
    return {
      engine: await Engine.create(bytes("native/gridmill.wasm"), await filesOf(language)),
      tiles: JSON.parse(text(`wordgame/tiles/${language}.json`)),
      ruleSets: JSON.parse(text("wordgame/rules.json")).rule_sets,
      // Refusals and comments are in the game's language, if the bundle has messages in it.
      messageLanguage: `messages/${language}.json` in encoded ? language : undefined,
    };
  }

  async function open(language) {
    if (!opened.has(language)) opened.set(language, await openAnew(language));
    return opened.get(language);
  }

  // The seed's choice among the bundle's random boards, which follow the fixed one from number 1.
  async function randomBoard(seed) {
    await load("engine");
    const lines = text("wordgame/boards.jsonl").trimEnd().split("\n");
    const number = 1 + Number(BigInt(seed) % BigInt(lines.length - 1));
    return { number, rows: JSON.parse(lines[number]).rows };
  }

  async function fetchFile(name) {
    await load(name);
    return bytes(name);
  }

  // Runs in a worker, which gets it as text: a page opened from a file cannot start one from a file.
  async function reviewInWorker({ data: { address, wasm, files, state, options } }) {
    try {
      const { Engine } = await import(address);
      postMessage({ review: (await Engine.create(wasm, files)).review(state, options) });
    } catch (error) {
      postMessage({ failure: error.message });
    }
  }

  // A review takes seconds, so it has a thread of its own. `signal` stops it.
  async function review(state, options, signal) {
    await load("review-engine");
    const wasm = bytes("native/gridmill-full.wasm");
    const files = await filesOf(state.language);
    signal.throwIfAborted();
    const worker = new Worker(`data:text/javascript,${encodeURIComponent(`onmessage = ${reviewInWorker}`)}`);
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => (data.review ? resolve(data.review) : reject(new Error(data.failure)));
      worker.onerror = () => reject(new Error("this browser did not start a worker."));
      signal.onabort = () => reject(signal.reason);
      worker.postMessage({ address: moduleAddress(), wasm, files, state, options });
    }).finally(() => worker.terminate());
  }

  return { encoded, open, fetchFile, randomBoard, review };
})();
