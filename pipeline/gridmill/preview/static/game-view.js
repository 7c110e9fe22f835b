// Draws the word game, and shows its dialogs. It knows no rules.
const GameView = (() => {
  "use strict";

  const BONUSES = {
    T: ["triple_word", "3W"],
    D: ["double_word", "2W"],
    t: ["triple_letter", "3L"],
    d: ["double_letter", "2L"],
  };
  const { SIZE, BLANK } = GameDraft;
  const byId = (id) => document.getElementById(id);

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  const squares = Array.from({ length: SIZE * SIZE }, (_, value) => element("button", { value }));
  byId("squares").append(...squares);

  // The letters of each symbol that stands for several, in the language on show.
  let spellings = {};
  const spelt = (text) => [...text].map((symbol) => spellings[symbol] ?? symbol).join("");

  function drawTile(cell, face, value) {
    cell.className = `game-cell lettered${face in spellings ? " long" : ""}`;
    cell.textContent = spelt(face);
    cell.dataset.value = value ?? "";
    return cell;
  }

  function drawBoard(view, draft, values) {
    const last = view.history.at(-1)?.move;
    const recent = last?.kind === "play" ? last.tiles : [];
    for (const [index, cell] of squares.entries()) {
      const [row, column] = [Math.floor(index / SIZE), index % SIZE];
      const isHere = (place) => place?.[0] === row && place[1] === column;
      const tile = draft.tileAt(row, column);
      const [bonus, label] = isHere(draft.cursor)
        ? ["cursor", draft.isDown ? "↓" : "→"]
        : (BONUSES[view.board[row][column]] ?? ["", isHere([7, 7]) ? "●" : ""]);
      if (tile) {
        const [, , face, isBlank] = tile;
        drawTile(cell, face, isBlank ? null : values[face].value);
        cell.classList.toggle("drafted", draft.tiles.includes(tile));
        cell.classList.toggle("recent", recent.some(isHere));
      } else {
        Object.assign(cell, { className: `game-cell ${bonus}`, textContent: label });
      }
      cell.ariaLabel = `Row ${row + 1}, column ${column + 1} ${cell.textContent}`;
    }
  }

  function turnItem({ player, move, words, score }, level, hasDefinitions) {
    const asLink = (text) =>
      element("button", { className: "word", value: text, title: "What does it mean?" }, spelt(text));
    const made = words.flatMap(([text]) => [", ", hasDefinitions ? asLink(text) : spelt(text)]).slice(1);
    const parts = [[player === 0 ? "you" : level], made.length ? made : [move.kind], [String(score)]];
    return element("li", {}, ...parts.map((part) => element("span", {}, ...part)));
  }

  function drawMeaning({ word, headword, definitions, credit }) {
    const title = element("b", {}, headword && headword !== word ? `${word} → ${headword}` : word);
    const senses = headword ? definitions : ["A valid word, but the wordbook has no definition."];
    const source = element("small", { className: "muted" }, headword ? credit : "");
    byId("meaning").replaceChildren(title, ...senses.map((sense) => element("p", {}, sense)), source);
    byId("meaning").hidden = false;
  }

  const capitalized = (text) => text[0].toUpperCase() + text.slice(1);
  const signed = (points) => (points > 0 ? `+${points}` : String(points).replace("-", "−"));

  // Says how the game ended, and what the tiles left on each rack did to the scores.
  function drawEnding({ outcome, leftovers, scores }, values, level) {
    const names = ["You", capitalized(level)];
    const wentOut = names[leftovers.indexOf("")];
    byId("how-it-ended").textContent = wentOut
      ? `${wentOut} went out, and gained the value of the other rack.`
      : "The game ended on passes. Each player loses the value of their own rack.";
    const leftTile = (face) => drawTile(element("span", {}), face, values[face]?.value);
    const row = (name, seat) => {
      const adjustment = outcome.adjustments[seat];
      const left = element("div", { className: "leftovers" }, ...[...leftovers[seat]].map(leftTile));
      const figures = [String(scores[seat] - adjustment), signed(adjustment), String(scores[seat])];
      const cells = figures.map((figure) => element("td", {}, figure));
      return element("tr", {}, element("th", { scope: "row" }, name, left), ...cells);
    };
    byId("reckoning").replaceChildren(...names.map(row));
  }

  function draw({ view, draft, values, level, caption, tileSpellings }) {
    spellings = tileSpellings;
    const hasDefinitions = byId("turns").dataset.defined.split(" ").includes(view.language);
    byId("meaning").hidden ||= !view.history.length;
    byId("ending").hidden = !view.outcome;
    byId("rack").hidden = byId("actions").hidden = Boolean(view.outcome);
    if (view.outcome) drawEnding(view, values, level);
    byId("caption").textContent = caption;
    drawBoard(view, draft, values);
    const rackTile = (face) => {
      const cell = element("button", { value: face, ariaLabel: face === BLANK ? "Blank" : spelt(face) });
      return drawTile(cell, face === BLANK ? "" : face, values[face]?.value);
    };
    byId("rack").replaceChildren(...draft.rack.map(rackTile));
    byId("turns").replaceChildren(...view.history.map((turn) => turnItem(turn, level, hasDefinitions)).reverse());
    byId("your-score").textContent = view.scores[0];
    byId("rival-score").textContent = view.scores[1];
    byId("rival").textContent = level;
    byId("bag").textContent = view.bag_size;
  }

  // Opens a dialog. Gives its form's data, or null if the player cancels.
  function ask(id) {
    const dialog = byId(id);
    // The second half of a double click must not answer the question that the first half asked.
    dialog.onclick = (event) => {
      if (event.detail > 1 && event.target.matches("button")) event.preventDefault();
    };
    dialog.returnValue = "";
    dialog.showModal();
    return new Promise((resolve) => {
      dialog.onclose = () =>
        resolve(dialog.returnValue ? new FormData(dialog.querySelector("form")) : null);
    });
  }

  // Asks the player to choose among `faces`, with inputs of `type` "radio" or "checkbox".
  // Gives the chosen faces, or "" if cancelled.
  async function choose(question, faces, type) {
    const choice = (value) =>
      element("label", { className: "button" }, element("input", { type, name: "face", value }), spelt(value));
    byId("question").textContent = question;
    byId("choices").replaceChildren(...[...faces].map(choice));
    return (await ask("chooser"))?.getAll("face").join("") ?? "";
  }

  return { byId, draw, drawMeaning, spelt, ask, choose, say: (text) => (byId("message").textContent = text) };
})();
