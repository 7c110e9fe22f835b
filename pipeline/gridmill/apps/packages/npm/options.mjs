// Checks the options of openSite, and fills in the defaults.

const DEFAULTS = {
  channel: "stable",
  languages: ["en"],
  ai: true,
  full: false,
  puzzles: true,
  siteEngine: true,
  minSequence: 0,
  maxSilenceMs: 20_000,
  fetch: (...request) => fetch(...request),
};

const isFunction = (value) => typeof value === "function";
const isName = (value) => typeof value === "string" && /^[\w-]+$/.test(value);
const isStore = (store) => ["get", "set", "delete", "keys"].every((method) => isFunction(store?.[method]));
// The text "false", as from an environment variable, would count as true.
const FLAG = ["true or false", (value) => typeof value === "boolean"];

// What each option must be, and the test of that.
const EXPECTED = {
  url: ["the site's address", (url) => typeof (url?.href ?? url) === "string"],
  channel: ['a name such as "stable"', isName],
  languages: ['a list of codes such as ["en", "nl"]', (codes) => Array.isArray(codes) && codes.every(isName)],
  store: ["a store such as folderStore(path) or browserStore(name)", isStore],
  ai: FLAG,
  full: FLAG,
  puzzles: FLAG,
  siteEngine: FLAG,
  minSequence: ["a whole number", (value) => /^\d+$/.test(value)], // NaN would let any replay pass.
  maxSilenceMs: ["a number above 0", (value) => value > 0],
  fetch: ["a function", isFunction],
};

// An object is not shown: a database client in place of a store may hold a password.
function shown(value) {
  if (Array.isArray(value)) return `[${value.map(shown).join(", ")}]`;
  if (typeof value === "string") return JSON.stringify(value);
  return Object(value) === value ? `another ${typeof value}` : String(value);
}

// `importKeys` checks the key.
const NAMES = ["publicKey", ...Object.keys(EXPECTED)];

export function checkedOptions({ packagedWasm, ...given }) {
  const set = Object.entries(given).filter(([, value]) => value !== undefined);
  for (const [name] of set) {
    if (!NAMES.includes(name)) throw new TypeError(`${name}: no such option; expected one of ${NAMES.join(", ")}`);
  }
  const options = { ...DEFAULTS, ...Object.fromEntries(set), packagedWasm };
  for (const [name, [expected, fits]] of Object.entries(EXPECTED)) {
    if (!fits(options[name])) throw new TypeError(`${name}: expected ${expected}, found ${shown(options[name])}`);
  }
  return options;
}
