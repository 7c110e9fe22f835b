/** Up to 64 bits. Past 2^53, a bigint or a decimal string. */
export type Seed = number | bigint | string;
export type Level = "easy" | "medium" | "hard" | "expert";
export type FileData = ArrayBuffer | ArrayBufferView | string;
/** A WebAssembly.Module, whose own type a Node project without the "dom" library lacks. */
export type CompiledModule = object;
export type ErrorCode = "bad_argument" | "bad_file" | "illegal_move";

/** Why a move is illegal. Messages are in English; translate by this. */
export type Reason =
  | "game_over"
  | "no_such_player"
  | "wrong_seat"
  | "no_tiles"
  | "off_board"
  | "square_repeated"
  | "square_taken"
  | "unknown_letter"
  | "not_on_rack"
  | "bag_too_small"
  | "not_in_line"
  | "gap"
  | "misses_centre"
  | "opening_too_short"
  | "not_connected"
  | "not_a_word";

/** Rows and columns count from 0. */
export type Tile = [row: number, column: number, letter: string, isBlank: boolean];
export type Word = [text: string, score: number];

export type Move =
  | { kind: "play"; tiles: Tile[] }
  | { kind: "exchange"; tiles: string }
  | { kind: "pass" }
  | { kind: "timeout" }
  | { kind: "abandon"; player: number };

export interface TileKind {
  /** One symbol, as in states and moves. */
  letter: string;
  /** What to show for a tile of several letters, such as "CH". */
  spelling?: string;
  value: number;
  count: number;
}

export interface Definition {
  word: string;
  /** Null for a word without a definition. */
  headword: string | null;
  definitions: string[];
  /** Show it with the definitions. */
  credit: string;
}

export interface Turn {
  player: number;
  /** As it was before the move. */
  rack: string;
  move: Move;
  score: number;
  words: Word[];
}

export interface Outcome {
  ending: "play_out" | "pass_out" | "abandoned";
  /** What leftover tiles did to each seat's score. */
  adjustments: number[];
  /** Each seat's place, from 1. Seats that tie share a place. */
  ranks: number[];
}

/** Plain JSON, fit to save. It holds every rack and the bag: keep it from the players. */
export interface State {
  format: 1;
  language: string;
  rules: string;
  /** Names the words, tiles and rules that the game began with. Default: the current ones. */
  edition?: string;
  /** Rows of bonus squares: T and D for words, t and d for letters, "." for none. */
  board: string[];
  grid: Tile[];
  /** "?" is a blank. */
  racks: string[];
  scores: number[];
  bag: string;
  rng: string;
  to_move: number;
  passes: number;
  history: Turn[];
  outcome: Outcome | null;
}

/** Another player's turn: without their rack, and with only the count of the tiles exchanged. */
export interface SeenTurn extends Omit<Turn, "rack" | "move"> {
  move: Exclude<Move, { kind: "exchange" }> | { kind: "exchange"; count: number };
}

/** What one player may know of a game. It is safe to send to that player. */
export interface View extends Omit<State, "racks" | "bag" | "rng" | "history"> {
  seat: number;
  rack: string;
  rack_sizes: number[];
  bag_size: number;
  /** The bag and the other racks together, in the alphabet's order. */
  unseen: string;
  history: (Turn | SeenTurn)[];
  /** Every rack, once the game is over. */
  leftovers: string[] | null;
}

export interface StartOptions {
  language: string;
  seed: Seed;
  rules?: string;
  players?: number;
  board?: string[] | null;
  index?: number;
}

export type Preview =
  | { legal: true; words: Word[]; bonus: number; score: number }
  | { legal: false; reason: Reason; message: string };

export interface Moment {
  turn: number;
  player: number;
  kind: "lead_change" | "winning_lead" | "top_score";
  score: number;
  lead: number;
}

export type RecordName = "game_score" | "winning_margin" | "move_score" | "word_length" | "bingos";

export interface Statistics {
  moments: Moment[];
  leftover_penalties: number[];
  leftover_gains: number[];
  records: Record<RecordName, [value: number, word: string]>[];
}

export interface Suggestion {
  tiles: Tile[];
  score: number;
  /** The score plus what the tiles kept are worth, in hundredths of a point. */
  equity: number;
}

/** A move that was played, or that could have been. */
export interface Choice {
  kind: "play" | "exchange" | "pass" | "timeout" | "abandon";
  /** A play's square and word, or the tiles exchanged. */
  text: string;
  /** The same for players: all in capitals, with `*` after a blank. */
  label: string;
  score: number;
  leave: string;
  equity: number | null;
  /** A blank's letter is in lower case. */
  tiles: [row: number, column: number, letter: string][];
}

export interface Forecast {
  chance: number;
  lead: number;
  reply: number;
  follow_up: number;
}

export interface Lookahead {
  alternative: Choice;
  if_played: Forecast;
  if_alternative: Forecast;
  chance_lost: number;
  noise: number;
  is_better: boolean;
  exact: boolean;
  winning_line: Choice[];
}

export type MoveRating =
  | "genius"
  | "brilliant"
  | "best"
  | "good"
  | "inaccuracy"
  | "mistake"
  | "blunder"
  | "forced"
  | "unrated";

export interface ReviewedMove {
  number: number;
  line: number;
  seat: number;
  rack: string;
  played: Choice;
  alternative: Choice | null;
  rating: MoveRating;
  points_lost: number;
  equity_lost: number | null;
  missed_bingo: Choice | null;
  withdrawn: boolean;
  misplaced: boolean;
  unknown_words: string[];
  bag: number;
  scores: number[];
  chances: number[];
  swing: number;
  turning_point: boolean;
  comment: string;
  lookahead: Lookahead | null;
}

export interface PlayerSummary {
  nickname: string;
  name: string;
  score: number;
  rank: number | null;
  moves_rated: number;
  best_moves: number;
  points_lost: number;
  equity_lost: number;
  missed_bingos: number;
}

/** Equity and leads are in hundredths of a point, and chances in thousandths. It shows every rack. */
export interface Review {
  format: 1;
  language: string;
  rules: string;
  board: string[];
  ending: "play_out" | "pass_out" | "abandoned" | null;
  players: PlayerSummary[];
  opening_chances: number[];
  moves: ReviewedMove[];
  statistics: Statistics;
  /** Of the words played and suggested, as far as the engine has their files: see `reviewWithDefinitions`. */
  definitions: Definition[];
  definitions_credit: string;
}

export interface ReviewOptions {
  /** The locale of the comments, as for `preview`. Default: the game's. */
  coach?: string;
  /** Rates by equity alone, in a fraction of a second. */
  quick?: boolean;
  seed?: Seed;
  /** By seat. */
  names?: string[];
}

/** A player's Glicko-2 rating. */
export interface Rating {
  rating: number;
  deviation: number;
  volatility: number;
  /** For `rate`: the periods without a game since, each of which widens the deviation. */
  idle_periods?: number;
}

export interface GameResult {
  players: string[];
  /** Places from 1, as in the game's `outcome`. */
  ranks: number[];
}

export interface Clues {
  rows: number[][];
  columns: number[][];
}

/** A line is "finished" if its filled cells match its clue, and "broken" if they never can. */
export type LineStatus = "open" | "finished" | "broken";

export interface MarksCheck {
  solved: boolean;
  rows: LineStatus[];
  columns: LineStatus[];
}

export interface Hint {
  status: "step" | "mistake" | "dead_end" | "solved" | "stuck" | "ambiguous" | "contradiction";
  explanation: string;
  row: number | null;
  column: number | null;
  value: "filled" | "empty" | null;
  line: "row" | "column" | null;
  technique: string | null;
  /** All that the explanation settles. */
  cells: { row: number; column: number; value: "filled" | "empty" }[];
}

export class GridmillError extends Error {
  private constructor();
  code: ErrorCode;
  /** Why a move is illegal. */
  reason?: Reason;
  /** The edition whose files are missing or damaged: add them with `addEdition`. */
  edition?: string;
}

/**
 * The paths in a release that a language's game needs. Without `ai`: no `aiMove`, `suggest` or
 * `review`. `full` adds the settings of `review`, `rate` and `tier`.
 */
export function filesFor(language: string, options?: { ai?: boolean; full?: boolean }): string[];

/** Its memory is freed when it is garbage-collected. All methods but `call` throw GridmillError. */
export class Engine {
  private constructor();
  /** `wasm` is gridmill.wasm or gridmill-full.wasm. `files` go by their path in the release. */
  static create(
    wasm: ArrayBuffer | ArrayBufferView | CompiledModule,
    files?: Record<string, FileData>,
  ): Promise<Engine>;
  addFile(name: string, data: FileData): void;
  /** Adds another edition. `files` are those that `filesFor` lists, from a release that had it. */
  addEdition(id: string, files: Record<string, FileData>): void;
  /** A call of the C interface as it is. A failure comes back as `{error, message}`. */
  call(name: string, request: object): Record<string, unknown>;

  /** `word` is in tiles, in any case: without accents that the alphabet lacks. */
  checkWord(language: string, word: string, edition?: string): boolean;
  /** `fetchFile` gives a file of the release by its path. It is asked for each file only once. */
  define(
    language: string,
    word: string,
    fetchFile: (path: string) => Promise<FileData> | FileData,
  ): Promise<Definition>;
  /** The alphabet in order, then the blank as "?". */
  tiles(language: string, rules?: string, edition?: string): TileKind[];
  board(seed: Seed, index?: number): string[];
  start(options: StartOptions): State;
  /** Without a second argument, that of the seat to move. An undefined or null seat is refused. */
  view(state: State, seat?: number): View;
  /** The game as GCG text. It shows every rack. */
  record(state: State, names?: string[] | null): string;
  /** The legal plays of the seat to move. */
  plays(
    state: State,
    limit?: number | null,
  ): { count: number; plays: { tiles: Tile[]; score: number }[] };
  /** The best plays by equity, 10 by default, without slurs, vulgar or withheld words. */
  suggest(game: View | State, limit?: number): Suggestion[];
  /** `messageLanguage` words a refusal: any locale, or an Accept-Language header. "nl-BE" falls back to "nl", and then to English. */
  preview(game: View | State, tiles: Tile[], messageLanguage?: string): Preview;
  /** Returns the next state, and leaves `state` as it is. */
  apply(state: State, move: Move, messageLanguage?: string): State;
  /** For a server: as `apply`, but refuses a move or a resignation that is not this seat's. */
  applyAs(state: State, seat: number, move: Move, messageLanguage?: string): State;
  statistics(game: View | State): Statistics;
  /** The words that a seat made and its wordbook lacks, in the order of play. */
  newWords(game: View | State, seat: number, wordbook?: Iterable<string> & object): string[];
  /** Takes seconds, so run it in a worker. Only in gridmill-full.wasm, as are `rate` and `tier`. */
  review(state: State, options?: ReviewOptions): Review;
  /** As `review`, with all its `definitions`. `fetchFile` is as for `define`. */
  reviewWithDefinitions(
    state: State,
    fetchFile: (path: string) => Promise<FileData> | FileData,
    options?: ReviewOptions,
  ): Promise<Review>;
  /** Rates one period, and gives the new ratings of those who played. A name not in `ratings` is a newcomer. */
  rate(ratings: Record<string, Rating> | Map<string, Rating>, results: GameResult[]): Record<string, Rating>;
  tier(rating: Rating | number): string;
  /** Sees only what the seat to move may know. */
  aiMove(state: State, level: Level, seed: Seed, options?: { allowVulgar?: boolean }): Move;
  /** `marks` are rows of "#" (filled), "x" (crossed) and "." (open). */
  checkMarks(clues: Clues, marks: string[]): MarksCheck;
  hint(clues: Clues, marks?: string[] | null, language?: string): Hint;
}
