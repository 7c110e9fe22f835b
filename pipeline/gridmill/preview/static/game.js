// A word game against the AI. Every rule and every move of the AI is the engine's.
(() => {
  "use strict";

  const YOU = 0;
  const RULES = "standard";
  const THINKING_MILLISECONDS = 250;
  const OWN_CAPITALS = new Map([["i", "İ"], ["ß", "ẞ"]]); // Where the alphabet has them.
  const { byId, ask, choose, say, spelt } = GameView;

  let game = null;
  const isYourTurn = () => game && !game.state.outcome && game.state.to_move === YOU;
  const canExchange = () => game.view.bag_size >= game.rules.min_bag_to_exchange;
  const isUnderWay = () =>
    game && !game.state.outcome && game.state.history.length + game.draft.tiles.length > 0;
  const points = (score) => `${score} ${score === 1 ? "point" : "points"}`;
  const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

  function verdict({ outcome, scores }) {
    const [yours, theirs] = outcome.ranks;
    const result = yours === theirs ? "a draw" : yours < theirs ? "you win" : "you lose";
    return `Game over: ${result}, ${scores[0]} to ${scores[1]}.`;
  }

  function invitation() {
    if (!canExchange()) return "Your turn. The bag has too few tiles for an exchange.";
    return "Your turn. Pick a square (twice to go down), then type or pick tiles.";
  }

  function show() {
    const { engine, state, draft, messageLanguage } = game;
    const hasDraft = isYourTurn() && draft.tiles.length;
    const preview = hasDraft ? engine.preview(state, draft.tiles, messageLanguage) : null;
    GameView.draw(game);
    byId("actions").disabled = !isYourTurn();
    byId("play").disabled = !preview?.legal;
    byId("recall").disabled = !hasDraft;
    byId("exchange").disabled = !canExchange();
    if (state.outcome) say(verdict(state));
    else if (!isYourTurn()) say("Thinking…");
    else if (!preview) say(invitation());
    else if (!preview.legal) say(preview.message);
    else say(`${preview.words.map(([text]) => spelt(text)).join(", ")}: ${points(preview.score)}`);
  }

  function advance(state) {
    const view = game.engine.view(state, YOU);
    Object.assign(game, { state, view, draft: new GameDraft(view.grid, view.rack) });
    show();
    if (state.outcome || isYourTurn()) return;
    const turnSeed = BigInt.asUintN(64, BigInt(game.seed) + BigInt(state.history.length));
    const reply = () => make(game.engine.aiMove(state, game.level, turnSeed));
    game.timer = setTimeout(reply, THINKING_MILLISECONDS);
  }

  function make(move) {
    const request = { state: game.state, move, message_language: game.messageLanguage };
    const answer = game.engine.call("apply", request);
    if (answer.error) say(answer.message);
    else advance(answer.state);
  }

  // `setup` is the data of the form for a new game.
  async function start(seed, setup) {
    clearTimeout(game?.timer);
    game = null;
    byId("restart").disabled = byId("actions").disabled = true;
    say("Loading…");
    try {
      const language = setup.get("language");
      const { engine, tiles, ruleSets, messageLanguage } = await GameData.open(language);
      const rules = RULES in tiles.rule_sets ? RULES : Object.keys(tiles.rule_sets)[0];
      const board = setup.get("board") === "random" ? GameData.randomBoard(seed) : null;
      const state = engine.start({ language, rules, seed, board: board?.rows });
      game = {
        engine,
        seed,
        messageLanguage,
        rules: ruleSets[rules],
        values: tiles.rule_sets[rules].letters,
        alphabet: tiles.alphabet,
        tileSpellings: tiles.spellings ?? {},
        level: setup.get("level"),
        caption: `${tiles.name} · ${board ? `random board ${board.number}` : "fixed board"}`,
      };
      advance(state);
    } catch (error) {
      say(error.message);
    }
    byId("restart").disabled = false;
  }

  async function restart() {
    byId("game-is-lost").hidden = !isUnderWay();
    const setup = await ask("setup");
    if (setup) start(randomSeed(), setup);
  }

  async function pass() {
    const { view, rules } = game;
    const isLast = view.passes + 1 >= rules.pass_rounds * view.scores.length;
    byId("pass-ends-game").hidden = !isLast;
    if (await ask("passing")) make({ kind: "pass" });
  }

  async function layFromRack(face) {
    const isBlank = face === GameDraft.BLANK;
    const letter = isBlank ? await choose("The blank stands for", game.alphabet, "radio") : face;
    if (letter) game.draft.lay(letter, isBlank);
    show();
  }

  async function exchange() {
    const tiles = await choose("Tiles to exchange", game.view.rack, "checkbox");
    if (tiles) make({ kind: "exchange", tiles });
  }

  function suggest() {
    const [best] = game.engine.plays(game.state, 1).plays;
    if (best) edit((draft) => draft.replace(best.tiles));
    else say(`These tiles make no word here. ${canExchange() ? "Exchange or pass" : "Pass"}.`);
  }

  function saveRecord() {
    const record = game.engine.record(game.state, ["You", game.level]);
    const href = `data:text/plain;charset=utf-8,${encodeURIComponent(record)}`;
    Object.assign(document.createElement("a"), { href, download: `game-${game.seed}.gcg` }).click();
  }

  function edit(change) {
    if (!isYourTurn()) return;
    change(game.draft);
    show();
  }

  // Enter repeats a button that keeps the focus. From the message it plays the word, and Tab
  // leads back to the buttons.
  function releaseFocus() {
    if (document.activeElement.matches(".button")) byId("message").focus({ preventScroll: true });
  }

  async function define(word) {
    try {
      GameView.drawMeaning(await game.engine.define(game.state.language, word, GameData.fetchFile));
    } catch (error) {
      say(error.message);
    }
  }

  // A tile of several letters is typed by its first, if the rack has it and not that letter alone.
  function tileFor(letter) {
    const { draft, tileSpellings, alphabet } = game;
    const long = Object.keys(tileSpellings).filter((symbol) => tileSpellings[symbol][0] === letter);
    const choices = [letter, ...long].filter((tile) => [...alphabet].includes(tile));
    return choices.find((tile) => draft.rack.includes(tile)) ?? choices[0];
  }

  function onKey(event) {
    if (!isYourTurn() || event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open]")) return;
    const own = OWN_CAPITALS.get(event.key);
    const letter = tileFor(own) ?? tileFor(event.key.toUpperCase());
    const meansPlay = game.draft.tiles.length && !event.target.closest("a, .button, .word");
    if (event.key === "Backspace") edit((draft) => draft.takeBack());
    else if (event.key === "Escape") edit((draft) => draft.recall());
    else if (event.key === "Enter" && meansPlay) byId("play").click();
    else if (letter) edit((draft) => draft.lay(letter));
    else return;
    event.preventDefault();
    releaseFocus();
  }

  byId("squares").onclick = ({ target }) => {
    const { SIZE } = GameDraft;
    if (target.value === undefined) return;
    edit((draft) => draft.point(Math.floor(target.value / SIZE), target.value % SIZE));
  };
  byId("rack").onclick = ({ target }) => {
    if (target.value && isYourTurn()) layFromRack(target.value);
  };
  byId("turns").onclick = ({ target }) => target.matches(".word") && define(target.value);
  byId("play").onclick = () => make({ kind: "play", tiles: game.draft.tiles });
  byId("recall").onclick = () => edit((draft) => draft.recall());
  byId("exchange").onclick = exchange;
  byId("pass").onclick = pass;
  byId("suggest").onclick = suggest;
  byId("save-record").onclick = saveRecord;
  byId("restart").onclick = restart;
  document.querySelector(".game-side").addEventListener("click", releaseFocus, { capture: true });
  document.addEventListener("keydown", onKey);

  addEventListener("beforeunload", (event) => {
    if (isUnderWay()) event.preventDefault();
  });

  const seed = /^#\d+$/.test(location.hash) ? location.hash.slice(1) : randomSeed();
  start(seed, new FormData(byId("setup").querySelector("form")));
})();
