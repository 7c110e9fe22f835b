// Drives the installed package against a real site. check_packages.py prepares the folders.
import assert from "node:assert/strict";
import { createHash, generateKeyPairSync, sign } from "node:crypto";
import { existsSync, readFileSync, mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, beforeEach, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { compactVerify, importSPKI, calculateJwkThumbprint, exportJWK } from "jose";
import { createEngine, folderStore, openSite, titleIn } from "gridmill";

const publicKey = readFileSync("key.pub.pem", "utf8");
const otherKey = readFileSync("other.pub.pem", "utf8");
const WORD = readFileSync("denied.txt", "utf8");

// What the server does: which of the saved channels it serves, what it has beside or in place of
// the site's files, and how it spoils a response.
let live, added, spoil, requests;
const server = createServer((request, response) => {
  requests.push(request.url);
  const path = request.url === "/channels/stable.jws" ? `${live}.jws` : `site${request.url}`;
  const body = added[request.url] ?? (existsSync(path) ? readFileSync(path) : null);
  if (body === null) response.writeHead(404).end();
  else if (!spoil?.(path, body, response)) response.end(body);
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
after(() => server.close() && server.closeAllConnections());
beforeEach(() => ([live, added, spoil, requests] = ["first", {}, null, []]));

const url = `http://127.0.0.1:${server.address().port}`;
const offline = () => Promise.reject(new Error("no network"));

async function installed(options = {}) {
  const folder = mkdtempSync("cache-");
  const open = (more) => openSite({ url, publicKey, store: folderStore(folder), ...options, ...more });
  const site = await open();
  assert.equal(site.release, null);
  await site.update();
  return { site, open, folder };
}

const payloadOf = (name) => JSON.parse(Buffer.from(readFileSync(`${name}.jws`, "utf8").split(".")[1], "base64url"));

function signed(payload, { alg = "EdDSA", key = "key.pem", tail = "" } = {}) {
  const encoded = (part) => Buffer.from(JSON.stringify(part)).toString("base64url");
  const text = `${encoded({ alg })}.${encoded(payload)}`;
  return `${text}.${sign(null, Buffer.from(text), readFileSync(key)).toString("base64url")}${tail}`;
}

// Serves the first channel with other fields, under a right signature.
function serveSigned(fields, how) {
  const token = signed({ ...payloadOf("first"), ...fields }, how);
  spoil = (path, _body, response) => path.endsWith(".jws") && response.end(token);
}

const documentAt = ({ sha256 }) => JSON.parse(readFileSync(`site/files/${sha256}.json`));

function addDocument(value) {
  const text = JSON.stringify(value);
  const sha256 = createHash("sha256").update(text).digest("hex");
  added[`/files/${sha256}.json`] = text;
  return { sha256, bytes: Buffer.byteLength(text) };
}

// Serves, as this sequence, the first release after `change` has had its files and its editions.
function serveChanged(sequence, change) {
  const first = payloadOf("first");
  const list = documentAt(first.release.files);
  change(list.files, first.release.editions);
  const release = { ...first.release, files: addDocument(list) };
  added["/channels/stable.jws"] = signed({ ...first, sequence, release });
}

function dropDutch(files, editions) {
  for (const path of Object.keys(files)) if (/\/nl[./]/.test(path)) delete files[path];
  delete editions.nl;
}

function block(files, word) {
  const edition = documentAt(files["wordgame/editions/en.json"]);
  const withheld = { denied: [], slurs: [], vulgar: [], ...edition.withheld, blocked: [word] };
  files["wordgame/editions/en.json"] = addDocument({ ...edition, withheld });
}

// Puts the second release on another channel, and gives a game from there with its best move.
async function gameFrom(channel, how) {
  added["/channels/index.json"] ??= JSON.stringify({ format: 1, channels: [channel, "stable"] });
  added[`/channels/${channel}.jws`] = signed({ ...payloadOf("second"), channel }, how);
  const engine = await (await installed({ channel, publicKey: [publicKey, otherKey] })).site.release.engine();
  const state = engine.start({ language: "en", seed: 3 });
  const move = { kind: "play", tiles: engine.plays(state, 1).plays[0].tiles };
  return { state, move, word: engine.preview(state, move.tiles).words[0][0] };
}

// Leaves the next request for such a file unanswered. Gives, once it has come, a way to answer it.
function holdBack(suffix) {
  return new Promise((arrived) => {
    spoil = (path, body, response) => {
      if (!path.endsWith(suffix)) return false;
      spoil = null;
      arrived(() => response.end(body));
      return true;
    };
  });
}

async function gameWithTheWord(site) {
  const engine = await site.release.engine();
  const state = engine.start({ language: "en", seed: 3 });
  const move = { kind: "play", tiles: engine.plays(state, 1).plays[0].tiles };
  assert.equal(engine.preview(state, move.tiles).words[0][0], WORD);
  return { state, move };
}

test("jose accepts the signature", async () => {
  const key = await importSPKI(publicKey, "EdDSA", { extractable: true });
  const { payload, protectedHeader } = await compactVerify(readFileSync("second.jws", "utf8"), key);
  assert.equal(JSON.parse(new TextDecoder().decode(payload)).sequence, 2);
  assert.equal(protectedHeader.kid, await calculateJwkThumbprint(await exportJWK(key)));
});

test("the packaged engine needs no site", async () => {
  const check = (await createEngine()).checkMarks({ rows: [[1]], columns: [[1]] }, ["#"]);
  assert.deepEqual(check, { solved: true, rows: ["finished"], columns: ["finished"] });
});

test("a game ends by its old words, offline, while a new game has the new", async () => {
  const { site, open } = await installed();
  let { state, move } = await gameWithTheWord(site);
  live = "second";
  requests = [];
  assert.equal((await site.update()).changed, true);
  assert.deepEqual(requests.filter((path) => /\.(wasm|kwg|dawg)$/.test(path)), []);

  const { release } = await open({ fetch: offline });
  const engine = await release.engine([state]);
  const fresh = engine.start({ language: "en", seed: 3 });
  assert.throws(() => engine.apply(fresh, move), { reason: "not_a_word" });
  state = engine.apply(state, move);
  while (!state.outcome) state = engine.apply(state, engine.aiMove(state, "hard", state.history.length));
  assert.notEqual(state.edition, fresh.edition);
  assert.equal((await release.daily(new Date(2027, 0, 7))).date, "2027-01-07");
  assert.equal(await release.daily("2027-01-08"), null);
  assert.equal((await release.practice()).length, 9);
});

test("a game of an earlier edition is reviewed and rated, offline", async () => {
  const { site, open } = await installed();
  const { state, move } = await gameWithTheWord(site);
  live = "second";
  await site.update();
  const engine = await (await open({ fetch: offline })).release.engine([state]);
  const [reviewed] = engine.review(engine.applyAs(state, 0, move), { coach: "nl" }).moves;
  assert.deepEqual(reviewed.unknown_words, []);
  assert.equal(engine.tier(engine.rate({}, [{ players: ["A", "B"], ranks: [1, 2] }]).A), "Advanced");
});

test("a seat that is given must be a seat", async () => {
  const engine = await (await installed()).site.release.engine();
  const state = engine.start({ language: "en", seed: 1 });
  assert.deepEqual([engine.view(state).seat, engine.view(state, 1).seat], [0, 1]);
  for (const seat of [undefined, null, NaN, Infinity, -1, 2, 0.5, "0", false]) {
    assert.throws(() => engine.view(state, seat), { code: "bad_argument", message: /seat/ });
    assert.throws(() => engine.newWords(state, seat), { code: "bad_argument", message: /seat/ });
    assert.throws(() => engine.applyAs(state, seat, { kind: "pass" }), { name: "GridmillError" });
  }
});

test("ratings may be a Map, or a whole league", async () => {
  const engine = await (await installed()).site.release.engine();
  const strong = { rating: 2000, deviation: 50, volatility: 0.06 };
  const results = [{ players: ["__proto__", "constructor"], ranks: [1, 2] }];
  const entry = ["__proto__", strong];
  const expected = engine.call("rate", { ratings: Object.fromEntries([entry]), results }).ratings;
  assert.ok(expected.__proto__.rating > 2000);
  const league = [entry, ...Array.from({ length: 70_000 }, (_, number) => [`player ${number}`, strong])];
  for (const table of [new Map(league), Object.fromEntries(league)]) {
    assert.deepEqual(engine.rate(table, results), expected);
  }
  for (const table of [Promise.resolve({}), new Set(), [entry], undefined]) {
    assert.throws(() => engine.rate(table, results), { code: "bad_argument", message: /^ratings/ });
  }
  assert.throws(() => engine.rate({}, [null]), { code: "bad_argument", message: /results/ });
});

test("a review gets its definitions in one step", async () => {
  const { release } = (await installed()).site;
  const engine = await release.engine();
  let state = engine.start({ language: "en", seed: 1 });
  while (!state.outcome) state = engine.apply(state, engine.aiMove(state, "easy", state.history.length));
  const bare = engine.review(state, { quick: true });
  const lacking = () => release.read("definitions/xx/index.json");
  assert.deepEqual(await engine.reviewWithDefinitions(state, lacking, { quick: true }), bare);
  await assert.rejects(engine.reviewWithDefinitions(state, offline, { quick: true }), /no network/);

  const review = await engine.reviewWithDefinitions(state, release.read, { quick: true });
  assert.ok(review.definitions.length > 0);
  for (const path of release.paths) if (path.startsWith("definitions/")) engine.addFile(path, await release.read(path));
  assert.deepEqual(review, engine.review(state, { quick: true }));
});

test("a language that the app did not ask for is named", async () => {
  const dutch = await (await installed({ languages: ["nl"] })).site.release.engine();
  const view = dutch.view(dutch.start({ language: "nl", seed: 1 }), 0);
  const engine = await (await installed()).site.release.engine();
  const refusal = { code: "bad_file", message: /add "nl" to the languages of openSite/ };
  assert.throws(() => engine.preview(view, []), { ...refusal, edition: view.edition });
  assert.throws(() => engine.start({ language: "nl", seed: 1 }), refusal);
  assert.throws(() => engine.start({ language: "de", seed: 1 }), /de\.pack: is missing/);
});

test("a cache that was filled only for playing starts a full engine offline", async () => {
  const { open } = await installed({ full: false });
  const engine = await (await open({ full: true, fetch: offline })).release.engine();
  assert.equal(engine.start({ language: "en", seed: 1 }).to_move, 0);
});

test("the package's engine serves a release from before the full module", async () => {
  serveChanged(1, (files) => {
    delete files["native/gridmill-full.wasm"];
    delete files["wordgame/rating.json"];
  });
  for (const full of [false, true]) {
    const engine = await (await installed({ full })).site.release.engine();
    assert.equal(engine.suggest(engine.view(engine.start({ language: "en", seed: 1 })), 2).length, 2);
  }
  assert.deepEqual(requests.filter((path) => path.endsWith(".wasm")), []);
});

test("an update that changes nothing fetches only the channel", async () => {
  const { site } = await installed();
  requests = [];
  assert.equal((await site.update()).changed, false);
  assert.deepEqual(requests, ["/channels/stable.jws"]);
});

test("a rollback brings the word back, and leaves the days", async () => {
  live = "second";
  const { site } = await installed();
  const puzzle = await site.release.daily("2027-01-06");
  const begun = (await site.release.engine()).start({ language: "en", seed: 1 });
  live = "rolled-back";
  await site.update();
  const engine = await site.release.engine([begun]);
  assert.equal(engine.checkWord("en", WORD), true);
  assert.equal(engine.checkWord("en", WORD, begun.edition), false);
  assert.deepEqual(await site.release.daily("2027-01-06"), puzzle);
});

test("an edition is dropped on request, and fetched again for a game from elsewhere", async () => {
  const { site, open } = await installed();
  const { state, move } = await gameWithTheWord(site);
  live = "second";
  await site.update();
  const offlineEngine = async () => (await open({ fetch: offline })).release.engine([state]);
  await site.keepEditionsOf([state]);
  await offlineEngine();
  await site.keepEditionsOf([]);
  await assert.rejects(offlineEngine, { code: "network" });
  (await site.release.engine([state])).apply(state, move);
  await site.update();
  await offlineEngine();
  const unknown = { ...state, edition: "0".repeat(16) };
  await assert.rejects(site.release.engine([state, unknown]), { code: "missing", edition: unknown.edition });
});

test("what is no game is refused, and costs no edition", async () => {
  const { site, open, folder } = await installed();
  const { state, move } = await gameWithTheWord(site);
  const { language, edition } = state;
  live = "second";
  await site.update();
  const engine = await site.release.engine();
  const cached = readdirSync(folder);
  const rows = [{ id: 1, state }, { id: 1, language, state }, { language }, { edition }];
  for (const game of [...rows, JSON.stringify(state), edition, Promise.resolve(state), [state], null, 7]) {
    const refusal = { name: "TypeError", message: /^(openGames\[1\]|game): expected a state, a view or/ };
    await assert.rejects(site.keepEditionsOf([{ language, edition: "0".repeat(16) }, game]), refusal);
    await assert.rejects(site.release.engine([state, game]), refusal);
    await assert.rejects(site.release.addEditionOf(game, engine), refusal);
  }
  for (const games of [state, JSON.stringify([state]), "", Promise.resolve([state]), new Map([[1, state]]), null]) {
    await assert.rejects(site.keepEditionsOf(games), /^TypeError: openGames/);
    await assert.rejects(site.release.engine(games), /^TypeError: openGames/);
  }
  await assert.rejects(site.keepEditionsOf(), /expected a list/);
  await assert.rejects(site.keepEditionsOf([{ language, edition: edition.slice(1) }]), /16 hexadecimal/);
  assert.deepEqual(readdirSync(folder), cached);

  const view = (await site.release.engine([state])).view(state);
  const fromBeforeEditions = { ...state, edition: undefined };
  for (const games of [[view], new Set([state]), [fromBeforeEditions, { language, edition }]]) {
    await site.keepEditionsOf(games);
    const { release } = await open({ fetch: offline });
    assert.equal((await release.engine(games)).apply(state, move).edition, edition);
  }
});

test("a key may come as an environment variable has it", async () => {
  const escaped = (lineBreak) => publicKey.replaceAll("\n", lineBreak);
  for (const text of [escaped("\\n"), escaped("\\r\\n"), escaped(" "), JSON.stringify(publicKey), otherKey + publicKey]) {
    assert.equal((await installed({ publicKey: text })).site.release.sequence, 1);
  }
});

test("a wrong option is named, and no key is shown", async () => {
  const privateKey = readFileSync("key.pem", "utf8");
  const otherKind = generateKeyPairSync("x25519").publicKey.export({ type: "spki", format: "pem" });
  const wrong = {
    publicKey: [undefined, [], "key.pub.pem", privateKey, otherKind, publicKey.replace("MC", "!")],
    url: [undefined, "example.com/content", "./site"],
    channel: ["", "channels/stable.jws", null],
    languages: ["nl", ["en,nl"], [undefined], null],
    store: ["./cache", folderStore, {}, Promise.resolve()],
    siteEngine: ["false"],
    minSequence: [NaN, -1, "latest"],
    maxSilenceMs: [0, NaN],
    fetch: [{}],
  };
  for (const [name, values] of Object.entries(wrong)) {
    for (const value of values) {
      const refusal = { name: "TypeError", message: new RegExp(`^${name}: expected (?!.*KEY)`) };
      await assert.rejects(openSite({ url, publicKey, [name]: value }), refusal);
    }
  }
  const misspelt = { name: "TypeError", message: /^language: no such option; .*languages/ };
  await assert.rejects(openSite({ url, publicKey, language: "nl" }), misspelt);
  assert.deepEqual(requests, []);
});

test("a wrong address or channel is missing, but a channel that was there may come back", async () => {
  await assert.rejects(installed({ channel: "stabel" }), { code: "missing", message: /404.*no channel "stabel"/ });
  await assert.rejects(installed({ url: `${url}/files` }), { code: "missing", message: /check the url/ });
  const { site } = await installed();
  spoil = (_path, _body, response) => response.writeHead(404).end();
  await assert.rejects(site.update(), { code: "network", message: /no channel "stable"/ });
  spoil = (_path, _body, response) => response.writeHead(503).end();
  await assert.rejects(installed(), { code: "network", message: /503$/ });
  spoil = (_path, _body, response) => response.destroy();
  await assert.rejects(installed(), { code: "network", message: /fetch failed: \w/ });
});

test("a wordbook is a collection of words, in any case", async () => {
  const { site } = await installed();
  const { state, move } = await gameWithTheWord(site);
  const engine = await site.release.engine();
  const played = engine.apply(state, move);
  assert.equal(engine.checkWord("en", WORD.toLowerCase()), true);
  assert.deepEqual(engine.newWords(played, 0), [WORD]);
  assert.deepEqual(engine.newWords(played, 0, new Set([WORD.toLowerCase()])), []);
  for (const wordbook of [JSON.stringify([WORD]), WORD, { [WORD]: 1 }, [{ word: WORD }], Promise.resolve([]), null]) {
    assert.throws(() => engine.newWords(played, 0, wordbook), { code: "bad_argument", message: /wordbook/ });
  }
});

test("a title is in the first language of a header", () => {
  const heart = { title: "Heart", titles: { nl: "Hart" } };
  const headers = ["nl,en;q=0.8", "nl;q=0.9", "nl-BE, en", "en,nl;q=0.8"];
  assert.deepEqual(headers.map((header) => titleIn(heart, header)), ["Hart", "Hart", "Hart", "Heart"]);
});

const SPOILERS = {
  "a changed file": ["damaged", (body, response) => response.end(Buffer.from(body).reverse())],
  "a short file": ["damaged", (body, response) => response.end(body.subarray(0, 100))],
  "a missing file": ["network", (_, response) => response.writeHead(404).end()],
  "a file that goes on past its size": ["damaged", (body, response) => response.write(Buffer.concat([body, body]))],
  "a Wi-Fi login page": ["network", (_, response) => response.end("\n<!DOCTYPE html><title>Log in</title>")],
  "a download cut short": [
    "network",
    (body, response) =>
      response.writeHead(200, { "Content-Length": body.length }).write(body.subarray(0, 100), () => response.destroy()),
  ],
};
for (const [name, [code, respond]] of Object.entries(SPOILERS)) {
  test(`${name} is refused, and the release stays`, async () => {
    const { site, open } = await installed();
    live = "second";
    spoil = (path, body, response) => path.endsWith(".pack") && (respond(body, response), true);
    await assert.rejects(site.update(), { code });
    for (const { release } of [site, await open({ fetch: offline })]) {
      assert.equal(release.sequence, 1);
      assert.equal((await release.engine()).checkWord("en", WORD), true);
    }
    spoil = null;
    await site.update();
    assert.equal(site.release.sequence, 2);
  });
}

test("a wrong key, a forged payload and another channel are refused", async () => {
  await assert.rejects(installed({ publicKey: otherKey }), { code: "signature" });
  added["/channels/beta.jws"] = readFileSync("first.jws");
  await assert.rejects(installed({ channel: "beta" }), { code: "signature" });
  await installed({ publicKey: [otherKey, publicKey] });
  const [header, , signature] = readFileSync("first.jws", "utf8").split(".");
  const payload = readFileSync("second.jws", "utf8").split(".")[1];
  for (const token of [`${header}.${payload}.${signature}`, `eyJhbGciOiJub25lIn0.${payload}.`]) {
    spoil = (_path, _body, response) => response.end(token);
    await assert.rejects(installed(), { code: "signature" });
  }
});

test("a replayed older channel is refused, also after a restart", async () => {
  live = "second";
  const { open } = await installed();
  live = "first";
  await assert.rejects((await open()).update(), { code: "replayed" });
  await assert.rejects(installed({ minSequence: 2 }), { code: "replayed" });
});

test("a right signature does not excuse another algorithm, a fourth part or a newer format", async () => {
  for (const [fields, how, code] of [
    [{}, { alg: "none" }, "signature"],
    [{}, { tail: ".more" }, "signature"],
    [{ format: 2 }, {}, "format"],
  ]) {
    serveSigned(fields, how);
    await assert.rejects(installed(), { code });
  }
});

test("a sequence number counts once, and a cache below the app's lowest is not used", async () => {
  const { site, open } = await installed();
  serveSigned({ last_day: "2027-01-02" });
  await assert.rejects(site.update(), { code: "replayed" });
  assert.equal((await open({ minSequence: 2 })).release, null);
});

test("a slow update does not undo that of another tab", async () => {
  const { site, open } = await installed();
  async function overtaken(...request) {
    const response = await fetch(...request);
    if (response.url.endsWith(".pack")) {
      live = "rolled-back";
      await site.update();
    }
    return response;
  }
  live = "second";
  await assert.rejects((await open({ fetch: overtaken })).update(), { code: "replayed" });
  assert.equal((await open()).release.sequence, 3);
});

test("a key that the app has dropped does not hold the sequence high", async () => {
  serveSigned({ sequence: 999 }, { key: "other.pem" });
  const { open } = await installed({ publicKey: [otherKey, publicKey] });
  spoil = null;
  const site = await open({ publicKey });
  assert.equal(site.release, null);
  await site.update();
  assert.equal(site.release.sequence, 1);
});

test("an update mends a cached file of the right size, and leaves the app's own files", async () => {
  const { site, folder } = await installed();
  const pack = Buffer.from(await site.release.read("dictionaries/en.pack"));
  const path = `${folder}/${createHash("sha256").update(pack).digest("hex")}`;
  writeFileSync(path, Buffer.alloc(pack.length));
  writeFileSync(`${folder}/saves.json`, "[]");
  await site.update();
  assert.ok(readFileSync(path).equals(pack));
  assert.ok(readdirSync(folder).includes("saves.json"));
});

test("a damaged cache mends itself", async () => {
  const { open, folder } = await installed();
  for (const name of readdirSync(folder)) {
    if (name !== "record.json") writeFileSync(`${folder}/${name}`, "damaged");
  }
  assert.equal((await open({ fetch: offline })).release, null);
  const site = await open();
  await site.update();
  assert.equal((await site.release.engine()).checkWord("en", WORD), true);
});

test("an open game brings its language, and one that was never cached costs no other", async () => {
  const { site, open } = await installed();
  const widened = await open({ languages: ["en", "nl"], fetch: offline });
  assert.equal((await widened.release.engine()).checkWord("en", WORD), true);

  const elsewhere = await installed({ languages: ["nl"] });
  const game = (await elsewhere.site.release.engine()).start({ language: "nl", seed: 1 });
  assert.ok((await site.release.engine([game])).aiMove(game, "easy", 1).kind);
});

test("a day that is no date is an error, and not a day without a puzzle", async () => {
  const { site } = await installed();
  for (const day of ["2027-1-5", "2027-01-03T10:00:00Z", Date.now(), new Date(NaN)]) {
    await assert.rejects(site.release.daily(day), /expected a Date or YYYY-MM-DD/);
  }
});

test("a page in place of the channel is no wrong key", async () => {
  for (const page of ["<html>Log in at wifi.example.com</html>", "Success", ""]) {
    added["/channels/stable.jws"] = page;
    await assert.rejects(installed(), { code: "network", message: /Wi-Fi login/ });
  }
  spoil = (_path, _body, response) => (response.write("<".repeat(100_000)), true);
  await assert.rejects(installed(), { code: "network", message: /Wi-Fi login/ });
});

test("silence ends an update, and the retries that waited behind it work", async () => {
  const { open } = await installed();
  const site = await open({ maxSilenceMs: 500 });
  requests = [];
  const arrived = holdBack(".jws");
  const stalled = site.update();
  await arrived;
  const retries = [site.update(), site.update(), site.update()];
  await assert.rejects(stalled, { code: "network", message: /nothing came for 0.5 s/ });
  await Promise.all(retries);
  assert.equal(requests.length, 2);
});

test("silence counts in the middle of a file, and with a fetch that takes no signal", async () => {
  const { open } = await installed();
  spoil = (_path, body, response) => (response.write(body.subarray(0, 10)), true);
  const never = () => new Promise(() => {});
  const streamless = async () => ({ ok: true, status: 200, arrayBuffer: never });
  for (const own of [undefined, (address) => fetch(address), never, streamless]) {
    const site = await open({ maxSilenceMs: 50, fetch: own });
    await assert.rejects(site.update(), { code: "network", message: /nothing came/ });
  }
});

test("a fetch without streams works", async () => {
  async function streamless(...request) {
    const response = await fetch(...request);
    return { ok: response.ok, status: response.status, arrayBuffer: () => response.arrayBuffer() };
  }
  assert.equal((await installed({ fetch: streamless, maxSilenceMs: Infinity })).site.release.sequence, 1);
});

test("a slow but steady download is not cut off", async () => {
  const { open } = await installed();
  async function trickle(body, response) {
    const step = Math.ceil(body.length / 25);
    for (let at = 0; at < body.length; at += step) await sleep(50, response.write(body.subarray(at, at + step)));
    response.end();
  }
  live = "second";
  spoil = (path, body, response) => path.endsWith(".pack") && trickle(body, response);
  assert.equal((await (await open({ maxSilenceMs: 500 })).update()).changed, true);
});

test("an update under way holds up nothing in the cache, and loses nothing to a clean-up", async () => {
  const { site: elsewhere } = await installed();
  const { state, move } = await gameWithTheWord(elsewhere);
  live = "second";
  const { site, open } = await installed();
  await site.release.engine([state]);
  serveChanged(9, (files) => (files["wordgame/ai/en.leaves.json"] = addDocument({ late: true })));
  const arrived = holdBack(Object.keys(added)[0]);
  const update = site.update();
  const answer = await arrived;
  (await site.release.engine([state])).apply(state, move);
  await site.keepEditionsOf([]);
  assert.equal(site.release.sequence, 2);
  answer();
  await update;
  const { release } = await open({ fetch: offline });
  assert.equal(release.sequence, 9);
  assert.equal((await release.engine()).checkWord("en", WORD), true);
});

test("the release tells its age, in days that have begun", async (context) => {
  const { release } = (await installed()).site;
  const now = context.mock.method(Date, "now");
  const ageAt = (time) => (now.mock.mockImplementation(() => Date.parse(time)), release.ageDays);
  assert.equal(release.published, "2027-01-01");
  const times = ["2026-06-01T00:00Z", "2027-01-01T09:59Z", "2027-01-01T10:00Z", "2027-01-31T00:00Z"];
  assert.deepEqual(times.map(ageAt), [0, 0, 1, 30]);
});

test("a language that is gone stops no other, and its open games go on", async () => {
  const { site, open } = await installed({ languages: ["en", "nl"] });
  const game = (await site.release.engine()).start({ language: "nl", seed: 1 });
  assert.deepEqual(site.release.missingLanguages, []);
  serveChanged(2, dropDutch);
  await site.update();
  const { release } = await open({ fetch: offline });
  assert.deepEqual([release.sequence, release.missingLanguages], [2, ["nl"]]);
  const engine = await release.engine([game]);
  assert.equal(engine.checkWord("en", WORD), true);
  assert.ok(engine.aiMove(game, "easy", 1).kind);
  await assert.rejects(installed({ languages: ["nl"] }), { code: "missing" });
});

test("a server on stable serves a game from beta, and then offline", async () => {
  const { state, move } = await gameFrom("beta");
  added["/channels/index.json"] = "<p>A site of 0.2 has no index, and its host may answer with a page.";
  await (await installed()).site.release.engine([state]);
  spoil = (path, _, response) => path.endsWith("index.json") && response.writeHead(404).end();
  const { site, open } = await installed();
  await site.release.engine([state]);
  await site.update();
  const engine = await (await open({ fetch: offline })).release.engine([state]);
  assert.equal(engine.apply(state, move).edition, state.edition);
  assert.deepEqual([engine.checkWord("en", WORD), engine.checkWord("en", WORD, state.edition)], [true, false]);
});

test("the index names other channels, and each needs the app's key", async () => {
  const { site } = await installed();
  added["/channels/index.json"] = JSON.stringify({ format: 1, channels: ["../x", "gone", "stable", "staff"] });
  const { state, move } = await gameFrom("staff", { key: "other.pem" });
  await assert.rejects(site.release.engine([state]), { code: "signature", message: /staff was signed with another/ });
  await gameFrom("staff");
  (await site.release.engine([state])).apply(state, move);
  assert.ok(!requests.includes("/x.jws"));
});

test("an edition is not missing while a channel cannot be read", async () => {
  const { state } = await gameFrom("beta");
  const { site } = await installed();
  const beta = { ...payloadOf("second"), channel: "beta" };
  for (const [code, token] of [
    ["signature", signed(beta, { key: "other.pem" })],
    ["format", signed({ ...beta, format: 2 })],
    ["damaged", signed({ ...beta, history: { ...beta.history, bytes: 1 } })],
    ["network", signed({ ...beta, history: { ...beta.history, sha256: "0".repeat(64) } })],
    ["missing", undefined],
  ]) {
    added["/channels/beta.jws"] = token;
    await assert.rejects(site.release.engine([state]), { code, message: new RegExp(state.edition) });
  }
});

for (const languages of [["en"], ["nl"]]) {
  test(`a word blocked on stable is refused in a game from beta, by an app in ${languages}`, async () => {
    const { state, move, word } = await gameFrom("beta");
    const { site, open } = await installed({ languages });
    (await site.release.engine([state])).apply(state, move);
    serveChanged(2, (files) => {
      block(files, word);
      files["wordgame/ai/en.leaves.json"] = addDocument(documentAt(files["wordgame/ai/en.leaves.json"]));
    });
    await site.update();
    const engine = await (await open({ fetch: offline })).release.engine([state]);
    assert.throws(() => engine.apply(state, move), { reason: "not_a_word" });
  });
}

test("a game that is newer than the cache is served before the next update", async () => {
  const { site } = await installed();
  const { state, move } = await gameFrom("beta");
  delete added["/channels/beta.jws"];
  live = "second";
  (await site.release.engine([state])).apply(state, move);
});

test("what was pruned is missing, but only if the site itself says so", async () => {
  const { site: stale } = await installed();
  const { state } = await gameWithTheWord(stale);
  const refuse = (suffix, status) => (path, _, response) => path.endsWith(suffix) && response.writeHead(status).end();
  const dutch = () => stale.release.read("dictionaries/nl.pack");
  spoil = refuse(".pack", 404);
  await assert.rejects(dutch, { code: "network" }); // It is live, so it should be there.
  [live, spoil] = ["second", null];
  const { site } = await installed();
  for (const [suffix, status, code] of [
    [".pack", 404, "missing"],
    [".pack", 403, "missing"],
    [".pack", 503, "network"],
    ["", 404, "network"],
  ]) {
    spoil = refuse(suffix, status);
    const expected = { code, message: code === "missing" ? /pruned/ : /HTTP status/ };
    await assert.rejects(site.release.engine([state]), expected);
    await assert.rejects(dutch, expected);
  }
});

test("a game from beta may be in a language that stable lacks", async () => {
  await gameFrom("beta");
  const beta = await installed({ channel: "beta", languages: ["nl"] });
  const game = (await beta.site.release.engine()).start({ language: "nl", seed: 1 });
  serveChanged(1, dropDutch);
  const { site } = await installed();
  const engine = await site.release.engine();
  await site.release.addEditionOf(game, engine);
  assert.ok(engine.aiMove(game, "easy", 1).kind);
});
