"""Uses the archive of `make release` as an app team would. `make release-check` runs this."""

import json
import math
import re
import shutil
import subprocess
import sys
import zipfile
from base64 import b64encode
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from playwright.sync_api import expect

from apps.release.same_games import play_both, review_both
from gridmill.bundle.layout import FULL_WASM_FILE, WASM_FILE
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
    small, full = ((release / name).read_bytes() for name in (WASM_FILE, FULL_WASM_FILE))
    assert len(small) < MOST_BYTES
    assert bytes(checkout) not in small + full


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
    expected = r"row.*^EENOPRU\n18\n.*^New words: OPENER.*^Ada is (Advanced|Casual)$"
    assert re.search(expected, terminal.run("node app.mjs"), re.DOTALL | re.MULTILINE)


def test_the_guides_release_steps_run(checkout, tmp_path):
    guide = checkout / "docs/guides/release-engineer.md"
    (steps,) = (block for block in blocks(guide) if block.label == "release")
    Terminal(checkout, tmp_path / "bin").type(steps.text)


def test_native_and_webassembly_play_the_same_games(release):
    played = play_both(release, count=7, experts=1)
    assert {game.level for game in played} == {"easy", "medium", "hard", "expert"}
    assert all(game.is_same for game in played)


def test_python_and_webassembly_give_the_same_reviews(release):
    assert [game.is_same for game in review_both(release, count=2)] == [True, True]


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
    game.keyboard.type("opener")
    game.click("#play")
    wait_for_turn(game)
    game.get_by_role("button", name="OPENER", exact=True).click()
    expect(game.locator("#meaning")).to_contain_text("the first event in a series")
    expect(game.locator("#meaning")).to_contain_text("WordNet")
    game.click("#suggest")
    game.get_by_role("button", name="OPENER", exact=True).click()
    game.keyboard.press("Enter")
    assert len(turns(game, "You")) == 2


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
    assert len(turns(game, "You")) == 1


def reload(game):
    game.reload()
    expect(game.locator("#caption")).not_to_be_empty()


def position(game):
    parts = game.locator(".lettered, .drafted, #turns, .game-scores, #caption, #message")
    return parts.evaluate_all("parts => parts.map(it => [it.className, it.textContent])")


def test_a_game_outlasts_a_reload_with_its_draft(game):
    game.click("#restart")
    game.select_option("[name=language]", "nl")
    game.select_option("[name=level]", "easy")
    game.select_option("[name=board]", "random")
    answer(game, "Start")
    expect(game.locator("#caption")).to_contain_text("random board")
    game.click("#pass")
    answer(game, "Pass")
    reload(game)  # The AI has yet to reply.
    wait_for_turn(game)
    assert len(turns(game, "Easy")) == 1
    game.click("#suggest")
    before = position(game)
    reload(game)
    assert position(game) == before


@pytest.mark.parametrize(
    ("sound", "damaged"), [('"O"', '"Q"'), ('"medium"', '"wizard"'), ('"moves"', '"m"')]
)
def test_a_stored_game_that_cannot_go_on_gives_way_to_a_new_one(game, sound, damaged):
    game.keyboard.type("opener\n")
    wait_for_turn(game)
    ((key, stored),) = game.evaluate("Object.entries(localStorage)")
    assert key.startswith("gridmill.v1.game.") and sound in stored
    game.evaluate("it => localStorage.setItem(...it)", [key, stored.replace(sound, damaged)])
    reload(game)
    assert "This is a new one" in game.inner_text("#toast")
    assert wait_for_turn(game) and turns(game, "You") == []


def test_arrows_move_the_cursor_over_tiles_and_space_turns_it(game):
    def cursor_after(*keys):
        for key in keys:
            game.keyboard.press(key)
        return game.get_attribute(".cursor", "aria-label")

    assert cursor_after("ArrowUp", "ArrowLeft") == "G7 →"
    assert cursor_after("Space", "o", "p") == "G9 ↓"
    assert cursor_after("ArrowUp") == "G6 ↓"
    assert cursor_after(*["ArrowUp"] * 6) == "G1 ↓"
    assert game.inner_text(".refusal") == "There is no empty square that way."


def test_a_click_or_key_that_does_nothing_says_why(game):
    for key, reason in [("z", "no Z"), ("5", "No tile"), ("Enter", "no tiles"), ("?", "blank")]:
        game.keyboard.press(key)
        assert reason in game.inner_text(".refusal")
    game.click("#recall", force=True)
    assert "no tiles" in game.inner_text(".refusal")
    game.keyboard.type("pn\n")
    assert "PN" in game.inner_text(".refusal")
    game.keyboard.press("Escape")
    game.keyboard.type("opener\n")
    wait_for_turn(game)
    game.click("#rack button >> nth=0")
    assert "square first" in game.inner_text(".refusal")
    game.click("#squares .lettered >> nth=0")
    assert "That tile is played" in game.inner_text(".refusal")
    game.click("#exchange")
    answer(game, "Done")
    assert "no tiles" in game.inner_text(".refusal")


@pytest.mark.parametrize(("width", "height"), [(360, 640), (390, 844)])
def test_the_board_and_play_fit_a_phone_together(game, width, height):
    game.set_viewport_size({"width": width, "height": height})
    for part in (".game-scores", "#squares", "#rack", "#message", "#play", "#suggest"):
        expect(game.locator(part)).to_be_in_viewport(ratio=1)
    assert game.evaluate("document.documentElement.scrollWidth") == width


def test_suggest_goes_through_the_engines_clean_plays(game):
    tiles = """async () => {
        const { engine } = await GameData.open("en");
        const view = engine.view(engine.start({ language: "en", seed: 1 }));
        return engine.suggest(view, 3).map((play) => play.tiles.map((tile) => tile[2]).join(""));
    }"""
    for letters in game.evaluate(tiles):
        game.click("#suggest")
        assert "".join(game.locator(".drafted").all_inner_texts()) == letters


def test_suggest_never_lays_a_listed_slur(game, game_address):
    def suggested():
        game.click("#suggest")
        return "".join(game.locator(".drafted").all_inner_texts())

    # The best word of this rack stands in for a slur, in the list that the page itself loads.
    best = suggested()
    script = Path(url2pathname(urlparse(game_address).path)).with_name("game") / "en.data.js"
    listed = b64encode(best.encode()).decode()
    listing = f'GameData.encoded["wordgame/ai/en.slurs.txt"] &&= "{listed}";'
    game.route("**/en.data.js", lambda route: route.fulfill(body=script.read_text() + listing))
    game.keyboard.press("Escape")
    reload(game)
    words = [suggested() for _ in range(10)]
    assert all(words) and best not in words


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


def play_a_turn(game):
    game.click("#suggest")
    if game.locator(".drafted").count():
        game.click("#play")
    else:
        game.click("#pass")
        answer(game, "Pass")


def test_a_whole_game_ends_with_its_reckoning_review_and_new_words(game):
    bags = []
    while wait_for_turn(game):
        bags.append(int(game.inner_text("#bag")))
        assert game.is_enabled("#exchange") == (bags[-1] >= 7)
        play_a_turn(game)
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
    check_new_words(game, check_review(game))


def check_review(game):
    """Opens the review of a finished game. Gives the words that the player made."""
    made = [word for what, points in turns(game, "You") if points for word in what.split(", ")]
    count = game.locator("#turns li").count()
    with game.expect_worker():
        game.click("#open-review")
    expect(game.locator("#rated-moves .badge")).to_have_count(count, timeout=60_000)
    assert len(game.get_attribute("#curve", "points").split()) == count + 1
    assert game.locator("#turning-points li").count() == game.locator("#dots .turning").count()
    game.keyboard.press("ArrowRight")
    assert game.inner_text("#move-title").startswith("2. Medium")

    for poor_move in game.locator("#rated-moves .badge", has_text=re.compile("inacc|mist")).all():
        poor_move.click()
        if "points" in game.inner_text("#show-better"):  # Not an exchange
            break
    better = game.inner_text("#show-better span").split()[1]
    assert better in game.inner_text("#comment")
    game.click("#show-better")
    laid = game.locator("#squares .better").all_inner_texts()
    assert laid and re.search(".*".join(laid), better)
    game.keyboard.press("Escape")
    expect(game.locator("#ending")).to_be_visible()
    return set(made)


def check_new_words(game, made):
    """The first game's words are all new, also after a reload; the same game again has none."""
    reload(game)
    game.click("#open-review")
    assert set(game.inner_text("#new-words").split(", ")) == made
    game.evaluate("""() => {
        const key = Object.keys(localStorage).find((name) => name.includes(".game."));
        const stored = JSON.parse(localStorage[key]);
        stored.moves.pop();
        localStorage[key] = JSON.stringify(stored);
    }""")
    reload(game)
    while wait_for_turn(game):
        play_a_turn(game)
    game.click("#open-review")
    assert game.inner_text("#new-words") == "None in this game."
    assert game.inner_text("#wordbook-size") == str(len(made))
