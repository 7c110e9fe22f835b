// Draws the word game, and shows its dialogs. It knows no rules.
const GameView = (() => {
  "use strict";

  const BONUSES = {
    T: ["triple_word", "3W"],
    D: ["double_word", "2W"],
    t: ["triple_letter", "3L"],
    d: ["double_letter", "2L"],
  };
  const FLASH_MILLISECONDS = 350;
  const { SIZE, BLANK, CENTRE } = GameDraft;
  const byId = (id) => document.getElementById(id);

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  const points = (score) => `${score} ${score === 1 ? "point" : "points"}`;
  const columnName = (column) => String.fromCharCode("A".charCodeAt(0) + column);
  const squareName = ([row, column]) => `${columnName(column)}${row + 1}`;

  // Arrows lead over the squares, so Tab passes them by.
  const squares = Array.from({ length: SIZE * SIZE }, (_, value) => element("button", { value, tabIndex: -1 }));
  byId("squares").append(...squares);
  const axis = (name) => Array.from({ length: SIZE }, (_, place) => element("span", {}, name(place)));
  byId("column-names").append(...axis(columnName));
  byId("row-names").append(...axis((row) => row + 1));

  // The letters of each symbol that stands for several, in the language on show.
  let spellings = {};
  const spelt = (text) => [...text].map((symbol) => spellings[symbol] ?? symbol).join("");

  function drawTile(cell, face, value) {
    cell.className = `game-cell lettered${face in spellings ? " long" : ""}`;
    cell.textContent = spelt(face);
    cell.dataset.value = value ?? "";
    return cell;
  }

  // The tiles `laid` get the class `style`. Those on the squares of `recent` get a ring.
  function drawBoard({ view, values }, { lying, laid, style, recent = [], cursor, isDown }) {
    for (const [index, cell] of squares.entries()) {
      const [row, column] = [Math.floor(index / SIZE), index % SIZE];
      const isHere = (place) => place?.[0] === row && place[1] === column;
      const tile = laid.find(isHere) ?? lying.find(isHere);
      const [bonus, label] = isHere(cursor)
        ? ["cursor", isDown ? "↓" : "→"]
        : (BONUSES[view.board[row][column]] ?? ["", isHere(CENTRE) ? "●" : ""]);
      if (tile) {
        const [, , face, isBlank] = tile;
        drawTile(cell, face, isBlank ? null : values[face].value);
        cell.classList.toggle(style, laid.includes(tile));
        cell.classList.toggle("recent", recent.some(isHere));
      } else {
        Object.assign(cell, { className: `game-cell ${bonus}`, textContent: label });
      }
      cell.ariaLabel = `${squareName([row, column])} ${cell.textContent}`;
    }
  }

  // Words with commas between them. Each leads to its meaning, if the language has definitions.
  function wordList(words, language) {
    const hasDefinitions = byId("meaning").dataset.defined.split(" ").includes(language);
    const asLink = (text) =>
      element("button", { className: "word", value: text, title: "What does it mean?" }, spelt(text));
    return words.flatMap((text) => [", ", hasDefinitions ? asLink(text) : spelt(text)]).slice(1);
  }

  function turnItem({ player, move, words, score }, { names, view }) {
    const made = wordList(words.map(([text]) => text), view.language);
    const parts = [[names[player]], made.length ? made : [move.kind], [String(score)]];
    return element("li", {}, ...parts.map((part) => element("span", {}, ...part)));
  }

  function drawWordbook({ newWords, wordbook, view }) {
    const none = ["None in this game."];
    byId("new-words").replaceChildren(...(newWords.length ? wordList(newWords, view.language) : none));
    byId("wordbook-size").textContent = wordbook.length;
    byId("all-words").replaceChildren(...wordList(wordbook.toSorted(), view.language));
    byId("wordbook").hidden = false;
  }

  function drawMeaning({ word, headword, definitions, credit }) {
    const title = element("b", {}, headword && headword !== word ? `${word} → ${headword}` : word);
    const senses = headword ? definitions : ["A valid word, but the dictionary has no definition."];
    const source = element("small", { className: "muted" }, headword ? credit : "");
    byId("senses").replaceChildren(title, ...senses.map((sense) => element("p", {}, sense)), source);
    byId("meaning").hidden = false;
    byId("meaning").scrollIntoView({ block: "nearest" });
  }

  const signed = (points) => (points > 0 ? `+${points}` : String(points).replace("-", "−"));

  // Says how the game ended, and what the tiles left on each rack did to the scores.
  function drawEnding({ view: { outcome, leftovers, scores }, values, names }) {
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

  function draw(game) {
    const { view, draft, values, names } = game;
    spellings = game.tileSpellings;
    byId("ending").hidden = !view.outcome;
    byId("wordbook").hidden ||= !view.outcome;
    byId("rack").hidden = byId("actions").hidden = Boolean(view.outcome);
    if (view.outcome) drawEnding(game);
    byId("caption").textContent = game.caption;
    const last = view.history.at(-1)?.move;
    drawBoard(game, {
      lying: view.grid,
      laid: draft.tiles,
      style: "drafted",
      recent: last?.kind === "play" ? last.tiles : [],
      cursor: game.isYourTurn ? draft.cursor : null,
      isDown: draft.isDown,
    });
    const rackTile = (face) => {
      const cell = element("button", { value: face, ariaLabel: face === BLANK ? "Blank" : spelt(face) });
      return drawTile(cell, face === BLANK ? "" : face, values[face]?.value);
    };
    byId("rack").replaceChildren(...draft.rack.map(rackTile));
    byId("turns").replaceChildren(...view.history.map((turn) => turnItem(turn, game)).reverse());
    byId("your-score").textContent = view.scores[0];
    byId("rival-score").textContent = view.scores[1];
    byId("rival").textContent = names[1];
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
  // Gives the chosen faces, or undefined if cancelled.
  async function choose(question, faces, type) {
    const choice = (value) =>
      element("label", { className: "button" }, element("input", { type, name: "face", value }), spelt(value));
    byId("question").textContent = question;
    byId("choices").replaceChildren(...[...faces].map(choice));
    return (await ask("chooser"))?.getAll("face").join("");
  }

  function say(text) {
    byId("message").classList.remove("refusal");
    byId("message").textContent = text;
  }

  // Says why a click or key did nothing. It flashes, since the same words may stand there already.
  function refuse(reason) {
    say(reason);
    byId("message").classList.add("refusal");
    byId("message").animate({ opacity: [0.2, 1] }, FLASH_MILLISECONDS);
  }

  return {
    byId, element, points, spelt, squareName,
    draw, drawBoard, drawMeaning, drawWordbook,
    ask, choose, say, refuse,
  };
})();
