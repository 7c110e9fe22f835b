// Shares sheets of paper among a week's puzzles, so that no clue prints too small to read.
// Lengths are in millimetres, and a scale is the millimetres that a pixel of a drawing takes.
// The sizes here agree with week.css.
//
// A panel is a puzzle, or a part of one that is too large for any sheet. Its `across` and `down`
// are the pixels of the drawing that show. A row is a list of panels, and a sheet a list of rows.
const Sheets = (() => {
  "use strict";

  // What A4 and Letter both leave under the heading.
  const [WIDTH, HEIGHT] = [186, 236];
  const GAP = 6;
  const [CAPTION_WIDTH, CAPTION_HEIGHT] = [36, 11];
  const [CREDIT_LETTERS_PER_LINE, CREDIT_LINE_HEIGHT] = [110, 4];

  // In pixels. The border is the part of a grid's outline that lies outside its cells.
  const [CELL, CLUE_TEXT, BORDER] = [24, 14, 1];

  const POINT = 25.4 / 72;
  const SMALLEST = (7.2 * POINT) / CLUE_TEXT; // A browser's rounding must not take a clue under 7 points.
  const LARGEST = 9 / CELL;
  const STEPS = 40;
  const SCALES = Array.from({ length: STEPS + 1 }, (_, step) => LARGEST - ((LARGEST - SMALLEST) * step) / STEPS);

  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  // The cells that the longest of these clues takes. An empty one is written as 0.
  const depthOf = (clues) => Math.max(1, ...clues.map((clue) => clue.length));

  // Puts the days, in order, on the fewest sheets, and then draws them as large as fits.
  function layOut(days) {
    const panels = days.flatMap(panelsOf);
    return largest(panels, pack(panels, SMALLEST).length).map((sheet) => largest(sheet.flat(), 1)[0]);
  }

  const largest = (panels, mostSheets) =>
    pack(panels, SCALES.find((scale) => pack(panels, scale).length <= mostSheets) ?? SMALLEST);

  function pack(panels, scale) {
    const sheets = [[]];
    for (const panel of panels.map((each) => scaled(each, scale))) {
      const last = sheets.at(-1).flat().at(-1);
      const longer = withPanel(sheets.at(-1), panel);
      if (last && (panel.part || last.part || heightOf(longer) > HEIGHT)) sheets.push([[panel]]);
      else sheets[sheets.length - 1] = longer;
    }
    return sheets;
  }

  function withPanel(sheet, panel) {
    const row = sheet.at(-1);
    const fits = row && sum(row.map(({ room }) => room + GAP)) + panel.room <= WIDTH;
    return fits ? sheet.with(-1, [...row, panel]) : [...sheet, [panel]];
  }

  function heightOf(sheet) {
    const rows = sheet.map((row) => Math.max(...row.map(({ height }) => height)) + GAP);
    return sum(rows) + sum(sheet.flat().map(({ day }) => creditHeight(day)));
  }

  const creditOf = ({ title, attribution }) => (attribution ? `${title}: ${attribution}` : "");

  // A credit of any length leaves room for its puzzle, and runs on to a further page.
  const creditHeight = (day) =>
    Math.min(Math.ceil(creditOf(day).length / CREDIT_LETTERS_PER_LINE) * CREDIT_LINE_HEIGHT, HEIGHT / 4);

  // What a sheet leaves for one drawing.
  const freeHeight = (day) => HEIGHT - GAP - CAPTION_HEIGHT - creditHeight(day);

  // Adds a panel's size, and the `room` across that it needs with its caption.
  function scaled(panel, wanted) {
    const { day, across, down, part } = panel;
    // Parts keep one scale, so that they join up.
    const scale = part ? SMALLEST : Math.min(wanted, WIDTH / across.length, freeHeight(day) / down.length);
    const width = across.length * scale;
    return { ...panel, width, room: Math.max(width, CAPTION_WIDTH), height: down.length * scale + CAPTION_HEIGHT };
  }

  function panelsOf(day) {
    const columns = cut(depthOf(day.rows) + day.width, WIDTH);
    const rows = cut(depthOf(day.columns) + day.height, freeHeight(day));
    const isWhole = rows.length === 1 && columns.length === 1;
    return rows.flatMap((down, y) => columns.map((across, x) => {
      const part = isWhole ? "" : `part ${x + 1} of ${columns.length} across, ${y + 1} of ${rows.length} down`;
      return { day, across, down, part };
    }));
  }

  // Cuts one side of a drawing, between cells, into the fewest even parts that fit `room`.
  function cut(cells, room) {
    const parts = Math.ceil(cells / Math.floor((room / SMALLEST - 2 * BORDER) / CELL));
    const edge = (part) => CELL * Math.floor((cells * part) / parts);
    return Array.from({ length: parts }, (_, part) =>
      ({ start: edge(part) - BORDER, length: edge(part + 1) - edge(part) + 2 * BORDER }));
  }

  return { CELL, CLUE_TEXT, creditOf, depthOf, layOut };
})();
