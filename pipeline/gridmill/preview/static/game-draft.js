// The tiles that the player has laid but not yet played, and where the next one goes.
class GameDraft {
  static SIZE = 15;
  static BLANK = "?";

  constructor(grid, rack) {
    this.grid = grid;
    this.fullRack = rack;
    this.tiles = [];
    this.cursor = grid.length ? null : [7, 7];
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

  // Moves the cursor to a square, and takes back a tile drafted there. A second click on the
  // same square switches between across and down.
  point(row, column) {
    const tile = this.tileAt(row, column);
    if (this.grid.includes(tile)) return;
    this.tiles = this.tiles.filter((other) => other !== tile);
    if (this.cursor?.[0] === row && this.cursor[1] === column) this.isDown = !this.isDown;
    this.cursor = [row, column];
  }

  // Lays a tile at the cursor, which moves on to the next empty square.
  lay(letter, isBlank = !this.rack.includes(letter)) {
    if (!this.cursor || (isBlank && !this.rack.includes(GameDraft.BLANK))) return;
    let [row, column] = this.cursor;
    this.tiles.push([row, column, letter, isBlank]);
    while (this.tileAt(row, column)) {
      if (this.isDown) row += 1;
      else column += 1;
    }
    this.cursor = Math.max(row, column) < GameDraft.SIZE ? [row, column] : null;
  }

  // Swaps the draft for a whole play. Taking tiles back leaves the cursor facing along that play.
  replace(tiles) {
    this.tiles = tiles.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
    this.isDown = tiles.some(([row]) => row !== tiles[0][0]);
    this.cursor = null;
  }

  takeBack() {
    if (this.tiles.length) this.cursor = this.tiles.pop().slice(0, 2);
  }

  recall() {
    while (this.tiles.length) this.takeBack();
  }
}
