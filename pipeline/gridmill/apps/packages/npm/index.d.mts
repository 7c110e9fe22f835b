import type { Clues, Engine, FileData } from "./gridmill.mjs";

export * from "./gridmill.mjs";

/** The engine in this package, for an app that ships its content itself. */
export function createEngine(files?: Record<string, FileData>, options?: EngineOptions): Promise<Engine>;

/** Opens the cache, and fetches nothing. A wrong option is a TypeError. */
export function openSite(options: SiteOptions): Promise<Site>;

export interface EngineOptions {
  /** Whether to load the larger module, with `review`, `rate` and `tier`. Default: true in Node, false elsewhere. */
  full?: boolean;
}

export interface SiteOptions extends EngineOptions {
  /** The address of the folder that holds `channels/` and `files/`. */
  url: string | { href: string };
  /** PEM text, whose line breaks may be written as \n. Give two while the keys change. */
  publicKey: string | string[];
  /** Default: "stable". */
  channel?: string;
  /** The word game's languages to keep ready. Default: ["en"]. */
  languages?: string[];
  /** Whether to fetch what the AI needs. Default: true. */
  ai?: boolean;
  /** Whether to keep the current dailies, practice and packs ready. Default: true. */
  puzzles?: boolean;
  /** Whether to run the site's WebAssembly, and not the package's. Default: true. */
  siteEngine?: boolean;
  /** The sequence that was live when the app was built. A first update takes nothing older. */
  minSequence?: number;
  /** One for each site and channel. Default: IndexedDB in a browser, and memory in Node. */
  store?: Store;
  /** How long a download may bring nothing before it fails with `network`. Default: 20,000. */
  maxSilenceMs?: number;
  /** Replaces the global `fetch`. Pass the options on: their `signal` ends a request that was given up. */
  fetch?: (
    url: string,
    options: { cache: "no-store" },
  ) => Promise<{ ok: boolean; status: number; arrayBuffer(): Promise<ArrayBuffer> }>;
}

export interface Site {
  /** The release in the cache. Null until the first update. */
  readonly release: Release | null;
  /** Fetches and checks what is new, then switches to it. After a SiteError, `release` is as it was. */
  update(): Promise<{ changed: boolean; downloadedBytes: number }>;
  /** Deletes from the cache every earlier edition that none of these games needs. */
  keepEditionsOf(openGames: GameOfEdition[]): Promise<void>;
}

/** A State, a View, or the `language` and `edition` of one. Anything else is a TypeError. */
export interface GameOfEdition {
  language: string;
  edition?: string;
}

/** One release, which an update never changes. It fetches and checks files that the cache lacks. */
export interface Release {
  readonly sequence: number;
  readonly version: string;
  /** By language. */
  readonly editions: Record<string, string>;
  /** The last day that has a puzzle, as YYYY-MM-DD. */
  readonly lastDay: string;
  /** The last day that had begun anywhere when the channel was signed, as YYYY-MM-DD. */
  readonly published: string;
  /** How many days have begun since `published`, by this device's clock. */
  readonly ageDays: number;
  /** Those of the app's `languages` that this release lacks. Their open games go on; no new one starts. */
  readonly missingLanguages: string[];
  readonly paths: string[];
  /** A file by its path in the bundle. It can be passed to `engine.define` as it is. */
  readonly read: (path: string) => Promise<Uint8Array>;
  /** The puzzle of a day on the player's own calendar, by default today. Null if it has none. */
  daily(date?: Date | string, series?: string): Promise<Puzzle | null>;
  practice(): Promise<Puzzle[]>;
  pack(name: string): Promise<Puzzle[]>;
  packs(): Promise<Pack[]>;
  /** A new engine for the app's languages and these games. Offline, it has those in the cache. */
  engine(openGames?: GameOfEdition[], options?: EngineOptions): Promise<Engine>;
  /** Lets an engine of this release play one more game of another edition, from any channel of the site. */
  addEditionOf(game: GameOfEdition, engine: Engine): Promise<void>;
}

export interface Titled {
  /** For the languages that `titles` lacks. */
  title?: string;
  /** By language code in small letters, such as "nl" or "pt-br". */
  titles?: Record<string, string>;
}

/** The title in a language, else in its base language ("nl" for "nl-BE"), else `title`. Of an Accept-Language header, the first counts. */
export function titleIn(titled: Titled, language: string): string | undefined;

export interface Pack extends Titled {
  name: string;
}

/** Show its title only after the solve: it gives the picture away. */
export interface Puzzle extends Clues, Titled {
  id: string;
  width: number;
  height: number;
  /** Rows of "#" (filled) and "." (empty). */
  solution: string[];
  difficulty: "easy" | "medium" | "hard";
  effort: number;
  techniques?: string[];
  style?: string;
  /** Dailies only. */
  date?: string;
  /** Show these three with the puzzle: its licence may demand it. */
  author?: string;
  copyright?: string;
  licence?: string;
}

export class SiteError extends Error {
  private constructor();
  code: "network" | "signature" | "replayed" | "damaged" | "format" | "missing";
  /** The edition of a game that was not found. Only with `missing` is it gone for good. */
  edition?: string;
}

/** `set` must store a value whole or not at all. */
export interface Store {
  get(key: string): Promise<Uint8Array | undefined>;
  set(key: string, bytes: Uint8Array): Promise<unknown>;
  delete(key: string): Promise<unknown>;
  keys(): Promise<string[]>;
}

export function memoryStore(): Store;
/** A cache in the IndexedDB database of this name. */
export function browserStore(name: string): Store;
