// The review of a finished game: the plot of chances, and one move at a time on the board.
const GameReview = (() => {
  "use strict";

  const MOVE_BUTTONS = ".review-part button[value]";
  const { YOU } = GameSession;
  const { byId, element, points, spelt } = GameView;
  const page = document.querySelector(".game");

  let game = null;
  let review = null;
  let job = null;
  let place = 0;
  let showsBetter = false;

  const percent = (chance) => `${Math.round(chance / 10)}%`; // Chances are in thousandths.
  const isOpen = () => page.classList.contains("reviewing");
  const nameOf = ({ kind, label }) => (kind === "play" ? label : `${kind} ${label}`.trim());
  const badge = ({ rating }) => element("span", { className: `badge rating-${rating}` }, rating);

  // The alternative, if it beats the move.
  function betterThan({ lookahead, alternative, equity_lost, points_lost }) {
    if (lookahead) return lookahead.is_better ? lookahead.alternative : null;
    return equity_lost || points_lost ? alternative : null;
  }

  // A review writes a blank in lower case, and a tile of several letters as "[CH]".
  function asTile([row, column, written]) {
    const letters = written.replace(/^\[(.+)\]$/, "$1");
    const capitals = [...letters].map((letter) => game.capitalOf(letter)).join("");
    return [row, column, game.alphabet.find((symbol) => spelt(symbol) === capitals), letters !== capitals];
  }

  function drawPlot() {
    const chances = [review.opening_chances, ...review.moves.map((move) => move.chances)];
    const curve = chances.map((chance, step) => [(100 * step) / review.moves.length, 100 - chance[YOU] / 10]);
    byId("curve").setAttribute("points", curve.join(" "));
    byId("under-curve").setAttribute("points", `0,50 ${curve.join(" ")} 100,50`);
    const column = (move, index) => {
      const title = `${move.number}. ${nameOf(move.played)}: ${percent(move.chances[YOU])}`;
      const button = element("button", { value: index, title, ariaLabel: title, tabIndex: -1 });
      button.classList.toggle("turning", move.turning_point);
      button.style.setProperty("--top", `${curve[index + 1][1]}%`);
      return button;
    };
    byId("plot").style.setProperty("--moves", review.moves.length);
    byId("dots").replaceChildren(...review.moves.map(column));
  }

  function moveRow(move, ...last) {
    const parts = [`${move.number}. ${game.names[move.seat]}`, nameOf(move.played)];
    const button = element("button", { value: move.number - 1 }, ...parts.map((part) => element("span", {}, part)));
    button.append(...last);
    return element("li", {}, button);
  }

  function drawLists() {
    const swing = (move) => {
      const before = review.moves[move.number - 2]?.chances ?? review.opening_chances;
      return element("span", {}, `${percent(before[YOU])} → ${percent(move.chances[YOU])}`);
    };
    const turning = review.moves.filter((move) => move.turning_point);
    byId("turning-points").replaceChildren(...turning.map((move) => moveRow(move, swing(move))));
    byId("rated-moves").replaceChildren(...review.moves.map((move) => moveRow(move, badge(move))));
    const { best_moves, moves_rated } = review.players[YOU];
    byId("review-summary").textContent = `Your best moves: ${best_moves} of ${moves_rated}`;
  }

  function drawChoice(button, heading, choice) {
    const caption = choice.kind === "play" ? `${heading}: ${points(choice.score)}` : heading;
    button.replaceChildren(element("small", {}, caption), element("span", {}, nameOf(choice)));
  }

  function drawMove() {
    const move = review.moves[place];
    const better = betterThan(move);
    const lying = review.moves.slice(0, place).flatMap(({ played }) => played.tiles.map(asTile));
    const laid = (showsBetter ? better : move.played).tiles.map(asTile);
    GameView.drawBoard(game, { lying, laid, style: showsBetter ? "better" : "drafted" });
    byId("move-title").replaceChildren(`${move.number}. ${game.names[move.seat]} `, badge(move));
    byId("move-facts").textContent =
      `Rack ${move.rack} · ${move.scores.join(" – ")} · you: ${percent(move.chances[YOU])} to win`;
    Object.assign(byId("comment"), { textContent: move.comment, lang: game.messageLanguage ?? "en" });
    drawChoice(byId("show-played"), "Played", move.played);
    if (better) drawChoice(byId("show-better"), "Better", better);
    byId("show-better").hidden = !better;
    byId("show-played").ariaPressed = !showsBetter;
    byId("show-better").ariaPressed = showsBetter;
    byId("earlier").ariaDisabled = place > 0 ? null : "true";
    byId("later").ariaDisabled = place < review.moves.length - 1 ? null : "true";
    for (const button of page.querySelectorAll(MOVE_BUTTONS)) {
      button.ariaCurrent = Number(button.value) === place ? "step" : null;
    }
  }

  function goTo(wanted) {
    if (!review.moves[wanted]) return Site.toast(`This is the ${wanted < 0 ? "first" : "last"} move.`);
    place = wanted;
    showBetter(false);
  }

  function showBetter(on) {
    if (on && !betterThan(review.moves[place])) return Site.toast("The coach found no better move.");
    showsBetter = on;
    drawMove();
  }

  // The lists are a screen below the board and the comment, which a phone can only just show together.
  function revealMove() {
    const [board, move] = ["board", "reviewed-move"].map((id) => byId(id).getBoundingClientRect());
    if (Math.min(board.top, move.top) >= 0 && move.bottom <= innerHeight) return;
    byId(board.top < move.top ? "board" : "reviewed-move").scrollIntoView();
  }

  function setBusy(isBusy) {
    byId("open-review").ariaBusy = isBusy;
    byId("open-review").textContent = isBusy ? "Reviewing…" : "Review the game";
  }

  async function open(finished) {
    if (job) return Site.toast("The coach is still going through the moves.");
    if (game !== finished) review = null;
    game = finished;
    GameView.drawWordbook(game);
    try {
      setBusy(true);
      job = new AbortController();
      review ??= await GameData.review(game.state, { coach: game.messageLanguage, names: game.names }, job.signal);
    } catch (error) {
      if (error.name !== "AbortError") GameView.refuse(`The review failed: ${error.message}`);
      return;
    } finally {
      job = null;
      setBusy(false);
    }
    page.classList.add("reviewing");
    drawPlot();
    drawLists();
    goTo(0);
    revealMove();
  }

  function close() {
    job?.abort();
    if (!isOpen()) return;
    page.classList.remove("reviewing");
    GameView.draw(game);
  }

  const KEYS = {
    ArrowLeft: () => goTo(place - 1),
    ArrowRight: () => goTo(place + 1),
    b: () => showBetter(!showsBetter),
    Escape: close,
  };

  // Says whether the key was the review's.
  function onKey(event) {
    const action = isOpen() && (KEYS[event.key] ?? KEYS[event.key.toLowerCase()]);
    if (!action) return false;
    event.preventDefault();
    action();
    return true;
  }

  byId("earlier").onclick = KEYS.ArrowLeft;
  byId("later").onclick = KEYS.ArrowRight;
  byId("show-played").onclick = () => showBetter(false);
  byId("show-better").onclick = () => showBetter(true);
  byId("close-review").onclick = close;
  page.onclick = ({ target }) => {
    const button = target.closest(MOVE_BUTTONS);
    if (!button) return;
    goTo(Number(button.value));
    revealMove();
  };

  return { open, close, onKey, isOpen };
})();
