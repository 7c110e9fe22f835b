// The controls around one puzzle: hints, undo and redo, options and the step-through.
"use strict";
window.Player ??= {};

Player.controls = (() => {
  const { rules, hints, input } = Player;
  const byId = (id) => document.getElementById(id);
  const [slider, language, autoCross] = ["step", "language", "auto-cross"].map(byId);
  const games = new Map(); // By puzzle, so that marks are kept while another one is open.
  let game = null;
  let board = null;
  let hint = null;
  let isStepping = false;

  const forInput = () => ({ game, changed, isLocked: () => isStepping });

  function open(puzzle) {
    if (!games.has(puzzle.id)) games.set(puzzle.id, new Player.Game(puzzle));
    game = games.get(puzzle.id);
    board = new Player.Board(game.puzzle);
    input.listenToPointer(board, forInput());
    byId("frame").replaceChildren(board.table);
    slider.max = puzzle.steps.length;
    setStepping(false);
    Player.zoom.fit();
  }

  function shownMarks() {
    return autoCross.checked ? rules.withFinishedLinesCrossed(game.puzzle, game.marks) : game.marks;
  }

  function changed() {
    game.store();
    const isSolved = rules.isSolved(game.puzzle, game.marks);
    if (hint) hint = isSolved ? null : hint.after(game.marks, shownMarks());
    draw();
  }

  function say(text, lang = "en") {
    const message = byId("message");
    if (message.textContent !== text) Object.assign(message, { textContent: text, lang });
  }

  // Switches a button on or off. Unlike `disabled`, this leaves the keyboard's focus on the button.
  function enable(id, on) {
    byId(id).ariaDisabled = on ? null : "true";
  }

  function draw() {
    const isSolved = !isStepping && rules.isSolved(game.puzzle, game.marks);
    byId("player").dataset.state = isStepping ? "walking" : isSolved ? "solved" : "playing";
    drawHeading(isSolved ? pictureTitle(game.puzzle, language.value) : "");
    if (isStepping) drawStep();
    else drawGame(isSolved);
  }

  // The title in a language, else in its base language (nl for nl-be), else the one for all.
  function pictureTitle({ picture_titles: titles = {} }, code) {
    while (code && !titles[code]) code = code.replace(/-?[^-]*$/, "");
    return titles[code];
  }

  function drawHeading(revealed) {
    const place = game.puzzle.title;
    Object.assign(byId("title"), { textContent: revealed || place, lang: revealed ? language.value : "en" });
    byId("solved-place").textContent = revealed ? place : "";
  }

  function drawGame(isSolved) {
    board.draw({ marks: game.marks, shown: shownMarks(), hint });
    if (hint) say(hint.explain(language.value), language.value);
    else if (isSolved) say("Solved. The filled cells match every clue.");
    else say("Fill the cells so that each row and column has the blocks of its clue, in order.");
    enable("hint", !isSolved);
    enable("apply", hint?.cells.length);
    enable("undo", game.canUndo);
    enable("redo", game.canRedo);
    enable("reset", !game.isBlank);
  }

  function drawStep() {
    const { steps } = game.puzzle;
    const count = slider.valueAsNumber;
    const marks = hints.marksAfter(game.puzzle, count);
    const step = steps[count - 1];
    board.draw({ marks, shown: marks, hint: step });
    if (step) say(step.explain(language.value), language.value);
    else say("The blank grid. Each step uses the simplest technique that proves a cell.");
    byId("step-count").textContent = `Step ${count} of ${steps.length}`;
    enable("step-back", count > 0);
    enable("step-on", count < steps.length);
  }

  // Scrolls a cell into view. On a phone, the message and its buttons cover the window's foot.
  function reveal(cell) {
    const coach = byId("coach");
    const covered = getComputedStyle(coach).position === "sticky" ? coach.offsetHeight : 0;
    document.documentElement.style.scrollPaddingBottom = `${covered + 12}px`;
    if (covered) byId("frame").scrollIntoView({ block: "nearest" });
    board.reveal(cell);
  }

  function showHint() {
    hint = hints.next(game.puzzle, game.marks, shownMarks());
    draw();
    if (!hint.cells.length) return;
    board.pointAt(hint.cells[0]);
    if (board.table.contains(document.activeElement)) board.focus(hint.cells[0]);
    reveal(hint.cells[0]);
  }

  function applyHint() {
    const put = game.beginMove();
    for (const cell of hint.cells) put(cell, game.puzzle.solution[cell]);
    changed();
  }

  function goToStep(count) {
    slider.value = count;
    draw();
    const step = game.puzzle.steps[slider.valueAsNumber - 1];
    if (step) reveal(step.cells[0]);
  }

  function setStepping(on) {
    isStepping = on;
    hint = null;
    slider.value = 1;
    byId("mode-play").setAttribute("aria-pressed", !on);
    byId("mode-solution").setAttribute("aria-pressed", on);
    byId("play-tools").hidden = on;
    byId("step-tools").hidden = !on;
    board.table.setAttribute("aria-readonly", on);
    draw();
  }

  // Keeps an option between visits.
  // Some browsers deny storage to a page opened from a file; the option then lasts one visit.
  function remember(control, property) {
    const key = `gridmill.player.${control.id}`;
    try {
      control[property] = JSON.parse(localStorage.getItem(key)) ?? control[property];
    } catch {}
    control.addEventListener("change", () => {
      try {
        localStorage.setItem(key, JSON.stringify(control[property]));
      } catch {}
    });
  }

  const ACTIONS = {
    hint: showHint,
    apply: applyHint,
    undo() {
      game.undo();
      changed();
    },
    redo() {
      game.redo();
      changed();
    },
    reset() {
      hint = null;
      game.reset();
      changed();
    },
    "mode-play": () => setStepping(false),
    "mode-solution": () => setStepping(true),
    "step-back": () => goToStep(slider.valueAsNumber - 1),
    "step-on": () => goToStep(slider.valueAsNumber + 1),
  };
  const WHY_NOT = {
    hint: "The puzzle is solved.",
    apply: "Ask for a hint first.",
    undo: "There is nothing to undo.",
    redo: "There is nothing to redo.",
    reset: "The grid is blank already.",
    "step-back": "This is the blank grid.",
    "step-on": "This is the last step.",
  };
  for (const [id, act] of Object.entries(ACTIONS)) {
    byId(id).onclick = ({ detail: mouseClicks }) => {
      if (byId(id).ariaDisabled) Site.toast(WHY_NOT[id]);
      else act();
      // Space would repeat a button that kept the focus, where the player means to mark a cell.
      if (mouseClicks && !isStepping) byId(id).blur();
    };
  }
  slider.oninput = () => goToStep(slider.valueAsNumber);
  language.onchange = draw;
  autoCross.onchange = changed;
  remember(language, "value");
  language.value ||= "en"; // The stored language may be one that this project lacks.
  remember(autoCross, "checked");

  // The id of the button that a key stands for, if any.
  function shortcut({ key, ctrlKey, metaKey, shiftKey, altKey }) {
    if (altKey) return undefined;
    const ids = ctrlKey || metaKey ? { z: shiftKey ? "redo" : "undo", y: "redo" } : { h: "hint" };
    return ids[key.toLowerCase()];
  }

  document.addEventListener("keydown", (event) => {
    if (byId("player").hidden) return;
    const id = shortcut(event);
    if (id) {
      event.preventDefault();
      if (isStepping) input.refuse();
      else byId(id).click();
    } else {
      input.onKey(event, board, forInput());
    }
  });

  return { open };
})();
