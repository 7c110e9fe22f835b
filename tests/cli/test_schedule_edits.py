import datetime
import json
import shutil
from dataclasses import replace

import pytest

from gridmill.changes.lock_transaction import write_lock
from gridmill.changes.schedule import ScheduleEdits
from gridmill.project.folder import Project
from gridmill.project.lock import read_lock
from gridmill.schedule.lock import Approval

TODAY = "2026-12-22"
MONDAY, TUESDAY, WEDNESDAY = "2026-12-28", "2026-12-29", "2026-12-30"
HEART = ".##.##.\n#######\n#######\n.#####.\n..###..\n...#...\n"
AMBIGUOUS = "#....\n.#...\n.....\n..###\n..###\n"
OUTLINE = "...#...\n..#.#..\n.#...#.\n#.....#\n.#...#.\n..#.#..\n...#...\n"
STUCK = "#..#\n####\n.##.\n"


class Desk:
    def __init__(self, gridmill, folder):
        self.gridmill, self.folder = gridmill, folder

    def run(self, *arguments, status=0):
        before = self.files()
        words = ["-C", self.folder, "schedule", *arguments, "--today", TODAY]
        result = self.gridmill(*words, status=status)
        if status or "--dry-run" in arguments:
            assert self.files() == before
        return result

    def json(self, *arguments, status=0):
        return json.loads(self.run(*arguments, "--json", status=status).stdout)

    def files(self):
        paths = [*self.folder.glob("sources/*.lock"), self.folder / "configs/schedule.yaml"]
        return [path.read_bytes() for path in paths]

    def write(self, text):
        (self.folder / "mine.txt").write_text(text)
        return "mine.txt"

    @property
    def lock(self):
        return read_lock(Project(self.folder))

    def day(self, date):
        return self.lock.days[datetime.date.fromisoformat(date)]

    def ship(self):
        self.gridmill("-C", self.folder, "build", "--locked", "--jobs", 1)
        self.gridmill("verify", self.folder / "build/bundle", "--jobs", 1)
        lines = (self.folder / "build/bundle/nonograms/daily.jsonl").read_text().splitlines()
        return {daily["date"]: daily for daily in map(json.loads, lines)}


@pytest.fixture
def desk(gridmill, small_project):
    return Desk(gridmill, small_project)


def test_a_pin_of_another_size_needs_a_flag_and_then_ships(desk):
    assert "--exception" in desk.run("pin", MONDAY, desk.write(HEART), status=1).stderr
    desk.run("pin", "28 Dec 2026", "mine.txt", "--exception", "--note", 'a "heart"\n<3')
    day = desk.day(MONDAY)
    assert (day.pinned, day.exception, day.note) == (True, True, 'a "heart"\n<3')
    desk.run("pin", "2027-01-02", desk.write("##\n#.\n"), "--exception")
    desk.run("veto", "2027-01-01")
    desk.run("veto", desk.lock.practice[1].puzzle.id[:8])
    assert desk.ship()[MONDAY]["solution"] == HEART.split()


@pytest.mark.parametrize(
    "text",
    [AMBIGUOUS, "width 2\nheight 2\nrows\n1\n1\ncolumns\n1\n1\n"],
    ids=["picture", "clues"],
)
def test_the_suggested_repair_is_what_gets_pinned(desk, text):
    report = desk.json("pin", MONDAY, desk.write(text), status=1)
    assert "ambiguous" in report["problem"]
    assert len(report["repair"]["cells"]) == 1
    assert "1 change, the fewest possible" in desk.run("pin", MONDAY, "mine.txt", status=1).stdout
    desk.run("pin", MONDAY, "mine.txt", "--repair", "fewest", "--exception")
    assert list(desk.day(MONDAY).puzzle.solution) == report["repair"]["solution"]


@pytest.mark.parametrize(
    ("text", "status", "message"),
    [
        ("#.###\n#.#..\n#####\n..#.#\n###.#\n", 1, "pinwheel"),
        (STUCK, 1, "stuck: line solving settles only"),
        ("width 2\nheight 2\nrows\n2\n2\ncolumns\n1\n1\n", 1, "no solution"),
        ('width 2\nheight 1\nrows\n1\ncolumns\n1\n0\ngoal "01"\n', 1, "goal does not fit"),
        (f"{HEART}\n{HEART}", 2, "--id or --index"),
        ("hello", 2, "not a puzzle file"),
    ],
)
def test_files_that_cannot_be_pinned(desk, text, status, message):
    assert message in desk.run("pin", MONDAY, desk.write(text), "--exception", status=status).stderr


def test_an_obscene_figure_is_pinned_with_a_warning(desk):
    file = desk.write("..#..\n..#..\n..#..\n#####\n##.##\n")
    assert "could be taken for a phallus" in desk.run("pin", MONDAY, file, "--exception").stderr
    assert desk.day(MONDAY).pinned


def test_a_pin_in_the_wrong_year_is_not_told_to_override(desk):
    refusal = desk.run("pin", "2026-02-14", desk.write(HEART), status=2).stderr
    assert "2026-02-14 is not in the calendar" in refusal


def test_a_pin_from_a_pool(desk, gridmill):
    pool = desk.folder / "pool.parquet"
    options = ["--size", "5x5", "--count", 3, "--seed", 9, "--difficulty", "easy", "--jobs", 1]
    gridmill("nonogram", "generate", *options, "--out", pool)
    (change,) = desk.json("pin", MONDAY, pool, "--index", 2, "--dry-run")["changes"]
    desk.run("pin", MONDAY, pool, "--id", change["after"]["id"])
    assert (desk.day(MONDAY).puzzle.id, desk.day(MONDAY).exception) == (
        change["after"]["id"],
        False,
    )


def test_a_veto_changes_one_day_and_bans_even_the_mirror_image(desk):
    old, others = desk.day(MONDAY).puzzle, dict(desk.lock.days)
    mirrored = desk.write("\n".join(row[::-1] for row in old.solution))
    assert "repeats" in desk.run("pin", TUESDAY, mirrored, "--exception", status=1).stderr
    planned = desk.json("veto", MONDAY, "--note", "rude", "--dry-run")
    assert desk.json("veto", MONDAY, "--note", "rude") == planned | {"written": True}
    assert [str(day) for day, entry in desk.lock.days.items() if entry != others[day]] == [MONDAY]
    assert [(ban.puzzle, ban.note) for ban in desk.lock.banned] == [(old, "rude")]
    assert "banned" in desk.run("pin", MONDAY, mirrored, "--exception", status=1).stderr
    assert "Nothing to change" in desk.run("veto", old.id).stdout


def test_reroll_keeps_pins_and_unpin_frees_them(desk):
    desk.run("pin", TUESDAY, desk.write(HEART), "--exception")
    changes = desk.json("reroll", MONDAY, WEDNESDAY)["changes"]
    assert [change["date"] for change in changes] == [MONDAY, WEDNESDAY]
    assert all(change["before"]["id"] != change["after"]["id"] for change in changes)
    desk.run("unpin", TUESDAY, "--replace")
    day = desk.day(TUESDAY)
    assert (str(day.puzzle.size), day.pinned, day.exception) == ("6x6", False, False)


def test_swap(desk):
    later = "2027-01-04"
    desk.run("extend", "--until", later)
    first, monday = desk.day(MONDAY).puzzle, desk.day(later).puzzle
    desk.run("swap", MONDAY, later)
    assert (desk.day(MONDAY).puzzle, desk.day(later).puzzle) == (monday, first)
    assert "--exception" in desk.run("swap", MONDAY, TUESDAY, status=1).stderr
    desk.run("swap", MONDAY, TUESDAY, "--exception")
    desk.run("swap", "2027-01-01", "2027-01-03", "--exception")
    assert desk.ship()[TUESDAY]["id"] == monday.id


@pytest.mark.parametrize(
    "edit",
    [
        ["pin", TODAY, "mine.txt", "--exception"],
        ["veto", TODAY],
        ["reroll", TODAY, MONDAY],
        ["swap", TUESDAY, TODAY],
    ],
    ids=lambda edit: edit[0],
)
def test_a_begun_day_needs_the_override_and_its_puzzle_is_banned(desk, edit):
    desk.write(HEART)
    seen = desk.day(TODAY).puzzle
    assert "has begun" in desk.run(*edit, status=1).stderr
    assert desk.json(*edit, "--allow-begun")["banned"] == [seen.id]
    assert seen not in [entry.puzzle for entry in desk.lock.days.values()]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_extend_changes_one_number_in_the_config(desk, encoding):
    path = desk.folder / "configs/schedule.yaml"
    text = f"# Zoë's 14\n# days: 14\n{path.read_text()}".replace("\n", "\r\n")
    path.write_bytes(text.encode(encoding))
    desk.run("extend", "--until", "2027-01-10", "--dry-run")
    assert len(desk.json("extend", "--until", "2027-01-10")["changes"]) == 7
    assert path.read_bytes() == text.replace("\ndays: 14", "\ndays: 21").encode(encoding)
    assert not desk.json("extend", "--until", MONDAY)["written"]


@pytest.mark.parametrize("has_bundle", [False, True])
def test_without_a_lock_an_edit_draws_or_recovers_it_first(desk, has_bundle):
    days = desk.lock.days
    if has_bundle:
        (desk.folder / "configs/project.yaml").write_text("format: 1\nseed: 99\n")
    else:
        shutil.rmtree(desk.folder / "build")
    (desk.folder / "sources/schedule.lock").unlink()
    assert desk.json("extend", "--until", "2027-01-04")["drawn"] == 23
    assert [daily["id"] for daily in desk.ship().values()][:-1] == [
        entry.puzzle.id for entry in days.values()
    ]


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (["veto", "03/04/2027"], "could be 2027-03-04 or 2027-04-03"),
        (["veto", "2030-01-01"], "extend --until 2030-01-01"),
        (["veto", "abcdef012345"], "no daily or practice puzzle has the id"),
        (["reroll", TUESDAY, MONDAY], "backwards"),
        (["swap", MONDAY, MONDAY], "twice"),
        (["unpin", MONDAY], "not pinned"),
        (["extend", "--until", "9999-01-01"], "too far away"),
    ],
)
def test_bad_requests(desk, edit, message):
    assert message in desk.run(*edit, status=2).stderr


@pytest.mark.parametrize("edit", [["veto", MONDAY], ["extend", "--until", "2027-01-04"]])
def test_an_edit_of_an_older_lock_does_not_redraw_a_begun_day_that_was_built(desk, edit):
    lock, begun = desk.lock, datetime.date.fromisoformat(TODAY)
    older = {date: entry for date, entry in lock.days.items() if date < begun}
    write_lock(Project(desk.folder), replace(lock, days=older))
    desk.run(*edit, "--dry-run")  # The same seed draws the same puzzle.
    (desk.folder / "configs/project.yaml").write_text("format: 1\nseed: 99\n")
    assert f"the lock lacks {TODAY}" in desk.run(*edit, status=1).stderr
    desk.run(*edit, "--allow-begun")
    assert desk.day(TODAY).puzzle != lock.days[begun].puzzle


def test_a_veto_does_not_ban_a_puzzle_that_a_merge_left_on_another_day(desk):
    lock, copy = desk.lock, datetime.date.fromisoformat(TUESDAY)
    merged = replace(lock, days={**lock.days, copy: desk.day(TODAY)})
    write_lock(Project(desk.folder), merged)
    assert f"also stands on {TODAY}" in desk.run("veto", TUESDAY, status=1).stderr
    desk.run("reroll", TUESDAY, TUESDAY)
    assert desk.ship()[TODAY]["id"] == desk.day(TODAY).puzzle.id


def test_a_spoilt_drawing_gets_a_tidy_repair_too(desk):
    report = desk.json("pin", MONDAY, desk.write(OUTLINE), status=1)
    fewest, tidy = report["repair"], report["tidy_repair"]
    assert len(fewest["cells"]) < len(tidy["cells"])
    assert all(row == row[::-1] for row in tidy["solution"])
    shown = desk.run("pin", MONDAY, "mine.txt", "--repair", "tidy", "--exception").stdout
    assert list(desk.day(MONDAY).puzzle.solution) == tidy["solution"]
    assert f"7x7 {tidy['difficulty']}, effort {tidy['effort']}" in shown
    assert f"   2  {tidy['solution'][1]}  " in shown


def test_fewest_changes_that_spoil_nothing_are_the_tidy_repair(desk):
    report = desk.json("pin", MONDAY, desk.write("#.\n.#\n"), "--repair", "tidy", "--exception")
    assert report["tidy_repair"] is None
    assert list(desk.day(MONDAY).puzzle.solution) == report["repair"]["solution"]


def test_a_picture_is_bent_to_the_day_s_grade_only_on_request(desk):
    sunday = "2027-01-03"
    tree = [("#" * cells).center(10, ".") for cells in (2, 4, 6, 4, 6, 8, 10, 2, 2, 4)]
    refusal = desk.run("pin", sunday, desk.write("\n".join(tree)), status=1)
    assert "to make it medium, add --repair grade" in refusal.stderr
    assert "--repair grade: " in refusal.stdout
    desk.run("pin", sunday, "mine.txt", "--exception")
    assert list(desk.day(sunday).puzzle.solution) == tree
    report = desk.json("pin", sunday, "mine.txt", "--repair", "grade", "--exception", "--replace")
    pinned = desk.day(sunday).puzzle
    assert pinned.difficulty == "medium"
    assert list(pinned.solution) == report["grade_repair"]["solution"]


def test_a_reason_does_not_pass_for_a_note_on_the_new_puzzle_which_is_shown(desk):
    shown = desk.run("veto", MONDAY, "--note", "rude").stdout
    assert desk.day(MONDAY).note == ""
    assert "".join(f"  {row}\n" for row in desk.day(MONDAY).puzzle.solution) in shown
    desk.run("reroll", TUESDAY, TUESDAY, "--note", "dull")
    assert desk.day(TUESDAY).note == "rerolled: dull"
    desk.run("pin", MONDAY, desk.write(HEART), "--exception")
    assert desk.day(MONDAY).note == ""


def first_option(desk, date):
    editor = ScheduleEdits(desk.folder, None, datetime.date.fromisoformat(TODAY)).editor
    return editor.options(desk.lock, datetime.date.fromisoformat(date), 1)[0].id


@pytest.mark.parametrize("command", ["pin", "choose"])
def test_a_pinned_picture_is_replaced_only_on_request_and_takes_its_note_along(desk, command):
    desk.run("pin", MONDAY, desk.write(HEART), "--exception", "--note", "Hearts")
    desk.run("pin", MONDAY, "mine.txt", "--exception")
    edit = ["pin", MONDAY, desk.write(HEART + "...#...\n"), "--exception"]
    if command == "choose":
        edit = ["choose", MONDAY, first_option(desk, MONDAY)]
    refusal = desk.run(*edit, status=1).stderr
    assert "lose its pinned picture, and the note 'Hearts'. To go ahead, add --replace" in refusal
    desk.run(*edit, "--replace")
    assert list(desk.day(MONDAY).puzzle.solution) != HEART.split()
    assert desk.day(MONDAY).note == ""


def test_pinning_the_same_picture_rewrites_its_note_but_spares_its_credit(desk):
    credited = desk.write(json.dumps({"solution": HEART.split(), "author": "Zoë"}))
    for note in "Hearts", "Love", "":
        desk.run("pin", MONDAY, credited, "--exception", "--note", note)
        assert desk.day(MONDAY).note == note
    refusal = desk.run("pin", MONDAY, desk.write(HEART), "--exception", status=1).stderr
    assert "the author of its picture (by Zoë)" in refusal


@pytest.mark.parametrize("date", [MONDAY, TODAY])
def test_the_reason_for_a_veto_by_choice_joins_the_banned_puzzle_s_note(desk, date):
    desk.run("pin", date, desk.write(HEART), "--exception", "--allow-begun", "--note", "Hearts")
    option = first_option(desk, date)
    desk.run("choose", date, option, "--veto", "--allow-begun", "--note", "rude")
    assert [ban.note for ban in desk.lock.banned if ban.note] == ["Hearts; rude"]
    assert desk.day(date).note == ""


def test_an_edit_s_note_joins_the_one_that_a_puzzle_has(desk):
    desk.run("pin", MONDAY, desk.write(HEART), "--exception", "--note", "Hearts")
    desk.run("swap", MONDAY, TUESDAY, "--exception", "--note", "later")
    desk.run("unpin", TUESDAY, "--keep", "--note", "free")
    desk.run("veto", TUESDAY, "--note", "rude")
    assert [ban.note for ban in desk.lock.banned] == ["Hearts; later; free; rude"]


def test_a_reroll_drops_a_note_only_on_request(desk):
    desk.run("swap", MONDAY, TUESDAY, "--exception", "--note", "Launch")
    desk.run("unpin", MONDAY, "--keep")
    assert "lose the note 'Launch'" in desk.run("reroll", MONDAY, WEDNESDAY, status=1).stderr
    desk.run("reroll", MONDAY, WEDNESDAY, "--replace", "--note", "dull")
    desk.run("reroll", MONDAY, WEDNESDAY)
    assert desk.day(MONDAY).note == ""


def test_an_approval_joins_a_colleague_s(desk):
    desk.run("approve", MONDAY, "--by", "Ann", "--note", "checked")
    for _ in range(2):
        desk.run("approve", MONDAY, "--by", "Bo")
    assert desk.day(MONDAY).approval == Approval("Ann; Bo", "checked")


@pytest.mark.parametrize(("until", "last"), [("Jan 2027", "2027-01-31"), ("2026", "2027-01-03")])
def test_extend_takes_a_month_or_a_year(desk, until, last):
    assert desk.json("extend", "--until", until, "--dry-run")["last"] == last


def test_lookup_and_diff_tell_of_an_edit_that_is_not_built(desk, gridmill):
    desk.run("veto", MONDAY)
    lookup = ("-C", desk.folder, "schedule", "lookup", "--at")
    for command in (*lookup, MONDAY), ("-C", desk.folder, "diff", "build/bundle", "build/bundle"):
        assert f"edits that the bundle lacks, on {MONDAY};" in gridmill(*command).stderr
    assert gridmill(*lookup, TUESDAY).stderr == ""


def test_check_grades_as_pin_does(desk, gridmill):
    desk.run("pin", MONDAY, desk.write(HEART), "--exception")
    puzzle, check = desk.day(MONDAY).puzzle, ("-C", desk.folder, "nonogram", "check", "mine.txt")
    assert f"{puzzle.difficulty}, effort {puzzle.effort}" in gridmill(*check).stdout
    record = json.loads(gridmill(*check, "--json").stdout)
    assert (record["difficulty"], record["effort"]) == (puzzle.difficulty, puzzle.effort)
    desk.write(STUCK)
    assert json.loads(gridmill(*check, "--json", status=1).stdout)["effort"] is None


def test_credit_follows_a_pin_into_the_bundle_and_back(desk):
    credit = {"title": 'A "heart" note=<3', "author": "Zoë", "licence": "CC-BY-4.0"}
    own = desk.write(json.dumps({"solution": HEART.split(), "style": "own work", **credit}))
    desk.run("pin", MONDAY, own, "--exception", "--note", 'title="other"')
    desk.run("swap", MONDAY, TUESDAY, "--exception")
    shipped = desk.ship()[TUESDAY]
    assert shipped.items() >= (credit | {"style": "own work"}).items()
    assert shipped["techniques"] == list(desk.day(TUESDAY).puzzle.techniques) != []
    assert desk.json("show", TUESDAY)["days"][0].items() >= credit.items()
    assert "by Zoë, CC-BY-4.0" in desk.run("show", TUESDAY).stdout

    pinned = desk.day(TUESDAY).puzzle
    (desk.folder / "sources/schedule.lock").unlink()
    desk.gridmill("-C", desk.folder, "build", "--jobs", 1)
    assert desk.day(TUESDAY).puzzle == pinned


def test_practice_is_redrawn_whole_or_by_level(desk):
    def ids():
        return [entry.puzzle.id for entry in desk.lock.practice]

    days, first = desk.lock.days, ids()
    assert len(desk.json("reroll-practice", "--dry-run")["changes"]) == 9
    desk.run("reroll-practice", "hard", "--note", "too dull")
    second = ids()
    assert second[:6] == first[:6]
    assert not set(second[6:]) & set(first)
    assert [entry.note for entry in desk.lock.practice] == [""] * 6 + ["rerolled: too dull"] * 3
    desk.run("reroll-practice")
    assert len(set(ids()) - set(second)) == 9
    assert desk.lock.days == days
    desk.ship()


def test_an_edit_names_the_approvals_that_it_ends(desk):
    desk.run("approve", f"{MONDAY}..{WEDNESDAY}", "--by", "Zoë")
    assert "approval" not in desk.run("approve", WEDNESDAY, "--withdraw").stdout
    reroll, lost = ("reroll", MONDAY, WEDNESDAY), f"2 approvals: {MONDAY} to {TUESDAY}\n"
    assert f"Would end {lost}" in desk.run(*reroll, "--dry-run").stdout
    assert f"Ended {lost}" in desk.run(*reroll).stdout


@pytest.mark.parametrize("name", ["practice", "packs/love"])
def test_an_export_refuses_undated_puzzles_that_were_edited_since_the_build(desk, gridmill, name):
    if name == "practice":
        edit = "reroll-practice", "easy"
    else:
        edit = "title", "love-001", "--title", "nl=Hart"
        with (desk.folder / "configs/schedule.yaml").open("a") as config:
            config.write("packs: {love: {count: 1, sizes: [7x7], difficulty: easy}}\n")
        gridmill("-C", desk.folder, "build", "--jobs", 1)
    file = f"build/bundle/nonograms/{name}.jsonl"
    convert = "-C", desk.folder, "nonogram", "convert", file, "out.jsonl"
    gridmill(*convert)
    desk.run(*edit)
    assert "lacks the lock's edits of" in gridmill(*convert, status=1).stderr
