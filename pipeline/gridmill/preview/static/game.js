// A word game against the AI: what each click and key does. Every rule is the engine's.
(() => {
  "use strict";

  const THINKING_MILLISECONDS = 250;
  const SUGGESTIONS = 10;
  const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
  const NO_EXCHANGE = "The bag has too few tiles for an exchange.";
  const NO_SQUARE = "Pick an empty square first.";
  const NOTHING_LAID = "You have laid no tiles yet. Pick a square, then type or pick tiles.";
  const { SIZE, BLANK } = GameDraft;
  const { byId, ask, choose, say, points, spelt, squareName } = GameView;
  const setupForm = byId("setup").querySelector("form");

  let game = null;
  let replyTimer;
  const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];
  const seedInAddress = () => location.hash.match(/^#(\d+)$/)?.[1];

  function verdict({ outcome, scores }) {
    const [yours, theirs] = outcome.ranks;
    const result = yours === theirs ? "a draw" : yours < theirs ? "you win" : "you lose";
    return `Game over: ${result}, ${scores[0]} to ${scores[1]}.`;
  }

  function invitation({ cursor, isDown }) {
    if (!cursor) return "Your turn. Pick a square (twice to go down), then type or pick tiles.";
    const [way, other] = isDown ? ["down", "across"] : ["across", "down"];
    return `Your turn. Type or pick tiles to go ${way} from ${squareName(cursor)}. Pick it again to go ${other}.`;
  }

  // Greys a button out. Unlike `disabled`, this lets a click through, to be told why not.
  function enable(id, on) {
    byId(id).ariaDisabled = on ? null : "true";
  }

  function show() {
    const { engine, state, draft, messageLanguage, isYourTurn } = game;
    const hasDraft = isYourTurn && draft.tiles.length;
    const preview = hasDraft ? engine.preview(state, draft.tiles, messageLanguage) : null;
    game.store();
    GameView.draw(game);
    enable("play", preview?.legal);
    enable("recall", hasDraft);
    enable("exchange", isYourTurn && game.canExchange);
    enable("pass", isYourTurn);
    enable("suggest", isYourTurn);
    if (state.outcome) say(verdict(state));
    else if (!isYourTurn) say("Thinking…");
    else if (!preview) say(invitation(draft));
    else if (!preview.legal) say(preview.message);
    else say(`${preview.words.map(([text]) => spelt(text)).join(", ")}: ${points(preview.score)}`);
  }

  function showAndReply() {
    show();
    if (game.state.outcome || game.isYourTurn) return;
    replyTimer = setTimeout(() => make(game.aiMove()), THINKING_MILLISECONDS);
  }

  function make(move) {
    try {
      game.make(move);
    } catch (error) {
      return GameView.refuse(error.message);
    }
    byId("meaning").hidden = true;
    showAndReply();
  }

  // `opening` gives a GameSession.
  async function start(opening) {
    clearTimeout(replyTimer);
    GameReview.close();
    game = null;
    byId("restart").disabled = byId("meaning").hidden = true;
    say("Loading…");
    try {
      game = await opening();
      for (const name of ["language", "level"]) setupForm.elements[name].value = game.setup[name];
      showAndReply();
    } catch (error) {
      say(error.message);
    }
    byId("restart").disabled = false;
  }

  async function newGame(seed) {
    const { language, level, board } = Object.fromEntries(new FormData(setupForm));
    const drawn = board === "random" ? await GameData.randomBoard(seed) : null;
    return GameSession.begin({ language, level, seed, board: drawn });
  }

  async function storedOrNewGame() {
    const offered = (name) => [...setupForm.elements[name].options].map(({ value }) => value);
    const stored = await GameSession.resume(offered).catch(() => {
      Site.toast("Your last game is damaged, or does not fit this release. This is a new one.");
    });
    return stored ?? newGame(seedInAddress() ?? randomSeed());
  }

  async function restart() {
    byId("game-is-lost").hidden = !game?.isUnderWay;
    if (!(await ask("setup"))) return;
    const seed = randomSeed();
    if (seedInAddress()) {
      GameSession.forget();
      history.replaceState(null, "", `#${seed}`);
    }
    start(() => newGame(seed));
  }

  // The actions of a turn. Each gives the reason if it can do nothing; see `act`.

  function play() {
    if (!game.draft.tiles.length) return NOTHING_LAID;
    make({ kind: "play", tiles: game.draft.tiles });
  }

  async function pass() {
    const { view, rules } = game;
    const isLast = view.passes + 1 >= rules.pass_rounds * view.scores.length;
    byId("pass-ends-game").hidden = !isLast;
    if (await ask("passing")) make({ kind: "pass" });
  }

  async function exchange() {
    if (!game.canExchange) return NO_EXCHANGE;
    const tiles = await choose("Tiles to exchange", game.view.rack, "checkbox");
    if (tiles === "") return "You chose no tiles, so none were exchanged.";
    if (tiles) make({ kind: "exchange", tiles });
  }

  // Lays the best play, or the next best if a suggestion is on the board.
  function suggest() {
    const plays = game.engine.suggest(game.view, SUGGESTIONS);
    if (!plays.length) return `There is no word to suggest. ${game.canExchange ? "Exchange or pass" : "Pass"}.`;
    const asText = (tiles) => tiles.map(String).sort().join();
    const laid = plays.findIndex(({ tiles }) => asText(tiles) === asText(game.draft.tiles));
    if (laid === 0 && plays.length === 1) return "There is no other word to suggest.";
    game.draft.replace(plays[(laid + 1) % plays.length].tiles);
    show();
  }

  // `change` says whether it changed the draft.
  function edit(change, reason) {
    if (!change(game.draft)) return reason;
    show();
  }

  const recall = () => edit((draft) => draft.recall(), NOTHING_LAID);

  function lay(letter, isBlank) {
    if (!game.draft.cursor) return NO_SQUARE;
    return edit((draft) => draft.lay(letter, isBlank), `You have no ${spelt(letter)} left, and no blank.`);
  }

  async function layFromRack(face) {
    if (face !== BLANK || !game.draft.cursor) return lay(face, false);
    const letter = await choose("The blank stands for", game.alphabet, "radio");
    if (letter === "") return "You chose no letter, so the blank stays on your rack.";
    if (letter) return lay(letter, true);
  }

  // A tile of several letters is typed by its first, if the rack has it and not that letter alone.
  function tileFor(letter) {
    const { draft, tileSpellings, alphabet } = game;
    const long = Object.keys(tileSpellings).filter((symbol) => tileSpellings[symbol][0] === letter);
    const choices = [letter, ...long].filter((tile) => alphabet.includes(tile));
    return choices.find((tile) => draft.rack.includes(tile)) ?? choices[0];
  }

  function type(key) {
    const letter = tileFor(game.capitalOf(key));
    if (letter) return lay(letter);
    return key === BLANK ? "For a blank, type the letter that it stands for." : `No tile has “${key}”.`;
  }

  async function act(action) {
    if (GameReview.isOpen()) return Site.toast("This is the review: ← and → lead through the moves.");
    if (game?.state.outcome) return Site.toast("The game is over. Review it, or start a new game.");
    if (!game) return GameView.refuse(byId("message").textContent);
    const reason = game.isYourTurn ? await action() : `${game.names[1]} is thinking. One moment.`;
    if (reason) GameView.refuse(reason);
  }

  const takeBack = () => edit((draft) => draft.takeBack(), NOTHING_LAID);
  const KEYS = {
    Enter: play,
    Backspace: takeBack,
    Delete: takeBack,
    Escape: recall,
    " ": () => edit((draft) => draft.cursor && draft.point(...draft.cursor), NO_SQUARE),
  };

  function actionOf(key) {
    if (key in ARROWS) return () => edit((draft) => draft.step(...ARROWS[key]), "There is no empty square that way.");
    return KEYS[key] ?? ([...key].length === 1 ? () => type(key) : null);
  }

  // Enter and Space repeat a button that keeps the focus. From the message they act on the draft,
  // and Tab leads back to the buttons.
  const releaseFocus = () => byId("message").focus({ preventScroll: true });

  function onKey(event) {
    const { key, target } = event;
    // On Windows, AltGr comes with Control and Alt, and it types letters.
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (isShortcut || document.querySelector("dialog[open]")) return;
    if ((key === "Enter" || key === " ") && target.matches("a, button, summary")) return;
    if (GameReview.onKey(event)) return;
    const action = actionOf(key);
    const scrolls = game?.state.outcome && ["ArrowUp", "ArrowDown", " "].includes(key);
    if (!action || scrolls) return;
    event.preventDefault();
    if (!game?.state.outcome) releaseFocus();
    act(action);
  }

  function saveRecord() {
    const record = game.engine.record(game.state, game.names);
    const href = `data:text/plain;charset=utf-8,${encodeURIComponent(record)}`;
    Object.assign(document.createElement("a"), { href, download: `game-${game.setup.seed}.gcg` }).click();
  }

  async function define(word) {
    try {
      GameView.drawMeaning(await game.engine.define(game.state.language, word, GameData.fetchFile));
    } catch (error) {
      Site.toast(error.message);
    }
  }

  function onClick({ target, detail: mouseClicks }) {
    const button = target.closest("button");
    if (!button) return;
    if (mouseClicks || !game?.state.outcome) releaseFocus();
    if (button.matches(".word")) define(button.value);
    else if (button.matches("#rack *")) act(() => layFromRack(button.value));
    else if (button.matches("#squares *")) {
      const square = [Math.floor(button.value / SIZE), button.value % SIZE];
      act(() => edit((draft) => draft.point(...square), "That tile is played. Pick an empty square."));
    }
  }

  for (const [id, action] of Object.entries({ play, recall, exchange, pass, suggest })) {
    byId(id).onclick = () => act(action);
  }
  byId("open-review").onclick = () => GameReview.open(game);
  byId("save-record").onclick = saveRecord;
  byId("restart").onclick = restart;
  byId("close-meaning").onclick = () => (byId("meaning").hidden = true);
  // Capturing comes first, so a dialog that the click opens gives the focus back to the message.
  document.querySelector(".game").addEventListener("click", onClick, { capture: true });
  document.addEventListener("keydown", onKey);
  addEventListener("hashchange", () => location.reload());

  start(storedOrNewGame);
})();
