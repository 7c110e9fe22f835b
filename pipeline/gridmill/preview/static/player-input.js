// Turns mouse, touch and keys into marks.
// `controls` has the game, says if it is locked, and redraws.
"use strict";
window.Player ??= {};

Player.input = (() => {
  const { OPEN, FILLED, CROSSED, FORWARD, BACKWARD } = Player.rules;
  const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const MARK_KEYS = { f: FILLED, x: CROSSED, backspace: OPEN, delete: OPEN };
  const [LEFT_BUTTON, RIGHT_BUTTON] = [0, 2];

  const refuse = () => Site.toast("This is the solution. Choose Play to mark cells.");

  function listenToPointer(board, controls) {
    const { table } = board;
    let drag = null;

    // Marks the cells up to `cell`. A drag's first step decides if it keeps to a row or a column.
    function dragTo(cell) {
      const [from, to] = [drag.from, board.positionOf(cell)];
      const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
      if (across || down) drag.axis ??= across >= down ? "x" : "y";
      const axis = drag.axis ?? "x";
      const at = (place) => board.cellAt({ ...from, [axis]: place });
      if (at(to[axis]) === drag.last) return;
      drag.last = at(to[axis]);
      const [low, high] = [from[axis], to[axis]].sort((a, b) => a - b);
      for (let place = low; place <= high; place++) drag.put(at(place), drag.mark);
      board.focus(drag.last, { preventScroll: true, focusVisible: false });
      controls.changed();
    }

    table.addEventListener("pointerdown", (event) => {
      const { target, button, pointerId } = event;
      const isPanning = event.pointerType === "touch" && table.closest(".panning");
      if (!target.dataset.cell || !event.isPrimary || isPanning) return;
      if (controls.isLocked()) return refuse();
      if (button !== LEFT_BUTTON && button !== RIGHT_BUTTON) return;
      const cell = Number(target.dataset.cell);
      // On a Mac, a click with Control held is a right click.
      const cycle = button === RIGHT_BUTTON || event.ctrlKey ? BACKWARD : FORWARD;
      const mark = cycle[controls.game.marks[cell]];
      drag = { pointerId, mark, from: board.positionOf(cell), put: controls.game.beginMove() };
      table.setPointerCapture(pointerId);
      dragTo(cell);
    });
    table.addEventListener("pointermove", (event) => {
      if (event.pointerId === drag?.pointerId) dragTo(board.cellUnder(event));
      else if (event.target.dataset.cell) board.light(Number(event.target.dataset.cell));
    });
    table.addEventListener("lostpointercapture", () => (drag = null));
    table.addEventListener("pointerleave", () => {
      board.light(table.contains(document.activeElement) ? board.cursor : null);
    });
    table.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  // Whether the key means something to the control that has the focus.
  function isTaken({ target, key }) {
    if (target.matches("select, [type=range]")) return true;
    return key === " " && target.matches("button, input");
  }

  // Handles a key that was pressed anywhere on the page.
  function onKey(event, board, controls) {
    if (event.ctrlKey || event.metaKey || event.altKey || isTaken(event)) return;
    const { game } = controls;
    const arrow = ARROWS[event.key];
    const mark =
      event.key === " " ? FORWARD[game.marks[board.cursor]] : MARK_KEYS[event.key.toLowerCase()];
    if (!arrow && !mark) return;
    if (controls.isLocked() && mark) return refuse();
    if (controls.isLocked() && !board.table.contains(event.target)) return;
    event.preventDefault();
    const { x, y } = board.positionOf(board.cursor);
    const [across, down] = arrow ?? [0, 0];
    board.focus(board.cellAt({ x: x + across, y: y + down }), { focusVisible: true });
    if (!mark) return;
    game.beginMove()(board.cursor, mark);
    controls.changed();
  }

  return { listenToPointer, onKey, refuse };
})();
