// A server for rated games. It alone holds the state; a player gets only their own view.
// From an unpacked release: node examples/server.mjs [PORT] [LANGUAGE], then client.mjs twice.
//
// It keeps everything in memory and takes a player's name on trust. Yours adds a database, a
// login and a clock.

import { randomBytes } from "node:crypto";
import { createServer } from "node:http";
import { GridmillError } from "../native/gridmill.mjs";
import { loadEngine } from "./release.mjs";
import { reviewInBackground } from "./reviewer.mjs";

const MOST_BODY_BYTES = 4096;
const SEAT_LIFETIME_MS = 24 * 3_600_000;

const [port = "8080", language = "en"] = process.argv.slice(2);
const engine = await loadEngine(language, { full: true });

const seats = new Map(); // By token: a game, and a seat in it.
const ratings = new Map(); // By name, as are the wordbooks.
const wordbooks = new Map();
let nextGame = { names: [] };

const refusal = (status, message) => Object.assign(new Error(message), { status });

function join(body) {
  const name = body?.name;
  if (typeof name !== "string" || !/^[\p{L}\p{N}]{1,20}$/u.test(name)) {
    throw refusal(400, "a name has 1 to 20 letters or digits");
  }
  const game = nextGame;
  if (game.names.includes(name)) throw refusal(409, `${name} is already waiting for an opponent`);
  const token = randomBytes(24).toString("base64url");
  seats.set(token, { game, seat: game.names.push(name) - 1 });
  setTimeout(() => seats.delete(token), SEAT_LIFETIME_MS);
  if (game.names.length === 2) {
    // Whoever knows the seed knows the bag.
    game.state = engine.start({ language, seed: randomBytes(8).readBigUInt64BE() });
    nextGame = { names: [] };
  }
  return { token };
}

function look({ game, seat }) {
  return { view: game.state ? engine.view(game.state, seat) : null };
}

function move({ game, seat }, asked) {
  if (!game.state) throw refusal(409, "the game has no opponent yet");
  // The seat comes from the token, so nobody can move or resign for another.
  game.state = engine.applyAs(game.state, seat, asked);
  if (game.state.outcome) finish(game);
  return look({ game, seat });
}

function finish(game) {
  const { names, state } = game;
  const before = Object.fromEntries([...ratings].filter(([name]) => names.includes(name)));
  const after = engine.rate(before, [{ players: names, ranks: state.outcome.ranks }]);
  game.results = names.map((name, seat) => {
    const known = wordbooks.get(name) ?? [];
    const newWords = engine.newWords(state, seat, known);
    const [rating, wordbook] = [after[name], [...known, ...newWords]];
    ratings.set(name, rating);
    wordbooks.set(name, wordbook);
    return { rating, tier: engine.tier(rating), newWords, wordbook };
  });
}

async function result({ game, seat }) {
  // A review shows every rack, so it waits for the end.
  if (!game.results) throw refusal(409, "the game is not over");
  game.review ??= reviewInBackground(game.state, { names: game.names });
  return { ...game.results[seat], review: await game.review };
}

function seatOf(request) {
  const place = seats.get(request.headers.authorization?.replace(/^Bearer /, ""));
  if (!place) throw refusal(401, "no seat has this token");
  return place;
}

async function bodyOf(request) {
  let body = Buffer.alloc(0);
  for await (const chunk of request) {
    body = Buffer.concat([body, chunk]);
    if (body.length > MOST_BODY_BYTES) throw refusal(413, `a body has at most ${MOST_BODY_BYTES} bytes`);
  }
  try {
    return JSON.parse(body);
  } catch {
    throw refusal(400, "the body is not JSON");
  }
}

async function answer(request) {
  switch (`${request.method} ${request.url}`) {
    case "POST /join":
      return join(await bodyOf(request));
    case "GET /view":
      return look(seatOf(request));
    case "POST /move":
      return move(seatOf(request), await bodyOf(request));
    case "GET /result":
      return result(seatOf(request));
    default:
      throw refusal(404, "expected POST /join, GET /view, POST /move or GET /result");
  }
}

const server = createServer(async (request, response) => {
  const send = (status, value) =>
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(value));
  try {
    send(200, await answer(request));
  } catch (error) {
    const isBadMove = error instanceof GridmillError && error.code !== "bad_file";
    const status = isBadMove ? 400 : error.status;
    if (status) return send(status, { message: error.message, reason: error.reason });
    console.error(error);
    send(500, { message: "the server failed" });
  }
});
server.listen(Number(port), "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}`));
