import datetime
import random
import re

import pytest

from gridmill.nonogram.grid import clue_of
from gridmill.nonogram.ladder import trace
from gridmill.nonogram.puzzle import Puzzle
from gridmill.preview.site import Content, site_files, static_files
from gridmill.schedule.lock import Lock, Locked
from gridmill.support.messages import BUILT_IN, built_in
from gridmill.wordgame.messages import Messages

SYMBOLS = {"open": ".", "filled": "#", "crossed": "x"}
NOTE = '</script><script>window.ran = 1</script><img src=x onerror="window.ran = 1"> & é\u2028"'
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def puzzle_of(*rows):
    return Puzzle.of(rows, "easy", 42)


def dense(width, height):
    chance = random.Random(1)
    return puzzle_of(*("".join(chance.choices("#.", (5, 1), k=width)) for _ in range(height)))


DAILY = puzzle_of("###..", ".##.#", "..###", "#..##", "##...")
WIDE = puzzle_of("#.#####", ".......", "###..#.")
AMBIGUOUS = puzzle_of("#.", ".#")
LARGEST = dense(64, 64)
HEART = puzzle_of("##", "#.").retitled({"": "Heart", "nl": "<i>Hart"})
COMB = puzzle_of("#." * 16 + "." * 32)
PUZZLES = [DAILY, WIDE, AMBIGUOUS, LARGEST, COMB, puzzle_of("#"), dense(10, 10), dense(2, 40)]
FILLERS = [puzzle_of(f"{number:09b}".replace("0", ".").replace("1", "#")) for number in range(150)]


def write_site(folder, puzzles, languages=None):
    """Writes the player alone, with a puzzle a day from Monday 4 January 2027."""
    entries = [Locked(p, pinned=p is WIDE, note=NOTE if p is WIDE else "") for p in puzzles]
    days = {datetime.date(2027, 1, 4) + datetime.timedelta(n): e for n, e in enumerate(entries)}
    languages = languages or [built_in(code) for code in BUILT_IN]
    files = site_files(Content(Lock(days), None, lambda: languages)) | static_files()
    for name, file in files.items():
        if name.startswith(("play.html", "puzzles/", "static/")):
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(file.render())
    return (folder / "play.html").as_uri()


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    return write_site(tmp_path_factory.mktemp("site"), PUZZLES + FILLERS)


class Player:
    """The page, as a person uses it."""

    def __init__(self, page, address, puzzle=DAILY):
        self.page, self.address = page, address
        self.open(puzzle)

    def open(self, puzzle):
        self.page.goto(f"{self.address}#{puzzle.id}")
        self.wait_for(puzzle)

    def wait_for(self, puzzle):
        self.puzzle = puzzle
        self.page.locator("#puzzle-id", has_text=puzzle.id).wait_for()

    def cell(self, row, column):
        return self.page.locator(f'[data-cell="{row * self.puzzle.width + column}"]')

    def centre(self, row, column):
        box = self.cell(row, column).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def click(self, row, column, **options):
        self.page.mouse.click(**self.centre(row, column), **options)

    def drag(self, first, *others, button="left"):
        self.page.mouse.move(**self.centre(*first))
        self.page.mouse.down(button=button)
        for position in others:
            self.page.mouse.move(**self.centre(*position))
        self.page.mouse.up(button=button)

    def swipe(self, *positions):
        touch = self.page.context.new_cdp_session(self.page)
        first, *others = [[self.centre(*position)] for position in positions]
        events = [("touchStart", first), *(("touchMove", to) for to in others), ("touchEnd", [])]
        for kind, points in events:
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def use(self, *buttons):
        for button in buttons:
            self.page.press(f"#{button}", "Enter")

    def read(self, selector, expression):
        return self.page.evaluate(
            f"[...document.querySelectorAll({selector!r})].map(it => {expression})"
        )

    def cells(self, kind):
        numbers = self.read(f"td.{kind}", "it.dataset.cell")
        return {divmod(int(number), self.puzzle.width) for number in numbers}

    def clues(self, kind):
        name = "it.scope == 'row' ? `row ${it.parentNode.rowIndex}` : `column ${it.cellIndex}`"
        return set(self.read(f"th.{kind}", name))

    @property
    def marks(self):
        cells = "".join(SYMBOLS[mark] for mark in self.read("[data-cell]", "it.dataset.mark"))
        return re.findall("." * self.puzzle.width, cells)

    @property
    def message(self):
        return self.page.text_content("#message")

    @property
    def solved(self):
        return self.message.startswith("Solved")


@pytest.fixture
def player(page, address):
    return Player(page, address)


def filled_cells(puzzle):
    rows = enumerate(puzzle.solution)
    return [(y, x) for y, row in rows for x, cell in enumerate(row) if cell == "#"]


def places(step):
    return {(cell.row, cell.column) for cell in step.cells}


def test_solve_by_mouse_whatever_the_crosses(player):
    player.click(4, 4, button="right")
    for position in filled_cells(DAILY):
        assert not player.solved
        player.click(*position)
    assert player.solved
    player.click(0, 4)
    assert not player.solved


def test_solve_by_keyboard(player):
    player.page.focus("#next")
    player.press("Tab")
    for row in DAILY.solution:
        for cell in row:
            player.press("f" if cell == "#" else "x", "ArrowRight")
        player.press("ArrowDown", *["ArrowLeft"] * DAILY.width)
    assert player.solved


@pytest.mark.parametrize(
    ("language", "puzzle"), list(zip(("en", "nl"), [DAILY, WIDE], strict=True))
)
def test_solve_by_the_engines_hints(page, address, language, puzzle):
    player = Player(page, address, puzzle)
    page.select_option("#language", language)
    steps, fills = trace(puzzle.clues, language), []
    while not player.solved:
        before = "".join(player.marks).count("#")
        player.use("hint")
        assert len(player.message.split()) <= 45
        assert any(
            player.message.endswith(step.explanation.split(". ")[-1])
            and player.cells("hinted") & places(step)
            and player.clues("in-line") == {f"{step.line} {step.index + 1}"}
            for step in steps
        )
        assert page.get_attribute("#message", "lang") == language
        player.use("apply")
        fills.append("".join(player.marks).count("#") > before)
        assert any(fills[-2:])


def test_a_player_without_crosses_gets_a_fill_from_every_hint(player):
    while not player.solved:
        player.use("hint")
        fills = [(y, x) for y, x in player.cells("hinted") if DAILY.solution[y][x] == "#"]
        assert fills and len(player.message.split()) <= 45
        for cell in fills:
            player.click(*cell)


def test_clicks_cycle_both_ways(player):
    for button, expected in [("left", "#x."), ("right", "x#.")]:
        for mark in expected:
            player.click(0, 0, button=button)
            assert player.marks[0] == f"{mark}...."


def test_a_drag_spreads_the_first_cells_new_mark_along_one_line(player):
    player.click(0, 2, button="right")
    player.drag((0, 0), (0, 1), (2, 3))
    assert player.marks == ["####.", ".....", ".....", ".....", "....."]
    player.drag((0, 1), (3, 1), (2, 1))
    assert player.marks == ["#x##.", ".x...", ".x...", ".x...", "....."]
    player.drag((4, 4), (4, 2), button="right")
    player.drag((3, 1), (1, 1))
    assert player.marks == ["#x##.", ".....", ".....", ".....", "..xxx"]


def test_taps_and_drags_on_a_phone(new_page, address):
    player = Player(new_page(**PHONE), address)
    for mark in "#x.":
        player.cell(0, 0).tap()
        assert player.marks[0][0] == mark
    player.swipe((4, 2), (3, 2), (1, 2))
    assert [row[2] for row in player.marks] == [*".####"]
    assert player.page.evaluate("scrollY") == 0


def test_keys_mark_and_the_current_clues_light_up(player):
    player.cell(0, 0).focus()
    player.press("ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", "ArrowRight")
    assert player.clues("lit") == {"row 2", "column 3"}
    keys = ["Space", "Space", "Space", "F", "f", "x", "Backspace"]
    for key, mark in zip(keys, "#x.##x.", strict=True):
        player.press(key)
        assert player.marks[1] == f"..{mark}.."
    player.cell(4, 0).hover()
    assert player.clues("lit") == {"row 5", "column 1"}


def test_a_clue_is_red_while_the_marks_cannot_fit_it(player):
    colours = player.read("tbody th", "getComputedStyle(it).color")
    player.click(0, 4)  # Wrong, but its row can still be met.
    assert "row 1" not in player.clues("broken")
    player.click(0, 4)
    player.click(0, 2, button="right")
    assert "row 1" in player.clues("broken")
    player.cell(4, 4).hover()
    assert player.read("tbody th", "getComputedStyle(it).color")[0] != colours[0]
    assert "no longer fits" in player.read("tbody th", "it.ariaLabel")[0]
    player.use("undo")
    assert player.clues("broken") == set()


def test_fitting_agrees_with_trying_every_line(player):
    lines = [f"{number:05b}".replace("0", ".").replace("1", "#") for number in range(32)]
    marks = [[[*SYMBOLS][number // 3**place % 3] for place in range(5)] for number in range(3**5)]
    cases = [(clue, row) for clue in sorted({*map(clue_of, lines)}) for row in marks]
    patterns = {"open": ".", "filled": "#", "crossed": r"\."}
    expected = [
        any(
            re.fullmatch("".join(map(patterns.get, row)), line)
            for line in lines
            if clue_of(line) == clue
        )
        for clue, row in cases
    ]
    fits = "([clue, marks]) => Player.rules.fits({clue, cells: [0, 1, 2, 3, 4]}, marks)"
    assert player.page.evaluate(f"cases => cases.map({fits})", cases) == expected


def test_a_long_line_of_many_blocks_turns_red_without_hanging(page, address):
    player = Player(page, address, COMB)
    player.cell(0, 62).click()
    player.cell(0, 63).click()
    assert "row 1" in player.clues("broken")


def test_the_option_crosses_out_a_line_while_it_is_finished(player):
    player.drag((0, 0), (0, 2))
    assert player.marks[0] == "###.."
    player.page.check("#auto-cross")
    assert player.marks[0] == "###xx"
    player.click(0, 2)
    assert player.marks[0] == "##x.."
    player.page.reload()
    assert player.page.is_checked("#auto-cross")


def test_marks_outlast_a_reload_until_a_reset(player):
    player.drag((0, 0), (0, 2))
    player.click(4, 4, button="right")
    player.page.reload()
    player.wait_for(DAILY)
    assert player.marks == ["###..", ".....", ".....", ".....", "....x"]
    player.use("reset")
    player.page.reload()
    player.wait_for(DAILY)
    assert player.marks == ["....."] * 5


def test_a_puzzle_that_replaces_another_on_its_day_starts_blank(page, tmp_path):
    Player(page, write_site(tmp_path, [DAILY])).drag((0, 0), (0, 2))
    other = dense(5, 5)
    page.goto("about:blank")
    assert Player(page, write_site(tmp_path, [other]), other).marks == ["....."] * 5


def test_damaged_marks_give_a_blank_grid(player):
    player.click(0, 0)
    (key,) = player.page.evaluate("Object.keys(localStorage)")
    assert key == f"gridmill.v1.marks.{DAILY.id}"
    for damaged in ('["filled', '["filled"]', '{"length": 25}', str([7] * 25)):
        player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, damaged])
        player.page.reload()
        player.wait_for(DAILY)
        assert player.marks == ["....."] * 5


def test_a_browser_that_stores_nothing_plays_on_and_says_so(page, address):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    player = Player(page, address)
    player.click(0, 0)
    assert player.marks[0] == "#...."
    assert "a reload will lose it" in page.inner_text("#toast")


def test_a_click_or_key_that_does_nothing_says_why(player):
    player.page.click("#apply", force=True)
    assert player.page.inner_text("#toast") == "Ask for a hint first."
    player.press("Control+z")
    assert player.page.inner_text("#toast") == "There is nothing to undo."
    player.use("mode-solution")
    player.click(0, 0)
    assert "Choose Play" in player.page.inner_text("#toast")


def test_undo_takes_back_a_whole_drag_or_a_reset(player):
    player.click(4, 0)
    player.drag((0, 0), (0, 1), (0, 2))
    before = player.marks
    player.use("reset")
    assert player.marks == ["....."] * 5
    player.press("Control+z")
    assert player.marks == before
    player.use("undo")
    assert player.marks == ["....."] * 4 + ["#...."]


def test_redo_restores_undone_moves_until_a_new_mark(player):
    player.drag((0, 0), (0, 2))
    player.click(0, 0)
    player.use("undo", "undo")
    for key, row in [("Control+Shift+Z", "###.."), ("Control+y", "x##.."), ("Control+z", "###..")]:
        player.press(key)
        assert player.marks[0] == row
    player.use("undo", "redo")
    player.click(0, 4)
    assert player.page.get_attribute("#redo", "aria-disabled") == "true"
    player.press("Control+y")
    assert player.marks[0] == "###.#"


def test_keys_work_without_a_click_on_the_grid(player):
    player.press("f", "ArrowRight", "x")
    assert player.marks[0] == "#x..."
    player.page.click("#undo")
    player.press("Space")
    assert player.marks[0] == "##..."
    player.page.press("#auto-cross", "Space")
    assert player.page.is_checked("#auto-cross") and player.marks[0] == "##..."
    player.page.click("#next")
    player.wait_for(WIDE)
    player.press("Space")
    assert player.marks[0] == "#......"


def test_a_hint_stays_until_all_its_cells_are_right(page, address):
    player = Player(page, address, WIDE)
    step = trace(WIDE.clues)[0]
    left = places(step)
    assert len(left) > 1
    player.use("hint")
    for row, column in sorted(left):
        if WIDE.solution[row][column] == ".":
            player.click(row, column)  # A tap passes through "filled" on its way to a cross.
        assert (player.message, player.cells("hinted")) == (step.explanation, left)
        player.click(row, column)
        left.remove((row, column))
    assert not player.cells("hinted") and player.message != step.explanation


def test_a_hint_goes_with_the_marks_that_it_rests_on(player):
    steps = trace(DAILY.clues)
    player.use("hint")
    for _ in steps:
        if "filled" in player.read("td.in-line:not(.hinted)", "it.dataset.mark"):
            break
        player.use("apply", "hint")
    assert player.cells("hinted")
    player.page.locator('td.in-line[data-mark="filled"]').first.click()
    assert not player.cells("hinted")


def test_a_small_phone_shows_the_hint_its_cell_and_solved(new_page, address):
    page = new_page(**PHONE | {"viewport": {"width": 360, "height": 600}})
    player = Player(page, address)

    def is_seen(selector):
        return page.locator(selector).first.evaluate(
            """it => {
                const { left, top, width, bottom } = it.getBoundingClientRect();
                const at = (y) => document.elementFromPoint(left + width / 2, y);
                return at(top + 2) === it && at(bottom - 2) === it;
            }"""
        )

    assert is_seen("#hint")
    while not player.solved:
        player.press("h")
        assert is_seen("#message") and is_seen(".hinted")
        page.tap("#apply")
    page.evaluate("scrollTo(0, 0)")
    assert is_seen("#message")


def test_a_wrong_mark_is_hinted_first(player):
    player.click(0, 4)
    player.press("h")
    assert player.message.startswith("The filled cell in row 1, column 5 is wrong")
    player.click(0, 4)
    player.click(0, 2, button="right")
    player.page.select_option("#language", "nl")
    player.use("hint")
    assert player.message.startswith("Het kruisje in rij 1, kolom 3 is fout")
    assert "rij 1 staat, past niet meer" in player.message
    assert player.cells("hinted") == {(0, 2)}
    player.use("apply")
    assert player.marks[0] == "..#.x"


def test_a_hint_sets_aside_marks_that_its_sentence_does_not_know(player):
    first = trace(DAILY.clues)[0]
    assert (first.line, first.index, places(first)) == ("row", 0, {(0, 2)})
    player.click(0, 0)  # With this cell filled, the block cannot be pushed right.
    player.use("hint")
    assert player.message.startswith("Ignore the faded marks in row 1")
    assert player.message.endswith(first.explanation)
    assert player.cells("aside") == {(0, 0)}
    player.use("apply", "hint")
    assert player.message == trace(DAILY.clues)[1].explanation


def test_a_hint_says_when_the_trace_has_run_out(page, address):
    player = Player(page, address, AMBIGUOUS)
    player.use("hint")
    assert player.message == "No row or column proves another cell."


def test_the_step_through_shows_every_step_and_keeps_the_marks(player):
    steps = trace(DAILY.clues)
    player.click(2, 0)
    before = player.marks
    player.use("mode-solution")
    for step in steps:
        assert (player.message, player.cells("hinted")) == (step.explanation, places(step))
        player.use("step-on")
    player.click(0, 0)
    assert player.marks == [row.replace(".", "x") for row in DAILY.solution]
    player.use("step-back")
    assert player.message == steps[-2].explanation
    player.page.press("#step", "Home")
    assert player.marks == ["....."] * 5
    player.use("mode-play")
    assert player.marks == before


def test_neighbours_facts_and_a_note_that_stays_text(player):
    page = player.page
    assert page.is_hidden("#previous") and page.is_hidden("#note") and page.is_hidden("#pinned")
    player.click(0, 0)
    page.click("#next")
    player.wait_for(WIDE)
    facts = page.inner_text(".facts").splitlines()
    assert facts[:4] == ["easy", "pinned", "7 × 3", "effort 42"]
    assert "exact" in facts[4]
    assert page.text_content("#note") == NOTE
    assert page.evaluate("[window.ran, document.images.length]") == [None, 0]
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.click("#copy-veto")
    page.locator("#toast", has_text="Copied").wait_for()
    assert page.evaluate("navigator.clipboard.readText()") == "gridmill schedule veto 2027-01-05"
    page.click("#previous")
    player.wait_for(DAILY)
    assert player.marks[0] == "#...."


def test_every_shape_stays_within_a_phones_width(new_page, address):
    player = Player(new_page(**PHONE), address)
    for puzzle in PUZZLES:
        player.open(puzzle)
        assert player.page.evaluate("document.documentElement.scrollWidth") == 390
        shown = player.read("tbody th, thead th", "it.textContent.trim()")
        assert shown == [" ".join(map(str, clue)) or "0" for clue in puzzle.columns + puzzle.rows]
        player.cell(puzzle.height - 1, puzzle.width - 1).tap()
        assert "".join(player.marks) == "." * (puzzle.size.cells - 1) + "#"


def test_a_large_grid_zooms_and_can_be_scrolled_by_touch(new_page, address):
    player = Player(new_page(**PHONE), address, LARGEST)
    width = player.cell(0, 0).bounding_box()["width"]
    player.use("zoom-in", "pan")
    assert player.cell(0, 0).bounding_box()["width"] > width
    player.swipe((8, 0), (5, 0), (1, 0))
    player.page.wait_for_function("document.getElementById('frame').scrollTop > 0")
    assert set("".join(player.marks)) == {"."}


def test_a_puzzle_loads_one_shard_and_all_can_be_found(page, address):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    Player(page, address)
    assert len(re.findall(r"puzzles/\d", " ".join(requests))) == 1
    ids = [puzzle.id for puzzle in FILLERS]
    load_all = """async ids => {
        const found = [];
        for (const id of ids) found.push((await Player.data.load(id)).id);
        return found;
    }"""
    assert page.evaluate(load_all, ids) == ids
    assert len(re.findall(r"puzzles/\d", " ".join(requests))) == 2


def test_an_unknown_id_or_an_empty_site_gets_a_message(page, address, tmp_path):
    for url in [f"{address}#!", f"{address}#nonsense", write_site(tmp_path, [])]:
        page.goto("about:blank")
        page.goto(url)
        page.get_by_text("No such puzzle").wait_for()
        assert page.is_hidden("#player")
    page.goto(address)
    page.get_by_role("heading", name="Monday 4 January 2027").wait_for()


def test_a_repeated_puzzle_keeps_its_first_place(page, tmp_path):
    Player(page, write_site(tmp_path, [DAILY, WIDE, DAILY]))
    assert page.inner_text("#title") == "Monday 4 January 2027"
    assert page.is_hidden("#previous")


def test_the_page_unpacks_the_engine_s_steps_word_for_word(player):
    unpacked = """async ([id, language]) => (await Player.data.load(id)).steps.map(
        step => [step.technique, step.line.kind, step.cells, step.explain(language)])"""
    for puzzle in PUZZLES:
        for language in BUILT_IN:
            expected = [
                [
                    step.technique,
                    step.line,
                    sorted(row * puzzle.width + column for row, column in places(step)),
                    step.explanation,
                ]
                for step in trace(puzzle.clues, language)
            ]
            assert player.page.evaluate(unpacked, [puzzle.id, language]) == expected


def test_the_page_gets_its_languages_and_sentences_from_the_messages(page, tmp_path):
    english = built_in()
    hints = english.sections["hints"] | {
        "language_name": "Frysk",
        "preview_stuck": "Gjin rige helpt fierder.",
        "fill": "Kleurje 0, 007, 10 of 100 kear {cells}.",
    }
    frisian = Messages("fy", english.plural, {"hints": hints})
    player = Player(page, write_site(tmp_path, [DAILY], [english, frisian]))
    assert "Gjin rige helpt fierder." in (tmp_path / "play.html").read_text()
    page.select_option("#language", label="Frysk")
    player.use("hint")
    assert "Kleurje 0, 007, 10 of 100 kear cell" in player.message


def test_the_title_comes_after_the_solve_in_the_chosen_language(page, tmp_path):
    player = Player(page, write_site(tmp_path, [HEART]), HEART)
    player.click(0, 0)
    player.click(0, 1)
    assert "Heart" not in page.content()
    player.click(1, 0)
    assert page.inner_text("#title") == "Heart"
    assert page.inner_text("#solved-place") == "Monday 4 January 2027"
    page.select_option("#language", "nl")
    assert page.inner_text("#title") == "<i>Hart"
    player.use("undo")
    assert page.inner_text("hgroup").strip() == "Monday 4 January 2027"
