// One game against the AI, and its place in the browser's storage.
// What is stored is the setup and the moves. The engine replays them, so no damage and no change
// of words or tiles can bring back a position that the rules do not allow.
class GameSession {
  static YOU = 0;
  static #RULES = "standard";
  static #OWN_CAPITALS = { i: "İ", ß: "ẞ" }; // Where the tiles have them.

  // The words of this game that the wordbook lacked; null until the game is over.
  newWords = null;

  // `setup` has a `language`, a `level`, a `seed`, and a random `board` or null.
  static async begin(setup) {
    return new GameSession(setup, await GameData.open(setup.language));
  }

  // The game that was left at this address, or null. It throws if that game cannot go on.
  static async resume(offered) {
    const stored = Stored.read(GameSession.#storedName());
    if (stored === null) return null;
    const { setup, moves, drafted, newWords } = stored;
    if (!offered("language").includes(setup.language) || !offered("level").includes(setup.level)) {
      throw new Error("the language or the level is not on offer");
    }
    const game = await GameSession.begin(setup);
    game.#enter(moves.reduce((state, move) => game.engine.apply(state, move), game.state));
    for (const [row, column, letter, isBlank] of drafted) {
      if (!game.draft.isFree(row, column) || !game.alphabet.includes(letter)) break;
      game.draft.isDown = game.draft.tiles.at(-1)?.[1] === column;
      game.draft.cursor = [row, column];
      game.draft.lay(letter, isBlank === true);
    }
    if (game.state.outcome) game.newWords = game.#wordsNotIn([]).filter((word) => newWords.includes(word));
    return game;
  }

  static forget() {
    Stored.write(GameSession.#storedName(), null);
  }

  // All pages opened from files may share one storage, so each address has a game of its own.
  static #storedName() {
    return `game.${location.pathname}${location.hash}`;
  }

  constructor(setup, { engine, tiles, ruleSets, messageLanguage }) {
    const { language, seed, board, level } = setup;
    const rules = GameSession.#RULES in tiles.rule_sets ? GameSession.#RULES : Object.keys(tiles.rule_sets)[0];
    Object.assign(this, { setup, engine, messageLanguage });
    this.storedName = GameSession.#storedName();
    this.names = ["You", level[0].toUpperCase() + level.slice(1)];
    this.rules = ruleSets[rules];
    this.values = tiles.rule_sets[rules].letters;
    this.alphabet = [...tiles.alphabet];
    this.tileSpellings = tiles.spellings ?? {};
    this.caption = `${tiles.name} · ${board ? `random board ${board.number}` : "fixed board"}`;
    this.#enter(engine.start({ language, rules, seed, board: board?.rows }));
  }

  get isYourTurn() {
    return !this.state.outcome && this.state.to_move === GameSession.YOU;
  }

  get isUnderWay() {
    return !this.state.outcome && this.state.history.length + this.draft.tiles.length > 0;
  }

  get canExchange() {
    return this.view.bag_size >= this.rules.min_bag_to_exchange;
  }

  get wordbook() {
    const words = Stored.read(`wordbook.${this.setup.language}`);
    return Array.isArray(words) ? words.filter((word) => typeof word === "string") : [];
  }

  capitalOf(letter) {
    const own = GameSession.#OWN_CAPITALS[letter];
    const isOnATile = [...this.alphabet, ...Object.values(this.tileSpellings).join("")].includes(own);
    return isOnATile ? own : letter.toUpperCase();
  }

  // Throws the engine's refusal if the move is illegal.
  make(move) {
    this.#enter(this.engine.apply(this.state, move, this.messageLanguage));
    if (!this.state.outcome) return;
    const known = this.wordbook;
    this.newWords = this.#wordsNotIn(known);
    Stored.write(`wordbook.${this.setup.language}`, [...known, ...this.newWords]);
  }

  aiMove() {
    const turnSeed = BigInt.asUintN(64, BigInt(this.setup.seed) + BigInt(this.state.history.length));
    return this.engine.aiMove(this.state, this.setup.level, turnSeed);
  }

  store() {
    const { setup, newWords } = this;
    const moves = this.state.history.map((turn) => turn.move);
    Stored.write(this.storedName, { setup, moves, drafted: this.draft.tiles, newWords });
  }

  #wordsNotIn(wordbook) {
    return this.engine.newWords(this.state, GameSession.YOU, wordbook);
  }

  #enter(state) {
    this.state = state;
    this.view = this.engine.view(state, GameSession.YOU);
    this.draft = new GameDraft(this.view.grid, this.view.rack);
  }
}
