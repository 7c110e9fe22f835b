// Sizes the cells to the window. A grid too large for that scrolls, and gets zoom buttons.
"use strict";
window.Player ??= {};

Player.zoom = (() => {
  const [SMALLEST, LEGIBLE, COMFORTABLE, LARGEST] = [10, 16, 24, 60]; // Pixels a cell.
  const ZOOM_STEP = 4;
  const frame = document.getElementById("frame");
  const tools = document.getElementById("zoom");
  const pan = document.getElementById("pan");
  let size = LARGEST;

  function resize(pixels) {
    size = Math.max(SMALLEST, Math.min(pixels, LARGEST));
    frame.style.setProperty("--cell", `${size}px`);
  }

  // Clues stay in view while the grid scrolls, unless they would hide most of it.
  function pinClues() {
    const { offsetWidth, offsetHeight } = frame.querySelector(".corner");
    frame.classList.toggle("pinned-rows", offsetWidth < frame.clientWidth * 0.4);
    frame.classList.toggle("pinned-columns", offsetHeight < frame.clientHeight * 0.4);
    frame.style.scrollPadding = `min(${offsetHeight}px, 40%) 0 0 min(${offsetWidth}px, 40%)`;
  }

  function shrinkToFit(table) {
    const tallest = parseFloat(getComputedStyle(frame).maxHeight);
    const excess = () =>
      Math.max(table.offsetWidth / frame.offsetWidth, table.offsetHeight / tallest);
    resize(LARGEST);
    while (size > LEGIBLE && excess() > 1) resize(Math.max(LEGIBLE, Math.floor(size / excess())));
  }

  function fit() {
    const table = frame.querySelector("table");
    if (!table) return;
    frame.classList.remove("large");
    shrinkToFit(table);
    tools.hidden = size >= COMFORTABLE;
    if (!tools.hidden) {
      frame.classList.add("large");
      shrinkToFit(table);
    }
    setPanning(false);
    pinClues();
  }

  function setPanning(on) {
    pan.setAttribute("aria-pressed", on);
    frame.classList.toggle("panning", on);
  }

  function zoomBy(pixels) {
    resize(size + pixels);
    pinClues();
  }

  document.getElementById("zoom-in").onclick = () => zoomBy(ZOOM_STEP);
  document.getElementById("zoom-out").onclick = () => zoomBy(-ZOOM_STEP);
  pan.onclick = () => setPanning(!frame.classList.contains("panning"));

  // Only a new width counts: a phone's window changes height whenever its address bar slides away.
  let lastWidth = innerWidth;
  addEventListener("resize", () => {
    if (innerWidth !== lastWidth) fit();
    lastWidth = innerWidth;
  });

  return { fit };
})();
