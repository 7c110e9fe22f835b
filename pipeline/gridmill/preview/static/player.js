// Shows the puzzle that the address names, with the curator's facts about it.
"use strict";

(() => {
  const byId = (id) => document.getElementById(id);
  const wantedId = () => location.hash.slice(1) || Player.data.firstId;
  const plainTitle = document.title;

  function link(element, neighbour) {
    element.hidden = !neighbour;
    if (!neighbour) return;
    element.href = `#${neighbour.id}`;
    element.title = neighbour.title;
  }

  function describe(puzzle) {
    const texts = {
      difficulty: puzzle.difficulty,
      size: `${puzzle.width} × ${puzzle.height}`,
      effort: puzzle.effort,
      style: puzzle.style,
      techniques: puzzle.techniques.join(", ").replaceAll("_", " "),
      credit: puzzle.attribution,
      "puzzle-id": puzzle.id,
      note: puzzle.note,
      veto: puzzle.veto,
    };
    for (const [id, text] of Object.entries(texts)) byId(id).textContent = text ?? "";
    byId("difficulty").className = `badge ${puzzle.difficulty}`;
    byId("copy-veto").dataset.copy = puzzle.veto;
    byId("pinned").hidden = !puzzle.pinned;
    byId("note-part").hidden = !puzzle.note;
    link(byId("previous"), puzzle.previous);
    link(byId("next"), puzzle.next);
  }

  async function show() {
    const id = wantedId();
    const puzzle = await Player.data.load(id);
    if (id !== wantedId()) return; // The address changed again during the load.
    byId("player").hidden = !puzzle;
    byId("missing").hidden = Boolean(puzzle);
    document.title = puzzle ? `${puzzle.title} · ${plainTitle}` : plainTitle;
    if (!puzzle) return;
    describe(puzzle);
    Player.controls.open(puzzle);
  }

  addEventListener("hashchange", show);
  show();
})();
