"""Uses the archive of `make release` as an app team would. `make release-check` runs this."""

import json
import math
import re
import shutil
import subprocess
import sys
import zipfile

import pytest
from playwright.sync_api import expect

from apps.release.same_games import play_both
from manual.pages import Terminal, blocks, script
from preview.conftest import new_page, page  # noqa: F401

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


@pytest.fixture(scope="module")
def game_address(checkout, gridmill):
    index = json.loads(gridmill("-C", checkout, "preview", "--json").stdout)["url"]
    return index.replace("index.html", "game.html#1")


@pytest.fixture
def game(page, game_address):  # noqa: F811
    page.goto(game_address)
    wait_for_turn(page)
    return page


def wait_for_turn(game):
    expect(game.locator("#message")).to_contain_text(
        re.compile("Your turn|Game over"), timeout=30_000
    )
    return "Your turn" in game.inner_text("#message")


def answer(game, button):
    """Presses a button of the open dialog, and waits until the page has acted on it."""
    dialog = game.locator("dialog[open]")
    dialog.evaluate("it => { window.answered = new Promise(r => it.addEventListener('close', r)) }")
    dialog.get_by_role("button", name=button).click()
    game.evaluate("answered.then(() => new Promise(r => setTimeout(r)))")


def turns(game, player):
    """The words and the points of each turn of `player`, the last first."""
    rows = [item.split("\n") for item in game.locator("#turns li").all_inner_texts()]
    return [(what, int(points)) for who, what, points in rows if who == player]


def test_enter_plays_the_word_whichever_button_was_clicked(game):
    game.click("#suggest")
    word = game.inner_text("#message").partition(":")[0]
    game.click("#recall")
    game.keyboard.type(word.lower())
    expect(game.locator("#squares .drafted")).to_have_count(len(word))
    game.keyboard.press("Enter")
    wait_for_turn(game)
    assert turns(game, "You")[0][0] == word

    game.click("#suggest")
    game.click("#restart")
    answer(game, "Cancel")
    game.keyboard.press("Enter")
    wait_for_turn(game)
    game.click("#suggest")
    game.keyboard.press("Enter")
    assert len(turns(game, "You")) == 3


def test_a_played_word_leads_to_its_definition(game):
    game.click("#suggest")
    game.click("#play")
    wait_for_turn(game)
    game.get_by_role("button", name="OPENER", exact=True).click()
    expect(game.locator("#meaning")).to_contain_text("the first event in a series")
    expect(game.locator("#meaning")).to_contain_text("WordNet")


def test_the_rack_stands_beside_the_board_in_a_laptops_window(game):
    game.set_viewport_size({"width": 1200, "height": 900})
    board, rack = (game.locator(part).bounding_box() for part in ("#squares", "#rack"))
    assert rack["x"] > board["x"] + board["width"]


def test_a_drafted_tile_has_a_colour_of_its_own(game):
    game.click("#suggest")
    colours = "cells => cells.map(it => getComputedStyle(it).backgroundColor)"
    for scheme in ("light", "dark"):
        game.emulate_media(color_scheme=scheme)
        drafted, others = (
            {
                tuple(map(int, re.findall(r"\d+", colour)))
                for colour in game.locator(cells).evaluate_all(colours)
            }
            for cells in (".drafted", ".game-cell:not(.drafted)")
        )
        assert min(math.dist(own, other) for own in drafted for other in others) > 80


def test_a_game_in_progress_is_not_dropped_unasked(game):
    game.click("#restart")
    expect(game.locator("#game-is-lost")).to_be_hidden()
    answer(game, "Cancel")
    game.click("#suggest")
    game.click("#play")
    wait_for_turn(game)
    game.click("#restart")
    expect(game.locator("#game-is-lost")).to_be_visible()
    answer(game, "Cancel")
    with game.expect_event("dialog") as leaving:
        game.evaluate("setTimeout(() => location.reload())")
    assert leaving.value.type == "beforeunload"
    leaving.value.dismiss()
    assert len(turns(game, "You")) == 1


def test_two_clicks_on_pass_lose_one_turn_at_most(game):
    box = game.locator("#pass").bounding_box()
    for _ in range(2):
        game.mouse.click(box["x"] + 5, box["y"] + 5)
    assert turns(game, "You") == []
    answer(game, "Pass")
    wait_for_turn(game)
    assert turns(game, "You") == [("pass", 0)]


def test_a_random_board_is_one_of_the_bundles(game, release):
    lines = (release / "wordgame/boards.jsonl").read_text().splitlines()
    marks = {"3W": "T", "2W": "D", "3L": "t", "2L": "d"}

    def shows(number):
        labels = game.locator("#squares button").all_text_contents()
        shown = "".join(marks.get(label, ".") for label in labels)
        return shown == "".join(json.loads(lines[number])["rows"])

    assert shows(0)
    game.click("#restart")
    game.select_option("[name=board]", "random")
    answer(game, "Start")
    expect(game.locator("#caption")).to_contain_text("random board")
    number = int(game.inner_text("#caption").split()[-1])
    assert number > 0 and shows(number)


def test_a_whole_game_ends_with_its_reckoning(game):
    bags = []
    while wait_for_turn(game):
        bags.append(int(game.inner_text("#bag")))
        assert game.is_enabled("#exchange") == (bags[-1] >= 7)
        game.click("#suggest")
        if game.is_enabled("#play"):
            game.click("#play")
        else:
            game.click("#pass")
            answer(game, "Pass")
    assert min(bags) < 7

    winner = re.match(r"(\w+) went out", game.inner_text("#how-it-ended"))[1]
    values = "tiles => tiles.map(it => Number(it.dataset.value))"
    left = sum(game.locator(".leftovers span").evaluate_all(values))
    assert left > 0
    for player, score in [("You", "#your-score"), ("Medium", "#rival-score")]:
        played = sum(points for _, points in turns(game, player))
        change = left if player == winner else -left
        cells = game.locator("#reckoning tr", has_text=player).locator("td").all_inner_texts()
        assert [int(cell.replace("−", "-")) for cell in cells] == [played, change, played + change]
        assert int(game.inner_text(score)) == played + change > 100
