"""Uses the archive of `make release` as an app team would. `make release-check` runs this."""

import json
import re
import shutil
import subprocess
import sys
import zipfile

import pytest
from playwright.sync_api import expect

from apps.release.same_games import play_both
from manual.pages import Terminal, blocks, script
from preview.conftest import browser, new_page, page  # noqa: F401

MOST_BYTES = 400_000


@pytest.fixture(scope="module")
def release(checkout, tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    with zipfile.ZipFile(checkout / "build" / "bundle.zip") as archive:
        archive.extractall(folder)
    return folder


def run(*command, status=0):
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, input="")
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout + done.stderr


def test_the_module_is_small_and_names_no_folder(release, checkout):
    module = (release / "native/gridmill.wasm").read_bytes()
    assert len(module) < MOST_BYTES
    assert bytes(checkout) not in module


def test_webassembly_passes_the_vectors(release):
    assert re.match(r"(\d+) of \1 vectors pass", run("node", release / "native/conformance.mjs"))


def test_a_wrong_vector_fails(release, tmp_path):
    copy = shutil.copytree(release, tmp_path / "copy", ignore=shutil.ignore_patterns("conformance"))
    (copy / "conformance").mkdir()
    vector = {"call": "board", "request": {"seed": 1}, "response": {"rows": []}}
    (copy / "conformance/wrong.jsonl").write_text(json.dumps(vector))
    output = run("node", copy / "native/conformance.mjs", status=1)
    assert "wrong.jsonl:1: board differs in rows" in output


@pytest.mark.parametrize("language", ["en", "nl"])
def test_the_node_example_plays_a_game(release, language):
    output = run("node", release / "examples/play.mjs", language)
    assert re.search(r"Final score: you \d{3}, medium \d{3}", output)


def test_the_node_example_explains_a_bad_level(release):
    assert "level" in run("node", release / "examples/play.mjs", "en", "wizard", status=2)


def test_the_python_example_plays_a_game(release):
    output = run(sys.executable, "-I", release / "examples/play.py")
    assert re.search(r"Game over .*You \d{3}, AI \d{3}", output)


def test_the_readme_runs_in_the_release_alone(release, tmp_path):
    terminal = Terminal(shutil.copytree(release, tmp_path / "app"), tmp_path / "bin")
    for block in blocks(release / "README.md"):
        if block.label == "release":
            terminal.type(block.text)
        elif block.label:
            (terminal.folder / block.label).write_text(block.text)
    # A fixed date, so that the test outlives the calendar.
    code = script(release / "README.md", "js").replace("new Date()", "new Date(2027, 0, 1)")
    (terminal.folder / "app.mjs").write_text(code)
    assert re.search(r"row.*^EENOPRU\n7\n", terminal.run("node app.mjs"), re.DOTALL | re.MULTILINE)


def test_the_guides_release_steps_run(checkout, tmp_path):
    guide = checkout / "docs/guides/release-engineer.md"
    (steps,) = (block for block in blocks(guide) if block.label == "release")
    Terminal(checkout, tmp_path / "bin").type(steps.text)


def test_native_and_webassembly_play_the_same_games(release):
    played = play_both(release, count=7, experts=1)
    assert {game.level for game in played} == {"easy", "medium", "hard", "expert"}
    assert all(game.is_same for game in played)


def test_the_preview_plays_a_game(checkout, gridmill, page):  # noqa: F811
    index = json.loads(gridmill("-C", checkout, "preview", "--json").stdout)["url"]
    page.goto(index.replace("index.html", "game.html#1"))
    message = page.locator("#message")
    expect(message).to_contain_text("Your turn", timeout=30_000)

    page.click("#suggest")
    word = message.inner_text().partition(":")[0]
    page.reload()
    expect(message).to_contain_text("Your turn", timeout=30_000)
    page.keyboard.type(word.lower())
    expect(page.locator("#squares .drafted")).to_have_count(len(word))
    page.keyboard.press("Enter")
    expect(page.locator("#turns li").last).to_contain_text(word)

    while True:
        expect(message).not_to_contain_text("Thinking", timeout=30_000)
        if "Game over" in message.inner_text():
            break
        page.click("#suggest")
        page.click("#play" if page.is_enabled("#play") else "#pass")
    assert min(int(page.inner_text(f"#{who}-score")) for who in ("your", "rival")) > 100
