// The tiles that the player has laid but not yet played, and where the next one goes.
// A method that may find nothing to do says whether it did something.
class GameDraft {
  static SIZE = 15;
  static CENTRE = [7, 7];
  static BLANK = "?";

  constructor(grid, rack) {
    this.grid = grid;
    this.fullRack = rack;
    this.tiles = [];
    this.cursor = grid.length ? null : GameDraft.CENTRE;
    this.isDown = false;
  }

  get rack() {
    const faces = [...this.fullRack];
    for (const [, , letter, isBlank] of this.tiles) {
      faces.splice(faces.indexOf(isBlank ? GameDraft.BLANK : letter), 1);
    }
    return faces;
  }

  tileAt(row, column) {
    return [...this.grid, ...this.tiles].find(([r, c]) => r === row && c === column);
  }

  static #isOnBoard(...places) {
    return places.every((place) => Number.isInteger(place) && place >= 0 && place < GameDraft.SIZE);
  }

  isFree(row, column) {
    return GameDraft.#isOnBoard(row, column) && !this.tileAt(row, column);
  }

  // The first empty square from this one on, in a direction, or null.
  #firstFree([row, column], down, across) {
    while (this.tileAt(row, column)) [row, column] = [row + down, column + across];
    return this.isFree(row, column) ? [row, column] : null;
  }

  // Moves the cursor to a square, and takes back a tile drafted there. A second click on the
  // same square switches between across and down.
  point(row, column) {
    const tile = this.tileAt(row, column);
    if (this.grid.includes(tile)) return false;
    this.tiles = this.tiles.filter((other) => other !== tile);
    if (this.cursor?.[0] === row && this.cursor[1] === column) this.isDown = !this.isDown;
    this.cursor = [row, column];
    return true;
  }

  // Moves the cursor to the next empty square. Without a cursor, it starts from the last tile
  // drafted, or else from the centre.
  step(down, across) {
    const [row, column] = this.cursor ?? this.tiles.at(-1) ?? GameDraft.CENTRE;
    const next = this.#firstFree([row + down, column + across], down, across);
    this.cursor = next ?? this.cursor;
    return next !== null;
  }

  // Lays a tile at the cursor, which moves on to the next empty square.
  lay(letter, isBlank = !this.rack.includes(letter)) {
    if (!this.cursor || !this.rack.includes(isBlank ? GameDraft.BLANK : letter)) return false;
    this.tiles.push([...this.cursor, letter, isBlank]);
    this.cursor = this.#firstFree(this.cursor, Number(this.isDown), Number(!this.isDown));
    return true;
  }

  // Swaps the draft for a whole play. Taking tiles back leaves the cursor facing along that play.
  replace(tiles) {
    this.tiles = tiles.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
    this.isDown = tiles.some(([row]) => row !== tiles[0][0]);
    this.cursor = null;
  }

  takeBack() {
    if (!this.tiles.length) return false;
    this.cursor = this.tiles.pop().slice(0, 2);
    return true;
  }

  recall() {
    this.tiles.splice(1);
    return this.takeBack();
  }
}
