// Drives the installed package against a real site. check_packages.py prepares the folders.
import assert from "node:assert/strict";
import { createHash, sign } from "node:crypto";
import { readFileSync, mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, beforeEach, test } from "node:test";

import { compactVerify, importSPKI, calculateJwkThumbprint, exportJWK } from "jose";
import { createEngine, folderStore, openSite } from "gridmill";

const publicKey = readFileSync("key.pub.pem", "utf8");
const otherKey = readFileSync("other.pub.pem", "utf8");
const WORD = readFileSync("denied.txt", "utf8");

// What the server does: which of the saved channels it serves, and how it spoils a response.
let live, spoil, requests;
const server = createServer((request, response) => {
  requests.push(request.url);
  const path = request.url.startsWith("/channels/") ? `${live}.jws` : `site${request.url}`;
  const body = readFileSync(path);
  if (!spoil?.(path, body, response)) response.end(body);
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
after(() => server.close() && server.closeAllConnections());
beforeEach(() => ([live, spoil, requests] = ["first", null, []]));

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

// Serves the first channel with other fields, under a right signature.
function serveSigned(fields, { alg = "EdDSA", key = "key.pem", tail = "" } = {}) {
  const first = JSON.parse(Buffer.from(readFileSync("first.jws", "utf8").split(".")[1], "base64url"));
  const encoded = (part) => Buffer.from(JSON.stringify(part)).toString("base64url");
  const text = `${encoded({ alg })}.${encoded({ ...first, ...fields })}`;
  const signature = sign(null, Buffer.from(text), readFileSync(key)).toString("base64url");
  spoil = (path, _body, response) => path.endsWith(".jws") && response.end(`${text}.${signature}${tail}`);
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
  await assert.rejects(site.release.engine([unknown]), { code: "missing" });
});

const SPOILERS = {
  "a changed file": ["damaged", (body, response) => response.end(Buffer.from(body).reverse())],
  "a short file": ["damaged", (body, response) => response.end(body.subarray(0, 100))],
  "a missing file": ["network", (_, response) => response.writeHead(404).end()],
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
  await assert.rejects(installed({ channel: "beta" }), { code: "signature" });
  await installed({ publicKey: [otherKey, publicKey] });
  const [header, , signature] = readFileSync("first.jws", "utf8").split(".");
  const payload = readFileSync("second.jws", "utf8").split(".")[1];
  for (const token of [`${header}.${payload}.${signature}`, `eyJhbGciOiJub25lIn0.${payload}.`, "<html>"]) {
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
