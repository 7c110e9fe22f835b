// Checks the open games that an app names. Anything else must not pass for a game without an
// edition: the edition that it does need would be left out, or deleted.

const EXPECTED = "a state, a view or {language, edition}";

function described(value) {
  if (typeof value === "string") return "a string (parse JSON first)";
  if (value instanceof Promise) return "a Promise (await it first)";
  if (Array.isArray(value)) return "a list";
  if (typeof value !== "object" || value === null) return String(value);
  return `an object with {${Object.keys(value).slice(0, 8).join(", ")}}`;
}

// Gives the game's `language` and `edition`. `name` is the argument's, for the error.
export function checkedGame(game, name) {
  const { language, edition, grid, history } = game ?? {};
  // Only a whole state or view shows that it is from before there were editions.
  const isWhole = Array.isArray(grid) && Array.isArray(history);
  if (typeof language !== "string" || !(edition || isWhole)) {
    throw new TypeError(`${name}: expected ${EXPECTED}, found ${described(game)}`);
  }
  if (edition && !(typeof edition === "string" && /^[0-9a-f]{16}$/.test(edition))) {
    throw new TypeError(`${name}.edition: expected 16 hexadecimal digits, found ${JSON.stringify(edition)}`);
  }
  return { language, edition };
}

export function checkedGames(openGames) {
  if (typeof openGames === "string" || !openGames?.[Symbol.iterator]) {
    throw new TypeError(`openGames: expected a list, each ${EXPECTED}, found ${described(openGames)}`);
  }
  return Array.from(openGames, (game, index) => checkedGame(game, `openGames[${index}]`));
}
