import csv
import dataclasses
import datetime
import io
import json
from unittest.mock import Mock

import pytest

from gridmill.bundle.checks import nonograms
from gridmill.nonogram.grade import graded
from gridmill.nonogram.puzzle import Puzzle
from gridmill.project.folder import Project
from gridmill.project.lock import read_lock
from gridmill.schedule.lock import Locked, Place
from gridmill.schedule.lock_file import format_lock
from gridmill.support.spreadsheet import safe_csv


@pytest.fixture
def schedule(gridmill, small_project):
    def run(*arguments, today="2026-12-25", status=0):
        return gridmill(
            "-C", small_project, "schedule", *arguments, "--today", today, status=status
        )

    return run


def read_csv(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


@pytest.mark.parametrize(
    ("arguments", "first", "last"),
    [
        ([], "2026-12-21", "2026-12-31"),
        (["Jan 2027"], "2027-01-01", "2027-01-03"),
        (["2026-12-30", "2027-01-02"], "2026-12-30", "2027-01-02"),
        (["--all"], "2026-12-21", "2027-01-03"),
    ],
)
def test_show_lists_a_month_or_a_range(schedule, arguments, first, last):
    days = json.loads(schedule("show", *arguments, "--json").stdout)["days"]
    assert (days[0]["date"], days[-1]["date"]) == (first, last)
    assert all(day["begun"] == (day["date"] <= "2026-12-25") for day in days)
    assert days[0]["id"] in schedule("show", *arguments).stdout


def test_show_outside_the_calendar_says_what_it_has(schedule):
    assert "2026-12-21 to 2027-01-03" in schedule("show", "2030", status=2).stderr


def test_a_note_stays_text_in_csv(schedule):
    schedule("extend", "--until", "2027-01-04", "--note", '=SUM(1,"é")')
    (row,) = read_csv(schedule("show", "2027-01-04", "--csv").stdout_bytes)
    assert (row["date"], row["note"], row["pinned"]) == ("2027-01-04", '\'=SUM(1,"é")', "no")


@pytest.mark.parametrize(
    ("value", "cell"),
    [
        ("+1", "'+1"),
        (" @a", "' @a"),
        ("0012e34", "'0012e34"),
        ("a;=b", "a;'=b"),
        ("a-b", "a-b"),
        ("a\x1b[2J\x00\x07\x9b\u202eb", "a[2Jb"),
        ("two\r\nlines\there", "two lines here"),
        ("\x00=1", "'=1"),
        ("\t=1", "' =1"),
        ("a;\x08=b", "a;'=b"),
        ("👩\u200d🚀 Zoë", "👩\u200d🚀 Zoë"),
        (-3, "-3"),
    ],
)
def test_only_what_a_spreadsheet_would_misread_is_marked(value, cell):
    assert read_csv(safe_csv(["x"], [[value]])) == [{"x": cell}]


@pytest.mark.parametrize(
    ("today", "left"), [("2026-12-25", 9), ("2027-01-03", 0), ("2026-01-01", 14)]
)
def test_check_counts_the_days_after_today(schedule, today, left):
    report = json.loads(schedule("check", "--min-days", left, "--json", today=today).stdout)
    assert (report["days_left"], report["last_day"]) == (left, "2027-01-03")
    for source in ([], ["--bundle", "build/bundle.zip"]):
        assert (
            "extend"
            in schedule("check", "--min-days", left + 1, *source, today=today, status=1).stdout
        )


def test_check_fails_once_the_calendar_has_run_out(schedule):
    schedule("check", "--min-days", 0, today="2027-01-04", status=1)


def test_lookup_reads_a_bare_time_as_the_players_clock(gridmill, small_project):
    lookup = ("-C", small_project, "schedule", "lookup", "--zone", "Asia/Tokyo", "--json", "--at")
    assert json.loads(gridmill(*lookup, "2027-01-01 23:00").stdout)["date"] == "2027-01-01"
    assert json.loads(gridmill(*lookup, "2027-01-01T23:00Z").stdout)["date"] == "2027-01-02"
    assert "no puzzle for 2027-01-04" in gridmill(*lookup, "2027-01-03T23:00Z", status=1).stderr


def test_diff_fails_once_a_changed_day_has_begun(gridmill, schedule, small_project, small_template):
    schedule("veto", "2026-12-30")
    gridmill("-C", small_project, "build", "--jobs", 1, "--set", "schedule.days=13")
    diff = ("diff", small_template / "build/bundle", small_project / "build/bundle", "--today")
    shown = gridmill(*diff, "2026-12-29").stdout
    assert "1 day changed: 2026-12-30" in shown
    assert "1 day removed: 2027-01-03" in shown
    assert "BEGUN WAS CHANGED" in gridmill(*diff, "2026-12-30", status=1).stdout
    assert "BEGUN WAS REMOVED" in gridmill(*diff, "2027-01-03", status=1).stdout


def test_check_fails_on_a_flagged_picture_until_someone_answers_for_it(gridmill, small_project):
    project, shaft = Project(small_project), ("..#..", "..#..", "..#..", "#####", "##.##")
    lock, monday = read_lock(project), datetime.date(2026, 12, 28)
    drawn = Locked(graded(shaft, project.config.nonograms.grading), secret=True)
    project.lock_path.write_text(format_lock(lock.with_places({Place.on(monday): drawn})))

    def schedule(*arguments, today="2026-12-27", status=0):
        return gridmill(
            "-C", small_project, "schedule", *arguments, "--today", today, status=status
        )

    report = schedule("check", "--min-days", 1, status=1).stdout
    assert "2026-12-28: the filled cells from row 1, column 3 could be taken for" in report
    assert "gridmill schedule veto 2026-12-28" in report
    schedule("check", "--min-days", 1, today=monday)
    schedule("approve", monday, "--by", "Desk")
    schedule("check", "--min-days", 1)
    schedule("approve", monday, "--withdraw")
    assert [*json.loads(schedule("check", "--json", status=1).stdout)["flagged"]] == ["2026-12-28"]


def test_check_repeats_no_work_and_what_it_remembers_hides_no_fault(
    schedule, small_project, monkeypatch
):
    project = Project(small_project)
    project.build.mkdir(exist_ok=True)
    problems = Mock(wraps=nonograms.problems)
    monkeypatch.setattr(nonograms, "problems", problems)
    first, second = (schedule("check", "--min-days", 1).stdout for _ in range(2))
    assert (first, problems.call_count) == (second, 1)

    lock, day = read_lock(project), datetime.date(2026, 12, 28)
    ambiguous = Puzzle.of(("#....", ".#...", ".....", ".....", "....."), "easy", 1)
    entry = dataclasses.replace(lock.days[day], puzzle=ambiguous)
    project.lock_path.write_text(format_lock(lock.with_places({Place.on(day): entry})))
    for _ in range(2):
        assert "the build would fail" in schedule("check", "--min-days", 1, status=1).stdout
