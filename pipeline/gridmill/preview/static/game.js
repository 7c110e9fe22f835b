// A word game against the AI. Every rule and every move of the AI is the engine's.
(() => {
  "use strict";

  const YOU = 0;
  const RULES = "standard";
  const THINKING_MILLISECONDS = 250;
  const OWN_CAPITALS = new Map([["i", "İ"], ["ß", "ẞ"]]); // Where the alphabet has them.
  const { byId, choose, say } = GameView;

  let game = null;
  const isYourTurn = () => game && !game.state.outcome && game.state.to_move === YOU;
  const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

  function verdict({ outcome, scores }) {
    const [yours, theirs] = outcome.ranks;
    const result = yours === theirs ? "a draw" : yours < theirs ? "you win" : "you lose";
    return `Game over: ${result}, ${scores[0]} to ${scores[1]}.`;
  }

  function show() {
    const { engine, state, draft, messageLanguage } = game;
    const hasDraft = isYourTurn() && draft.tiles.length;
    const preview = hasDraft ? engine.preview(state, draft.tiles, messageLanguage) : null;
    GameView.draw(game);
    byId("actions").disabled = !isYourTurn();
    byId("play").disabled = !preview?.legal;
    if (state.outcome) say(verdict(state));
    else if (!isYourTurn()) say("Thinking…");
    else if (!preview) say("Your turn. Pick a square (twice to go down), then type or pick tiles.");
    else if (!preview.legal) say(preview.message);
    else say(`${preview.words.map(([text]) => text).join(", ")}: ${preview.score} points`);
  }

  function advance(state) {
    Object.assign(game, { state, draft: new GameDraft(state.grid, state.racks[YOU]) });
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

  async function start(seed) {
    clearTimeout(game?.timer);
    game = null;
    byId("setup").disabled = byId("actions").disabled = true;
    say("Loading…");
    try {
      const language = byId("language").value;
      const { engine, tiles, messageLanguage } = await GameData.open(language);
      const rules = RULES in tiles.rule_sets ? RULES : Object.keys(tiles.rule_sets)[0];
      const state = engine.start({ language, rules, seed });
      const values = tiles.rule_sets[rules].letters;
      const level = byId("level").value;
      game = { engine, values, seed, alphabet: tiles.alphabet, level, messageLanguage };
      advance(state);
    } catch (error) {
      say(error.message);
    }
    byId("setup").disabled = false;
  }

  async function layFromRack(face) {
    const isBlank = face === GameDraft.BLANK;
    const letter = isBlank ? await choose("The blank stands for", game.alphabet, "radio") : face;
    if (letter) game.draft.lay(letter, isBlank);
    show();
  }

  async function exchange() {
    const tiles = await choose("Tiles to exchange", game.state.racks[YOU], "checkbox");
    if (tiles) make({ kind: "exchange", tiles });
  }

  function suggest() {
    const [best] = game.engine.plays(game.state, 1).plays;
    if (best) edit((draft) => Object.assign(draft, { tiles: best.tiles, cursor: null }));
    else say("These tiles make no word here. Exchange or pass.");
  }

  function edit(change) {
    if (!isYourTurn()) return;
    change(game.draft);
    show();
  }

  function onKey(event) {
    if (!isYourTurn() || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target.closest("dialog, select")) return;
    const own = OWN_CAPITALS.get(event.key);
    const letter = [...game.alphabet].includes(own) ? own : event.key.toUpperCase();
    const canPlay = !byId("play").disabled && !event.target.closest("a, fieldset");
    if (event.key === "Backspace") edit((draft) => draft.takeBack());
    else if (event.key === "Escape") edit((draft) => draft.recall());
    else if (event.key === "Enter" && canPlay) byId("play").click();
    else if ([...game.alphabet].includes(letter)) edit((draft) => draft.lay(letter));
    else return;
    event.preventDefault();
  }

  byId("squares").onclick = ({ target }) => {
    const { SIZE } = GameDraft;
    if (target.value === undefined) return;
    edit((draft) => draft.point(Math.floor(target.value / SIZE), target.value % SIZE));
  };
  byId("rack").onclick = ({ target }) => {
    if (target.value && isYourTurn()) layFromRack(target.value);
  };
  byId("play").onclick = () => make({ kind: "play", tiles: game.draft.tiles });
  byId("recall").onclick = () => edit((draft) => draft.recall());
  byId("exchange").onclick = exchange;
  byId("pass").onclick = () => make({ kind: "pass" });
  byId("suggest").onclick = suggest;
  byId("restart").onclick = () => start(randomSeed());
  document.addEventListener("keydown", onKey);

  start(/^#\d+$/.test(location.hash) ? location.hash.slice(1) : randomSeed());
})();
