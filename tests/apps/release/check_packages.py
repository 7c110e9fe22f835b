"""Installs the packages of `make release` as an app team would. `make release-check` runs this."""

import functools
import gzip
import hashlib
import json
import shutil
import subprocess
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gridmill import load_game
from gridmill.bundle.layout import FULL_WASM_FILE, WASM_FILE
from manual.pages import CHECKOUT, blocks, script
from published import variant, write_keys

RELEASE = CHECKOUT / "build/bundle"
TOOLS = ["jose@6.1.0", "typescript@5.9.3", "vite@7.1.12"]
MOST_GZIPPED_BYTES = {"en": 800_000, "nl": 1_100_000}
FROZEN_APP = """
import { readFileSync } from "node:fs";
import { folderStore, openSite } from "gridmill";

const [url, key, cache] = process.argv.slice(2);
const store = folderStore(cache);
const site = await openSite({ url, publicKey: readFileSync(key, "utf8"), store });
await site.update();
const daily = await site.release.daily("2027-01-09", "big");
const pack = await site.release.pack("winter");
console.log(daily.width, pack.at(-1).title, (await site.release.engine()).checkWord("en", "ZOO"));
"""
# An earlier release's scripts without their WebAssembly, so this runs the site's.
EARLIER_APP = """
import { readFileSync } from "node:fs";
import { openSite } from "./earlier/node.mjs";

const publicKey = readFileSync("key.pub.pem", "utf8");
const site = await openSite({ url: process.argv[2], publicKey });
await site.update();
const engine = await site.release.engine();
let state = engine.start({ language: "en", seed: 1 });
const { legal } = engine.preview(state, engine.plays(state).plays[0].tiles);
while (!state.outcome) state = engine.apply(state, engine.aiMove(state, "hard", 1));
const { status } = engine.hint(await site.release.daily("2027-01-01"));
console.log(legal, engine.statistics(state).records.length, status);
"""
PLAYING_APP = """async (options) => {
  const { openSite } = await import("./node_modules/gridmill/index.mjs");
  window.site = await openSite(options);
  await site.update();
  const engine = await site.release.engine();
  const start = engine.start({ language: options.languages[0], seed: 1 });
  window.state = engine.applyAs(start, 0, engine.aiMove(start, "expert", 1));
  const view = engine.view(start);
  engine.preview(view, engine.suggest(view)[0].tiles);
  return engine.call("review", { state }).message;
}"""
REVIEWING_APP = """async () => {
  const engine = await site.release.engine([state], { full: true });
  const { Ada } = engine.rate({}, [{ players: ["Ada", "Bo"], ranks: [1, 2] }]);
  return [engine.review(state).moves.length, engine.tier(Ada)];
}"""


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=300, input="")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    folder = tmp_path_factory.mktemp("app")
    (folder / "package.json").write_text('{"type": "module"}')
    run("npm", "install", "--no-audit", RELEASE / "packages/gridmill.tgz", *TOOLS, cwd=folder)
    write_keys(folder, "key", 1)
    write_keys(folder, "other", 2)
    return folder


@pytest.fixture(scope="module")
def site(app, gridmill, small_template, tmp_path_factory):
    """A release, an update that takes a word away, and a rollback, with each one's channel."""
    game = load_game(small_template / "build/bundle")
    word = "".join(tile.letter for tile in game.plays(game.view(game.start(3)))[0].play.tiles)
    (app / "denied.txt").write_text(word)
    build = functools.partial(variant, gridmill, small_template, options=["--release"])
    first = build(tmp_path_factory.mktemp("first") / "project")
    second = build(tmp_path_factory.mktemp("second") / "project", deny=word, veto="2027-01-06")
    for name, *words in [
        ("first", "publish", first, "site", "--new", "--days-ahead", 5, "--today", "2027-01-01"),
        ("second", "publish", second, "site", "--days-ahead", 5, "--today", "2027-01-02"),
        ("rolled-back", "rollback", "site", "--today", "2027-01-06"),
    ]:
        gridmill("-C", app, *words, "--key", "key.pem", "--allow=date", "--allow=begun-day")
        shutil.copy(app / "site/channels/stable.jws", app / f"{name}.jws")
    return app / "site"


@pytest.fixture(scope="module")
def address(app):
    server = ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Quiet, directory=app))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield f"http://127.0.0.1:{server.server_port}"
    server.shutdown()


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


def manuals_app(app, address):
    """The example of the package's own README, pointed at the test's site on a fixed day."""
    code = script(app / "node_modules/gridmill/README.md", "js")
    key = json.dumps((app / "key.pub.pem").read_text())
    code = code.replace("https://example.com/content", f"{address}/site")
    return code.replace("PUBLIC_KEY", key).replace("new Date()", "new Date(2027, 0, 3)")


def test_the_manuals_script_gets_the_package_from_a_site(app, site, address):
    page = CHECKOUT / "docs/reference/packages.md"
    (text,) = (block.text for block in blocks(page) if block[:2] == ("js", "get-package.mjs"))
    (app / "get-package.mjs").write_text(text)
    with pytest.raises(AssertionError, match="Wrong signature"):
        run("node", "get-package.mjs", f"{address}/site", "other.pub.pem", cwd=app)
    run("node", "get-package.mjs", f"{address}/site", "key.pub.pem", cwd=app)
    assert "package/index.mjs" in run("tar", "-tf", "gridmill.tgz", cwd=app)


@pytest.mark.parametrize("frozen", "23")
def test_the_package_opens_a_site_of_an_earlier_release(app, address, frozen):
    shutil.unpack_archive(CHECKOUT / f"tests/frozen/{frozen}/site.zip", app / f"frozen{frozen}")
    (app / "frozen.mjs").write_text(FROZEN_APP)
    site, cache = f"{address}/frozen{frozen}", f"frozen{frozen}-cache"
    shown = run("node", "frozen.mjs", site, "other.pub.pem", cache, cwd=app)
    assert shown.split() == ["15", "Arrow", "true"]


def own_site(app, name, gridmill, project):
    """A new site with the options that sign it, and a function that releases the project there."""
    signed = app / name, "--key", app / "key.pem", "--today", "2026-12-22", "--allow", "date"

    def publish():
        gridmill("-C", project, "build", "--release")
        gridmill("-C", project, "publish", project / "build/bundle.zip", *signed, "--new")

    return signed, publish


def test_a_word_is_blocked_in_the_middle_of_a_game_and_outlives_a_rollback(
    app, address, gridmill, small_project
):
    project, name = small_project, "blocking"
    signed, publish = own_site(app, name, gridmill, project)

    publish()
    shutil.copy(Path(__file__).with_name("blocked.mjs"), app)
    command = "node", "blocked.mjs", f"{address}/{name}", f"{name}-cache"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=app, text=True, **pipes) as player:

        def after_an_update():
            print(file=player.stdin, flush=True)
            return json.loads(player.stdout.readline())

        game = json.loads(player.stdout.readline())
        assert after_an_update()["refusal"] is None
        blocked = {game["onBoard"][0], game["next"]}
        lines = "".join(f"{word}  # for a test\n" for word in blocked)
        (project / "sources/curation/en.blocked.txt").write_text(lines)
        publish()
        seen = [after_an_update()]
        assert "still blocked" in gridmill("rollback", *signed).stderr
        seen.append(after_an_update())
    for each in seen:
        assert (each["refusal"], each["inNewGames"]) == ("not_a_word", False)
        assert each["onBoard"] == game["onBoard"]
        assert each["madeLater"] and blocked.isdisjoint(each["madeLater"])


def test_a_word_stays_blocked_in_a_language_that_a_rollback_took(
    app, address, gridmill, small_project
):
    project, name = small_project, "losing"
    signed, publish = own_site(app, name, gridmill, project)

    def play(*words):
        return json.loads(run("node", "lost.mjs", f"{address}/{name}", *words, cwd=app))

    shutil.copy(Path(__file__).with_name("lost_language.mjs"), app / "lost.mjs")
    dutch = [*project.glob("configs/*/nl.yaml")]
    for path in dutch:
        path.rename(path.with_suffix(".later"))
    publish()
    for path in dutch:
        path.with_suffix(".later").rename(path)
    english = json.loads((project / "build/bundle/manifest.json").read_text())["content_version"]
    publish()
    words = play("start")
    lines = "".join(f"{word}  # for a test\n" for word in words)
    (project / "sources/curation/nl.blocked.txt").write_text(lines)
    publish()
    gridmill("rollback", *signed, "--to", english[:8], "--allow", "language-lost")
    for device in "cached", "fresh":
        seen = play(device)
        assert seen["refusal"] == "not_a_word"
        assert seen["made"] and {*words}.isdisjoint(seen["made"])


def test_the_updater(app, site):
    shutil.copy(Path(__file__).with_name("updater.test.mjs"), app)
    assert "# fail 0" in run("node", "--test", "--test-reporter=tap", "updater.test.mjs", cwd=app)


@pytest.mark.parametrize("resolution", [("nodenext", "nodenext"), ("esnext", "bundler")])
def test_the_manuals_example_fits_the_types(app, resolution):
    (app / "typed.mts").write_text(manuals_app(app, ""))
    modules = "--module", resolution[0], "--moduleResolution", resolution[1]
    run("npx", "tsc", "--strict", "--noEmit", "--target", "es2022", *modules, "typed.mts", cwd=app)


def test_the_manuals_example_runs_in_node(app, site, address):
    (app / "app.mjs").write_text(manuals_app(app, address))
    assert "2027-01-03" in run("node", "app.mjs", cwd=app)


@pytest.mark.parametrize("page_name", ["plain.html", "dist/index.html"])
def test_the_manuals_example_runs_in_a_browser_and_then_offline(
    app, site, address, browser, page_name
):
    show = "console.log = (...parts) => document.body.append(JSON.stringify(parts));\n"
    (app / "page.js").write_text(show + manuals_app(app, address))
    body = '<body><script type="module" src="./page.js"></script>'
    imports = json.dumps({"imports": {"gridmill": "./node_modules/gridmill/index.mjs"}})
    (app / "plain.html").write_text(f'<script type="importmap">{imports}</script>{body}')
    if page_name.startswith("dist"):
        (app / "index.html").write_text(body)
        run("npx", "vite", "build", "--base", "./", cwd=app)
    with browser.new_context() as context:
        page = context.new_page()
        for _ in ("online", "offline"):
            page.goto(f"{address}/{page_name}")
            expect(page.locator("body")).to_contain_text("2027-01-03")
            expect(page.locator("body")).to_contain_text('"kind":')
            page.route("**/site/**", lambda route: route.abort())


@pytest.fixture(scope="module")
def real_site(app, gridmill, address):
    """The address of a site with the whole release."""
    sample = "--new", "--today", "2027-01-01", "--allow", "date", "--allow", "predictable"
    gridmill("-C", app, "publish", RELEASE, "real", "--key", "key.pem", *sample)
    return f"{address}/real"


@pytest.mark.parametrize("language", MOST_GZIPPED_BYTES)
def test_playing_takes_a_small_download_and_a_review_comes_on_request(
    app, address, real_site, browser, language
):
    key = (app / "key.pub.pem").read_text()
    options = {"url": real_site, "publicKey": key, "languages": [language], "puzzles": False}
    (app / "empty.html").write_text("<body>")
    fetched = []
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{address}/empty.html")
        page.on("request", lambda request: fetched.append(request.url.removeprefix(f"{address}/")))

        def downloaded():
            paths = (path for path in fetched if path.startswith(("real/", "node_modules/")))
            return sum(len(gzip.compress((app / path).read_bytes())) for path in paths)

        refusal = page.evaluate(PLAYING_APP, options)
        for_playing = downloaded()
        assert page.evaluate(REVIEWING_APP) == [1, "Advanced"]
    print(f"{language}: {for_playing:,} bytes gzipped to play, {downloaded():,} with reviews")
    assert not any(path.endswith(".wasm") for path in fetched if not path.startswith("real/"))
    assert "gridmill-full.wasm" in refusal
    assert for_playing <= MOST_GZIPPED_BYTES[language]


@pytest.mark.parametrize("frozen", "23")
def test_the_package_of_an_earlier_release_plays_on_this_site(app, real_site, frozen):
    shutil.rmtree(app / "earlier", ignore_errors=True)
    shutil.unpack_archive(CHECKOUT / f"tests/frozen/{frozen}/npm-scripts.zip", app / "earlier")
    (app / "earlier.mjs").write_text(EARLIER_APP)
    assert run("node", "earlier.mjs", real_site, cwd=app).split() == ["true", "2", "step"]


def test_the_list_of_parts_has_the_true_hashes_and_licences():
    parts = {
        part["name"]: part for part in json.loads((RELEASE / "bom.json").read_text())["components"]
    }
    for name in (WASM_FILE, FULL_WASM_FILE, "packages/gridmill.tgz", "dictionaries/nl.pack"):
        digest = hashlib.sha256((RELEASE / name).read_bytes()).hexdigest()
        assert parts[name]["hashes"] == [{"alg": "SHA-256", "content": digest}]
    assert [name for name, part in parts.items() if not part.get("licenses")] == []
    assert "Collins" in json.dumps(parts["dictionaries/en.pack"]["licenses"])
