// Draws the word game, and shows the dialog for choosing tiles. It knows no rules.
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

  function drawTile(cell, face, value) {
    cell.className = "game-cell lettered";
    cell.textContent = face;
    cell.dataset.value = value ?? "";
    return cell;
  }

  function drawBoard(state, draft, values) {
    const last = state.history.at(-1)?.move;
    const recent = last?.kind === "play" ? last.tiles : [];
    for (const [index, cell] of squares.entries()) {
      const [row, column] = [Math.floor(index / SIZE), index % SIZE];
      const isHere = (place) => place?.[0] === row && place[1] === column;
      const tile = draft.tileAt(row, column);
      const [bonus, label] = isHere(draft.cursor)
        ? ["cursor", draft.isDown ? "↓" : "→"]
        : (BONUSES[state.board[row][column]] ?? ["", isHere([7, 7]) ? "●" : ""]);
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

  function turnItem({ player, move, words, score }, level) {
    const what = words.map(([text]) => text).join(", ") || move.kind;
    const parts = [player === 0 ? "you" : level, what, String(score)];
    return element("li", {}, ...parts.map((text) => element("span", {}, text)));
  }

  function draw({ state, draft, values, level }) {
    drawBoard(state, draft, values);
    const rackTile = (face) => {
      const cell = element("button", { value: face, ariaLabel: face === BLANK ? "Blank" : face });
      return drawTile(cell, face === BLANK ? "" : face, values[face]?.value);
    };
    byId("rack").replaceChildren(...draft.rack.map(rackTile));
    byId("turns").replaceChildren(...state.history.map((turn) => turnItem(turn, level)).reverse());
    byId("your-score").textContent = state.scores[0];
    byId("rival-score").textContent = state.scores[1];
    byId("rival").textContent = level;
    byId("bag").textContent = [...state.bag].length;
  }

  // Asks the player to choose among `faces`, with inputs of `type` "radio" or "checkbox".
  // Gives the chosen faces, or "" if cancelled.
  function choose(question, faces, type) {
    const dialog = byId("chooser");
    const choice = (value) =>
      element("label", { className: "button" }, element("input", { type, name: "face", value }), value);
    byId("question").textContent = question;
    byId("choices").replaceChildren(...[...faces].map(choice));
    dialog.returnValue = "";
    dialog.showModal();
    return new Promise((resolve) => {
      dialog.onclose = () => {
        const chosen = new FormData(dialog.querySelector("form")).getAll("face");
        resolve(dialog.returnValue ? chosen.join("") : "");
      };
    });
  }

  return { byId, draw, choose, say: (text) => (byId("message").textContent = text) };
})();
