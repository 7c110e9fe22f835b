import json
import re
import shutil
from contextlib import nullcontext
from dataclasses import replace
from datetime import date

import pytest

from gridmill.bundle.checks.nonograms import problems
from gridmill.bundle.contents import Bundle
from gridmill.bundle.layout import DAILY_FILE, PLAN_FILE, PRACTICE_FILE
from gridmill.changes.lock_transaction import write_lock
from gridmill.nonogram.grid import Clues, transposed
from gridmill.nonogram.puzzle import puzzle_id
from gridmill.project.context import Context
from gridmill.project.folder import Project
from gridmill.project.lock import read_lock
from gridmill.stages.nonograms import stage
from gridmill.support.errors import CheckError
from gridmill.support.workers import IN_PROCESS, no_progress, start_workers

SMALL = (
    "schedule.days=9",
    "schedule.practice={easy: {count: 2, sizes: [5x5]}, hard: {count: 1, sizes: [8x6]}}",
)
AMBIGUOUS = ("#....", ".#...", ".....", ".....", ".....")
UNIQUE_BUT_STUCK = ("####.", ".....", "#..#.", ".##..", ".....")


def make(root, *overrides, workers=IN_PROCESS):
    context = Context(workers, lambda label, total: nullcontext(no_progress), print)
    nonograms = stage(Project(root, SMALL + overrides))
    nonograms.prepare(context)
    return nonograms.make(context)


def unlocked(checkout, root):
    shutil.copytree(checkout / "configs", root / "configs")
    return root


def check(files):
    found = list(problems(Bundle(files), IN_PROCESS))
    assert all(re.match(r"nonograms/\w+\.jsonl?:\d+: ", problem) for problem in found)
    return "\n".join(found)


def edited(files, name, line, **fields):
    lines = files[name].splitlines()
    lines[line - 1] = json.dumps(json.loads(lines[line - 1]) | fields).encode()
    return files | {name: b"\n".join(lines)}


def content(picture):
    return {"id": puzzle_id(picture), "solution": picture, **Clues.of(picture)._asdict()}


@pytest.fixture(scope="module")
def files(checkout, tmp_path_factory):
    return make(unlocked(checkout, tmp_path_factory.mktemp("project")))


@pytest.fixture
def root(checkout, tmp_path):
    return unlocked(checkout, tmp_path)


def test_what_the_stage_makes_passes(files):
    assert check(files) == ""
    fields = {"id", "width", "height", "rows", "columns", "solution", "difficulty", "effort"}
    fields |= {"style", "techniques"}
    assert set(json.loads(files[PRACTICE_FILE].splitlines()[0])) == fields
    assert set(json.loads(files[DAILY_FILE].splitlines()[0])) == fields | {"date"}


def test_neither_jobs_nor_the_order_of_keys_change_a_byte(root, files):
    turned = "schedule.practice={hard: {count: 1, sizes: [8x6]}, easy: {count: 2, sizes: [5x5]}}"
    with start_workers(2) as workers:
        assert make(root, turned, workers=workers) == files


def test_a_time_out_fails_the_stage(root):
    with pytest.raises(CheckError, match="ran out of time"):
        make(root, "nonograms.proof_seconds=0.000000001")
    assert not (root / "sources" / "schedule.lock").exists()


@pytest.mark.parametrize(
    ("line", "fields", "cause"),
    [
        (1, content(AMBIGUOUS), "ambiguous"),
        (1, content(UNIQUE_BUT_STUCK), "not line-solvable"),
        (1, {"rows": [[5]] * 5}, "the clues do not match the solution in row"),
        (1, {"rows": [[64] * 40] * 5}, "the clues have no solution"),
        (1, {"solution": ["#####"] * 5}, "the clues' only solution is another picture"),
        (1, {"id": "0"}, "the id does not match"),
        (1, {"solution": ["#.###", "#.#..", "#####", "..#.#", "###.#"]}, "the filled cells"),
        (1, {"effort": 1}, "wrong grade: the effort is"),
        (1, {"difficulty": "hard"}, "wrong grade: the puzzle is easy, recorded as hard"),
        (1, {"difficulty": "hard"}, "the difficulty on a Monday must be easy"),
        (1, {"date": "2026-12-22"}, "the size on a Tuesday must be 6x6"),
        (1, {"date": "9999-12-31"}, "gap in the dates: expected 2026-12-21"),
        (1, {"date": "0001-01-01"}, "date 0001-01-01 is repeated, out of order or before"),
        (3, {"date": "2026-12-22"}, "date 2026-12-22 is repeated"),
        (6, {"effort": 60}, "effort must rise"),
        (1, {"date": "2026-02-30"}, "malformed"),
        (1, {"width": 6}, "malformed"),
        (1, {"width": 10**30}, "malformed"),
        (1, {"rows": [[0]] * 5}, "malformed"),
        (1, {"solution": ["##"] * 5}, "malformed"),
        (1, {"solution": ["####\n"] * 5}, "malformed"),
        (1, {"solution": ["##x##"] * 5}, "malformed"),
    ],
)
def test_a_damaged_daily_is_named(files, line, fields, cause):
    assert f"{DAILY_FILE}:{line}: {cause}" in check(edited(files, DAILY_FILE, line, **fields))


def test_a_turned_daily_in_practice_is_a_repeat(files):
    picture = json.loads(files[DAILY_FILE].splitlines()[0])["solution"]
    report = check(edited(files, PRACTICE_FILE, 2, **content(transposed(picture[::-1]))))
    assert f"{PRACTICE_FILE}:2: repeats the puzzle at {DAILY_FILE}:1, turned or mirrored" in report


def test_a_lost_line_is_one_gap_and_a_wrong_count(files):
    lines = files[DAILY_FILE].splitlines(keepends=True)
    assert check(files | {DAILY_FILE: b"".join(lines[:2] + lines[3:])}).splitlines() == [
        f"{DAILY_FILE}:3: gap in the dates: expected 2026-12-23, found 2026-12-24",
        f"{DAILY_FILE}:8: expected 9 dailies, found 8",
    ]
    assert "expected 1 hard practice puzzles, found 0" in check(files | {PRACTICE_FILE: b""})


@pytest.mark.parametrize("junk", [b"", b"{", b"\xff\xfe", b"[]", b'{"x":' + b"[" * 100_000])
def test_a_bad_line_hides_no_other(files, junk):
    lines = edited(files, DAILY_FILE, 4, id="0")[DAILY_FILE].splitlines()
    report = check(files | {DAILY_FILE: b"\n".join([junk, *lines[1:]])}).splitlines()
    assert [problem.split(":")[1] for problem in report] == ["1", "4"]


@pytest.mark.parametrize("name", [DAILY_FILE, PRACTICE_FILE, PLAN_FILE])
def test_a_missing_file(files, name):
    assert check({key: files[key] for key in files if key != name}) == f"{name}:1: is missing"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"format": 1', b'"format": 2', "format"),
        (b'"7x7"', b'"0x7"', "1 to 64 cells"),
        (b'"grader_version": 4', b'"grader_version": 99', "cannot be checked"),
    ],
)
def test_a_bad_plan_does_not_stop_the_proofs(files, old, new, cause):
    damaged = edited(files, DAILY_FILE, 1, **content(AMBIGUOUS))
    report = check(damaged | {PLAN_FILE: files[PLAN_FILE].replace(old, new)})
    assert cause in report.splitlines()[0]
    assert "ambiguous" in report


def test_an_older_graders_bundle_is_not_regraded(files):
    plan = json.loads(files[PLAN_FILE])
    effort = json.loads(files[DAILY_FILE].splitlines()[0])["effort"]
    regraded = edited(files, DAILY_FILE, 1, effort=effort - 1)
    assert "wrong grade" in check(regraded)
    older = plan | {"grader_version": 1, "grading": {"per_pass": 10}}
    regraded[PLAN_FILE] = json.dumps(older).encode()
    assert check(regraded) == ""
    assert "effort must rise" in check(edited(regraded, DAILY_FILE, 1, effort=10_000))
    banded = older | {"grading": {"medium_from": 1, "hard_from": 10_000}}
    regraded[PLAN_FILE] = json.dumps(banded).encode()
    assert f"{DAILY_FILE}:1: wrong grade: effort {effort - 1} is medium" in check(regraded)


@pytest.mark.parametrize(
    ("override", "rule"),
    [
        ("schedule.week.monday.size=6x6", "size"),
        ("schedule.week.sunday.difficulty=hard", "grade"),
        ("schedule.practice.easy.sizes=[7x7]", "size"),
        ("schedule.twins.percent=50", "twin"),
        ("nonograms.grading.overlap=9", "effort"),
        ("nonograms.grading.medium_sweeps=3", "effort"),
    ],
)
def test_puzzles_from_earlier_settings_pass_only_as_recorded(root, files, override, rule):
    make(root)
    later = make(root, override)
    assert (later[DAILY_FILE], later[PRACTICE_FILE]) == (files[DAILY_FILE], files[PRACTICE_FILE])
    assert check(later) == ""
    plan = json.loads(later[PLAN_FILE])
    assert {rule} == {name for departure in plan["departures"] for name in departure["rules"]}
    assert check(later | {PLAN_FILE: json.dumps(plan | {"departures": []}).encode()}) != ""


def test_days_that_were_drawn_before_they_had_to_rise_pass_as_recorded(root):
    make(root, "schedule.rising=[]", "schedule.days=28")
    later = make(root, "schedule.days=28")
    assert check(later) == ""
    departures = json.loads(later[PLAN_FILE])["departures"]
    assert {name for departure in departures for name in departure["rules"]} == {"rising"}


def test_a_new_grader_keeps_the_locked_grades(root, files, monkeypatch):
    make(root)
    monkeypatch.setattr("gridmill.schedule.lock.GRADER_VERSION", 99)
    monkeypatch.setattr("gridmill.schedule.audit.grade_of", lambda *_: ("easy", 1))
    later = make(root)
    assert later[DAILY_FILE] == files[DAILY_FILE]
    assert check(later) == ""
    assert "wrong grade" in check(edited(later, DAILY_FILE, 1, effort=2))


def swap_monday_and_sunday(root, **flags):
    make(root)
    lock = read_lock(Project(root))
    monday, sunday = date(2026, 12, 21), date(2026, 12, 27)
    days = {monday: lock.days[sunday], sunday: lock.days[monday]}
    days = {day: replace(entry, **flags) for day, entry in days.items()}
    write_lock(Project(root), replace(lock, days={**lock.days, **days}))
    return make(root)


def test_an_exception_passes_and_its_note_stays_private(root):
    files = swap_monday_and_sunday(root, pinned=True, exception=True, note="secret")
    assert check(files) == ""
    assert b"secret" not in b"".join(files.values())
    departures = json.loads(files[PLAN_FILE])["departures"]
    assert [(item["date"], item["reason"], item["rules"]) for item in departures] == [
        ("2026-12-21", "exception", ["size", "grade", "rising"]),
        ("2026-12-27", "exception", ["size", "grade", "rising"]),
    ]
    report = check(edited(files, DAILY_FILE, 1, effort=81))
    assert "wrong grade" in report
    assert "(2026-12-21) matches no puzzle" in report


def test_the_build_never_excuses_a_breach_of_the_settings_in_force(root):
    with pytest.raises(CheckError, match="effort must rise"):
        swap_monday_and_sunday(root)
    files = stage(Project(root, SMALL)).make(Context(IN_PROCESS, None, print))
    assert "the size on a Monday must be 5x5" in check(files)


def test_a_near_twin_is_named(files):
    picture = list(transposed(json.loads(files[DAILY_FILE].splitlines()[0])["solution"]))
    picture[0] = {"#": ".", ".": "#"}[picture[0][0]] + picture[0][1:]
    report = check(edited(files, DAILY_FILE, 8, **content(picture)))
    assert f"{DAILY_FILE}:8: near-twins must lie 120 days apart: the puzzle of 2026-12-21" in report


def test_practice_out_of_order_is_named(files):
    report = check(edited(files, PRACTICE_FILE, 1, effort=59))
    assert f"{PRACTICE_FILE}:2: practice must not get easier" in report


def test_techniques_are_worked_out_anew(files):
    wrong = edited(files, DAILY_FILE, 1, techniques=["every_placement"])
    assert "daily.jsonl:1: wrong techniques" in check(wrong)


def test_practice_is_held_to_what_the_plan_promises(files):
    plan = json.loads(files[PLAN_FILE])
    assert plan["teaches"] == 0
    more = files | {PLAN_FILE: json.dumps(plan | {"teaches": 4}).encode()}
    assert "expected at least 4 puzzles that need overlap" in check(more)
