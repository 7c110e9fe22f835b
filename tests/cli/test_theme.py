import datetime
import json
from dataclasses import replace

import pytest

from gridmill.changes.lock_transaction import write_lock
from gridmill.project.folder import Project
from gridmill.project.lock import read_lock

WEEK = "2026-12-28..2027-01-03"
DATES = [datetime.date(2026, 12, 28) + datetime.timedelta(step) for step in range(7)]
MONDAY, TUESDAY, WEDNESDAY = DATES[:3]
HOUSE = "...#...\n..###..\n.#####.\n#######\n.#...#.\n.#.#.#.\n.#####.\n"
OFFENSIVE = "...#... ..###.. ..###.. ..###.. ..###.. ####### ####### .##.##."
CASTLE = "#.#.#.#.#\n#########\n.#######.\n.#.###.#.\n.#######.\n.###.###.\n.###.###.\n" + (
    "#########\n#########\n"
)


def svg(picture):
    cells = [(x, y) for y, row in enumerate(picture.split()) for x, s in enumerate(row) if s == "#"]
    path = "".join(f"M{x} {y}h1v1h-1z" for x, y in cells)
    return f'<svg viewBox="-1 -1 12 12"><path d="{path}"/></svg>'


@pytest.fixture
def art(small_project):
    (small_project / "art").mkdir()
    return small_project / "art"


@pytest.fixture
def schedule(gridmill, small_project):
    def run(*arguments, status=0, today="2026-12-22"):
        lock = small_project / "sources/schedule.lock"
        before = lock.read_bytes()
        words = ["-C", small_project, "schedule", *arguments, "--today", today]
        result = gridmill(*words, status=status)
        if status or "--dry-run" in arguments:
            assert lock.read_bytes() == before
        return result

    return run


@pytest.fixture
def days(small_project):
    return lambda: read_lock(Project(small_project)).days


@pytest.fixture
def old_week(schedule, art, days):
    """A week of pictures that is known to fit, in files that sort from Sunday to Monday."""
    week = [days()[date].puzzle for date in DATES]
    schedule("reroll", DATES[0], DATES[-1])
    for name, puzzle in zip("gfedcba", week, strict=True):
        (art / f"{name}.txt").write_text("\n".join(puzzle.solution))
    return week


def test_a_folder_finds_its_days_and_ships_with_its_titles(
    schedule, art, days, old_week, gridmill, small_project
):
    (art / "LICENSE.txt").write_text("Free for all.\n")
    (art / "titles.csv").write_text("File;EN;nl\ng.txt;Heart;Hart\n")
    pin = "pin", WEEK, "art", "--titles", "art/titles.csv", "--licence", "CC0", "--note", "Love"
    result = schedule(*pin, "--dry-run")
    assert "passed over 1 file of other kinds: art/LICENSE.txt" in result.stderr
    assert "has no row for a.txt" in result.stderr
    assert "2026-12-28 Mon  g.txt" in result.stdout
    schedule(*pin)
    pinned = [days()[date] for date in DATES]
    assert [day.puzzle.id for day in pinned] == [puzzle.id for puzzle in old_week]
    assert {(d.pinned, d.exception, d.note, d.puzzle.licence) for d in pinned} == {
        (True, False, "Love", "CC0")
    }
    assert (pinned[0].puzzle.title, pinned[0].puzzle.title_in("nl")) == ("Heart", "Hart")
    schedule("approve", WEEK, "--by", "Desk")
    assert "Nothing to change" in schedule(*pin).stdout
    gridmill("-C", small_project, "build", "--locked", "--jobs", 1)


def test_no_picture_is_pinned_without_the_credit_that_the_others_get(schedule, art, days, old_week):
    rows = "file,author\n" + "".join(f"{name}.txt,Ann\n" for name in "bcdefg")
    pin = "pin", WEEK, "art", "--titles", "art/titles.csv"
    (art / "titles.csv").write_text(rows + "aa.txt,Bob\n")
    assert "has no row for a.txt" in schedule(*pin, status=2).stderr
    said = schedule(*pin, "--author", "Bob", "--dry-run").stderr
    assert "titles.csv: found no picture for 1 row: aa.txt\n" in said
    (art / "titles.csv").write_text(rows + "a.txt,\n")
    assert "found no picture" not in schedule(*pin).stderr
    assert [days()[date].puzzle.author for date in DATES] == ["Ann"] * 6 + [""]


def test_a_day_without_a_picture_stops_all_unless_partial(schedule, art, days, old_week):
    (art / "g.txt").write_text(HOUSE + ".......\n")
    (art / "broken.svg").write_text("<svg")
    report = json.loads(schedule("pin", WEEK, "art", "--json", status=1).stdout)
    assert report["theme"][0]["misses"] == ["no picture gives a puzzle of 5x5"]
    assert "--partial" in report["problem"]
    reasons = {one["file"]: one["reason"] for one in report["left_over"]}
    assert reasons["art/g.txt"] == "no day is 7x8"
    assert "damaged" in reasons["art/broken.svg"]
    monday = days()[MONDAY]
    schedule("pin", WEEK, "art", "--partial")
    assert days()[MONDAY] == monday
    assert days()[DATES[-1]].puzzle.id == old_week[-1].id
    schedule("pin", WEEK, "art", "--exception")
    assert [days()[date].exception for date in DATES] == [True] + [False] * 6


def test_a_day_too_small_for_an_image_says_so_and_an_exception_grows(schedule, art, days):
    (art / "castle.svg").write_text(svg(CASTLE))
    refusal = schedule("pin", MONDAY, "art/castle.svg", status=1)
    assert "no picture is recognisable at 5x5" in refusal.stdout
    assert "--exception" in refusal.stderr
    rough = schedule("pin", MONDAY, "art", "--likeness", 0, "--exception", "--dry-run")
    assert "castle.svg  5x5" in rough.stdout
    schedule("pin", MONDAY, "art", "--exception", "--likeness", 95, "--title", "nl=Kasteel")
    day = days()[MONDAY]
    assert (list(day.puzzle.solution), day.exception) == (CASTLE.split(), True)
    assert (day.puzzle.title, day.puzzle.titles) == ("Castle", {"nl": "Kasteel"})


def test_an_image_is_changed_to_reach_the_grade_of_its_day(schedule, art, days):
    shape = "M0 0h4v14h14v4H0zM6 12 14 2l4 3-6 7z"  # Its plain tracing is easy.
    (art / "lever.svg").write_text(f'<svg viewBox="0 0 20 20"><path d="{shape}"/></svg>')
    assert "to make it medium" in schedule("pin", DATES[5], "art", "--exception").stdout
    puzzle = days()[DATES[5]].puzzle
    assert (str(puzzle.size), puzzle.difficulty) == ("9x9", "medium")


def test_a_tracing_that_the_screen_flags_is_not_chosen(schedule, art):
    (art / "cross.svg").write_text(svg(OFFENSIVE))
    refusal = schedule("pin", DATES[3], "art", "--size", "7x8", "--exception", status=1)
    assert "could be taken for" in refusal.stdout


def test_a_theme_spares_pins_and_begun_days(schedule, small_project, old_week):
    (small_project / "house.txt").write_text(HOUSE)
    schedule("pin", TUESDAY, "house.txt", "--exception")
    assert "--replace" in schedule("pin", WEEK, "art", status=1).stderr
    assert "--allow-begun" in schedule("pin", WEEK, "art", status=1, today=MONDAY).stderr
    assert "backwards" in schedule("pin", "2027-01-03..2026-12-28", "art", status=2).stderr
    assert "extend" in schedule("pin", "2027-01-03..2027-01-09", "art", status=2).stderr
    assert "takes one picture" in schedule("pin", "practice", "art", status=2).stderr
    schedule("pin", WEEK, "art", "--replace")


def test_a_folder_joins_a_pack_at_the_sizes_that_show_it(schedule, art, small_project):
    with (small_project / "configs/schedule.yaml").open("a") as config:
        config.write("packs:\n  homes: {sizes: [7x7, 9x9], difficulty: easy}\n")
    for name, picture in ("castle", CASTLE), ("house", HOUSE), ("villa", HOUSE):
        (art / f"{name}.svg").write_text(svg(picture))
    assert "villa.svg: repeats art/house.svg" in schedule("pin", "homes", "art", status=1).stdout
    schedule("pin", "homes", "art", "--partial")
    pack = read_lock(Project(small_project)).packs["homes"]
    assert [list(one.puzzle.solution) for one in pack] == [CASTLE.split(), HOUSE.split()]
    assert "such as homes-001" in schedule("options", "homes", status=2).stderr


def test_a_pack_without_sizes_traces_larger_than_it_draws(schedule, art, small_project):
    with (small_project / "configs/schedule.yaml").open("a") as config:
        config.write("packs:\n  any: {count: 1, difficulty: easy}\n  ten: {sizes: [10x10]}\n")
    comb = "#" * 15 + "\n" + "#.#.#.#.#.#.#.#\n" * 13 + "#" * 15
    (art / "comb.svg").write_text(svg(comb).replace("12 12", "17 17"))
    assert "not recognisable" in schedule("pin", "ten", "art", status=1).stdout
    schedule("pin", "any", "art")
    project = Project(small_project)
    drawn, traced = read_lock(project).pack("any").values()
    assert (str(drawn.size), str(traced.size)) == ("10x10", "15x15")
    assert project.config.schedule.in_order().packs["any"].sizes == ("10x10",)


def test_a_pack_s_credit_is_shown_and_can_be_corrected(schedule, art, small_project):
    with (small_project / "configs/schedule.yaml").open("a") as config:
        config.write("packs:\n  homes: {count: 1, sizes: [7x7, 9x9], difficulty: easy}\n")
    for name, picture in ("castle", CASTLE), ("house", HOUSE):
        (art / f"{name}.svg").write_text(svg(picture))

    def credits():
        return [one.credit for one in read_lock(Project(small_project)).pack("homes").values()]

    said = schedule("pin", "homes", "art", "--author", "Ada", "--licence", "MIT").stdout
    assert "Credit of homes-002 to homes-003: by Ada, MIT" in said
    schedule("title", "homes", "--author", "Bo", "--copyright", "© Bo")
    assert credits() == ["", "Castle, by Bo, © Bo, MIT", "House, by Bo, © Bo, MIT"]

    schedule("title", "homes-003", "--author", "Cy")
    said = schedule("title", "homes", "--author", "Di", status=1).stderr
    assert "homes-003 would lose the author 'Cy'" in said
    schedule("title", "homes", "--author", "Di", "--copyright", "", "--replace")
    assert credits() == ["", "Castle, by Di, MIT", "House, by Di, MIT"]
    assert "give its place" in schedule("unpin", "homes", status=2).stderr


def test_a_range_s_credit_goes_to_its_pinned_pictures_alone(schedule, days, old_week):
    schedule("pin", WEEK, "art", "--author", "Ada")
    schedule("title", "2026-12..2027-01", "--author", "Bo", today=str(WEDNESDAY))
    authors = {date: day.puzzle.author for date, day in days().items() if day.puzzle.author}
    assert authors == dict.fromkeys(DATES, "Bo")


def test_only_a_pack_that_sets_a_difficulty_bends_a_picture(schedule, art, small_project):
    with (small_project / "configs/schedule.yaml").open("a") as config:
        config.write("packs:\n  any: {title: Any}\n  set: {difficulty: medium}\n")
    bolt = '<svg viewBox="-1 -1 12 12"><path d="M6 0L1 6H4L3 10L9 4H6z"/></svg>'
    (art / "bolt.svg").write_text(bolt)
    assert "to make it medium" in schedule("pin", "set", "art", "--dry-run").output
    assert "to make it" not in schedule("pin", "any", "art").output
    project = Project(small_project)
    assert read_lock(project).packs["any"][0].puzzle.difficulty == "easy"
    assert project.config.schedule.in_order().packs["any"].difficulty == "medium"


def test_packs_and_practice_are_approved_and_withdrawn(schedule, small_project):
    def approved():
        entries = read_lock(Project(small_project)).by_place().items()
        return {str(place) for place, entry in entries if entry.approval}

    with (small_project / "configs/schedule.yaml").open("a") as config:
        config.write("packs:\n  homes: {count: 2, sizes: [7x7], difficulty: easy}\n")
    schedule("approve", "homes", "Easy-001", MONDAY, "--by", "Zoë")
    assert approved() == {"homes-001", "homes-002", "easy-001", str(MONDAY)}
    schedule("approve", "homes-002", "practice", "--withdraw")
    assert approved() == {"homes-001", str(MONDAY)}
    schedule("approve", "homes-001", "--by", "Zoë", "--note", "Solved it")
    assert 'approved by Zoë, "Solved it"' in schedule("show", "homes").stdout
    waiting = schedule("show", "homes", "--unapproved").stdout
    assert "homes-002" in waiting and "homes-001" not in waiting
    assert "there is no homes-009" in schedule("approve", "homes-009", "--by", "A", status=2).stderr


def test_unpin_asks_before_it_drops_a_drawing(schedule, art, days):
    (art / "house.txt").write_text(HOUSE)
    schedule("pin", MONDAY, "art/house.txt", "--exception", "--author", "Desk")
    assert "its pinned picture (by Desk)" in schedule("unpin", MONDAY, status=1).stderr
    schedule("unpin", MONDAY, "--keep", "--dry-run")
    schedule("unpin", MONDAY, "--replace")
    assert not days()[MONDAY].pinned


def test_a_veto_asks_for_an_exception_unless_the_day_has_begun(schedule, days, small_project):
    project = Project(small_project)
    lock = read_lock(project)
    swapped = {**lock.days, MONDAY: lock.days[WEDNESDAY], WEDNESDAY: lock.days[MONDAY]}
    write_lock(project, replace(lock, days={d: replace(e, terms="") for d, e in swapped.items()}))
    assert "add --exception" in schedule("veto", TUESDAY, status=1).stderr
    urgent = schedule("veto", TUESDAY, "--allow-begun", "--dry-run", today=TUESDAY)
    assert "exception" in urgent.stdout
    schedule("veto", TUESDAY, "--exception")
    assert days()[TUESDAY].exception
