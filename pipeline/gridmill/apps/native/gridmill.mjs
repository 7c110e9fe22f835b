// Gridmill's engine for Node and browsers. gridmill.d.mts has the types and describes each call.

const INTERFACE_VERSION = 1;
const WASI_UNSUPPORTED = 52;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class GridmillError extends Error {
  constructor({ error, message, reason, edition }) {
    super(message);
    this.name = "GridmillError";
    this.code = error;
    this.reason = reason;
    this.edition = edition;
  }
}

export const FULL_SETTINGS = ["wordgame/review.json", "wordgame/rating.json"];

export function filesFor(language, { ai = true, full = false } = {}) {
  const forRules = [
    "wordgame/rules.json",
    "wordgame/board_rules.json",
    `wordgame/tiles/${language}.json`,
    `wordgame/editions/${language}.json`,
    `dictionaries/${language}.pack`,
  ];
  const forAi = [
    "wordgame/ai.json",
    `wordgame/ai/${language}.familiar.txt`,
    `wordgame/ai/${language}.leaves.json`,
    `wordgame/ai/${language}.slurs.txt`,
    `wordgame/ai/${language}.vulgar.txt`,
  ];
  return [...forRules, ...(ai ? forAi : []), ...(full ? FULL_SETTINGS : [])];
}

// The engine does no I/O: the C++ library imports these only for its last words before an abort.
function wasiStubs(module) {
  const names = WebAssembly.Module.imports(module).map(({ name }) => name);
  return Object.fromEntries(names.map((name) => [name, () => WASI_UNSUPPORTED]));
}

function bytesOf(data) {
  if (typeof data === "string") return encoder.encode(data);
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  if (data instanceof ArrayBuffer) return new Uint8Array(data);
  throw new TypeError("expected a string, an ArrayBuffer or a typed array");
}

const cString = (text) => encoder.encode(`${text}\0`);
const bigintsAsText = (_key, value) => (typeof value === "bigint" ? String(value) : value);

const stateOrView = (game) => (game?.seat === undefined ? { state: game } : { view: game });

function orThrow(answer) {
  if ("error" in answer) throw new GridmillError(answer);
  return answer;
}

// Only the ratings of those who played: a whole league would not fit in a request.
function ratingsOfPlayers(ratings, results) {
  const table = ratings instanceof Map ? Object.fromEntries(ratings) : ratings;
  // As JSON, a Promise or a Set is an empty table, in which everyone is a newcomer.
  if (Object.prototype.toString.call(table) !== "[object Object]") {
    const message = "ratings: expected an object or a Map of ratings by name";
    throw new GridmillError({ error: "bad_argument", message });
  }
  const names = [results].flat().flatMap((result) => result?.players);
  return Object.fromEntries(names.filter((name) => Object.hasOwn(table, name)).map((name) => [name, table[name]]));
}

export class Engine {
  #exports;
  #handle;

  static async create(wasm, files = {}) {
    const module = wasm instanceof WebAssembly.Module ? wasm : await WebAssembly.compile(wasm);
    const imports = { wasi_snapshot_preview1: wasiStubs(module) };
    const engine = new this((await WebAssembly.instantiate(module, imports)).exports);
    for (const [name, data] of Object.entries(files)) engine.addFile(name, data);
    return engine;
  }

  constructor(exports) {
    exports._initialize();
    const version = exports.gm_version();
    if (version !== INTERFACE_VERSION) {
      throw new Error(`gridmill.wasm has interface ${version}; expected ${INTERFACE_VERSION}`);
    }
    this.#exports = exports;
    this.#handle = exports.gm_new();
  }

  addFile(name, data) {
    const bytes = bytesOf(data);
    const status = this.#withCopies([cString(name), bytes], (namePointer, dataPointer) =>
      this.#exports.gm_add_file(this.#handle, namePointer, dataPointer, bytes.length),
    );
    if (status !== 0) throw new GridmillError(this.#result());
  }

  addEdition(id, files) {
    if (!/^[0-9a-f]{16}$/.test(id)) {
      const message = `an edition is 16 hexadecimal digits, not "${id}"`;
      throw new GridmillError({ error: "bad_argument", message });
    }
    for (const [name, data] of Object.entries(files)) this.addFile(`editions/${id}/${name}`, data);
  }

  call(name, request) {
    const texts = [name, JSON.stringify(request, bigintsAsText)].map(cString);
    this.#withCopies(texts, (...pointers) => this.#exports.gm_call(this.#handle, ...pointers));
    return this.#result();
  }

  checkWord(language, word, edition = null) {
    return orThrow(this.call("check_word", { language, word, edition })).valid;
  }

  tiles(language, rules = null, edition = null) {
    return orThrow(this.call("tiles", { language, rules, edition })).tiles;
  }

  board(seed, index = 0) {
    return orThrow(this.call("board", { seed, index })).rows;
  }

  start(options) {
    return orThrow(this.call("start", options)).state;
  }

  view(state, seat) {
    // In JSON, undefined, null and NaN all leave the seat out, which would show the mover's rack.
    if (arguments.length > 1 && !Number.isInteger(seat)) {
      const message = `seat: expected a whole number, found ${typeof seat === "string" ? `"${seat}"` : seat}`;
      throw new GridmillError({ error: "bad_argument", message });
    }
    return orThrow(this.call("view", { state, seat })).view;
  }

  record(state, names = null) {
    return orThrow(this.call("record", { state, names })).gcg;
  }

  plays(state, limit = null) {
    return orThrow(this.call("plays", { state, limit }));
  }

  suggest(game, limit) {
    return orThrow(this.call("suggest", { ...stateOrView(game), limit })).plays;
  }

  preview(game, tiles, messageLanguage) {
    return orThrow(this.call("preview", { ...stateOrView(game), tiles, message_language: messageLanguage }));
  }

  apply(state, move, messageLanguage) {
    return orThrow(this.call("apply", { state, move, message_language: messageLanguage })).state;
  }

  applyAs(state, seat, move, messageLanguage) {
    return orThrow(this.call("apply_as", { state, seat, move, message_language: messageLanguage })).state;
  }

  statistics(game) {
    return orThrow(this.call("statistics", stateOrView(game)));
  }

  newWords(game, seat, wordbook = []) {
    // A string is iterable too, but as a wordbook of single letters.
    if (typeof wordbook === "string" || !wordbook?.[Symbol.iterator]) {
      const message = "wordbook: expected a list or a Set of words; parse JSON first";
      throw new GridmillError({ error: "bad_argument", message });
    }
    return orThrow(this.call("new_words", { ...stateOrView(game), seat, wordbook: [...wordbook] })).words;
  }

  review(state, { coach, quick, seed, names } = {}) {
    return orThrow(this.call("review", { state, coach, quick, seed, names }));
  }

  async reviewWithDefinitions(state, fetchFile, { coach, quick, seed, names } = {}) {
    const { words, ...review } = orThrow(this.call("review", { state, coach, quick, seed, names, list_words: true }));
    const indexPath = `definitions/${review.language}/index.json`;
    let index;
    try {
      index = await fetchFile(indexPath);
    } catch (error) {
      if (error.code === "missing") return review; // The language has no definitions.
      throw error;
    }
    this.addFile(indexPath, index);
    const definitions = [];
    for (const word of words) definitions.push(await this.define(review.language, word, fetchFile));
    return {
      ...review,
      definitions: definitions.filter(({ headword }) => headword !== null),
      definitions_credit: JSON.parse(decoder.decode(bytesOf(index))).credit,
    };
  }

  rate(ratings, results) {
    return orThrow(this.call("rate", { ratings: ratingsOfPlayers(ratings, results), results })).ratings;
  }

  tier(rating) {
    return orThrow(this.call("tier", { rating })).tier;
  }

  aiMove(state, level, seed, { allowVulgar = false } = {}) {
    return orThrow(this.call("ai_move", { state, level, seed, allow_vulgar: allowVulgar })).move;
  }

  async define(language, word, fetchFile) {
    for (;;) {
      const answer = orThrow(this.call("define", { language, word }));
      if (!answer.needs) return answer;
      this.addFile(answer.needs, await fetchFile(answer.needs));
    }
  }

  checkMarks({ rows, columns }, marks) {
    return orThrow(this.call("check_marks", { rows, columns, marks }));
  }

  hint({ rows, columns }, marks = null, language = "en") {
    return orThrow(this.call("hint", { rows, columns, marks, language }));
  }

  // Any allocation may grow the memory, which detaches every earlier view of it.
  #memory() {
    return new Uint8Array(this.#exports.memory.buffer);
  }

  #withCopies(arrays, use) {
    const pointers = [];
    try {
      for (const bytes of arrays) {
        const pointer = this.#exports.malloc(Math.max(bytes.length, 1)) >>> 0;
        if (pointer === 0) throw new RangeError("the engine is out of memory");
        pointers.push(pointer);
        this.#memory().set(bytes, pointer);
      }
      return use(...pointers);
    } finally {
      for (const pointer of pointers) this.#exports.free(pointer);
    }
  }

  #result() {
    const start = this.#exports.gm_result(this.#handle) >>> 0;
    const memory = this.#memory();
    return JSON.parse(decoder.decode(memory.subarray(start, memory.indexOf(0, start))));
  }
}
