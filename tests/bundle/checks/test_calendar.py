"""The check of the puzzles, on calendars small enough to know every problem that it must give."""

import datetime

import msgspec
import pytest
from msgspec.structs import replace

from gridmill.bundle.checks.nonograms import problems
from gridmill.bundle.contents import Bundle, json_file, json_lines
from gridmill.bundle.layout import DAILY_FILE, PLAN_FILE, PRACTICE_FILE
from gridmill.nonogram.puzzle import Puzzle
from gridmill.project.config import load_config
from gridmill.schedule.audit import breaches
from gridmill.schedule.calendar import Daily, Departure
from gridmill.schedule.lock import Lock, Locked, Place, Terms
from gridmill.schedule.settings import WEEKDAYS, ScheduleSettings
from gridmill.support.workers import IN_PROCESS

MONDAY, TUESDAY = datetime.date(2026, 12, 21), datetime.date(2026, 12, 22)
SCHEDULE = {
    "start": MONDAY,
    "days": 2,
    "week": {day: {"size": "12x1", "difficulty": "easy"} for day in WEEKDAYS},
    "rising": ["monday", "tuesday"],
    "practice": {},
}


def bar(filled, effort=None):
    return Puzzle.of((("#" * filled).ljust(12, "."),), "easy", filled if effort is None else effort)


def easy(count):
    return {"practice": {"easy": {"count": count, "sizes": ["12x1"]}}}


def found(dailies=None, undated=(), departures=(), **schedule):
    """Under the first grader, whose efforts stand as recorded."""
    plan = {
        "format": 1,
        "schedule": SCHEDULE | schedule,
        "grader_version": 1,
        "grading": {"medium_from": 100, "hard_from": 200},
        "departures": departures,
    }
    days = enumerate([bar(1), bar(2)] if dailies is None else dailies)
    files = {
        PLAN_FILE: json_file(plan),
        DAILY_FILE: json_lines(Daily.on(MONDAY + datetime.timedelta(n), p) for n, p in days),
        PRACTICE_FILE: json_lines(undated),
    }
    return list(problems(Bundle(files), IN_PROCESS))


def departure(date, puzzle, *rules):
    return Departure(date, puzzle.id, puzzle.difficulty, puzzle.effort, 1, "exception", rules)


def test_practice_may_start_at_no_effort_and_stay_level():
    assert found(undated=[bar(3, effort=0), bar(4, effort=0)], **easy(2)) == []


def test_wrong_clues_are_named_by_their_lines():
    swapped = replace(bar(2), columns=((1,), (), (1,), *[()] * 9))
    problem = f"{DAILY_FILE}:2: the clues do not match the solution in column 2, 3"
    assert problem in found([bar(1), swapped])


@pytest.mark.parametrize("wrong", ["0" * 16, "f" * 16])
def test_an_id_is_that_of_the_picture(wrong):
    cause = f"the id does not match the content: expected {bar(2).id}, found {wrong!r}"
    assert found([bar(1), replace(bar(2), id=wrong)]) == [f"{DAILY_FILE}:2: {cause}"]


def test_an_exact_repeat_is_one_problem():
    dailies = [*map(bar, range(1, 10)), bar(2, effort=10)]
    assert found(dailies, days=10, twins={"percent": 0, "days": 30}) == [
        f"{DAILY_FILE}:10: repeats the puzzle at {DAILY_FILE}:2"
    ]


def test_a_daily_too_many():
    assert found([bar(1), bar(2), bar(3)]) == [f"{DAILY_FILE}:3: expected 2 dailies, found 3"]


@pytest.mark.parametrize(("schedule", "count"), [({}, 0), (easy(1), 1), (easy(3), 3)])
def test_practice_puzzles_are_counted(schedule, count):
    assert found(undated=[bar(3), bar(4)], **schedule) == [
        f"{PRACTICE_FILE}:2: expected {count} easy practice puzzles, found 2"
    ]


def test_an_empty_file_is_at_fault_on_its_first_line():
    assert found(dailies=[], **easy(1)) == [
        f"{DAILY_FILE}:1: expected 2 dailies, found 0",
        f"{PRACTICE_FILE}:1: expected 1 easy practice puzzles, found 0",
    ]


def test_a_malformed_practice_puzzle_hides_no_other():
    malformed, easier = found(undated=[bar(4), {}, bar(3)], **easy(2))
    assert malformed.startswith(f"{PRACTICE_FILE}:2: malformed puzzle")
    assert easier == f"{PRACTICE_FILE}:3: practice must not get easier: effort 3 follows 4"


def test_an_equal_effort_does_not_rise():
    assert found([bar(1, effort=5), bar(2, effort=5)]) == [
        f"{DAILY_FILE}:2: effort must rise: 5 is not above the 5 of {MONDAY}"
    ]


def test_an_earlier_day_must_stay_below_a_later_one(checkout):
    schedule = msgspec.convert(SCHEDULE, ScheduleSettings)
    grading = load_config(checkout / "configs").nonograms.grading
    lock = Lock({TUESDAY: Locked(bar(5), terms=Terms(schedule, grading).at(Place.on(TUESDAY)))})
    assert breaches(lock, Place.on(MONDAY), bar(4), schedule, grading) == []
    (breach,) = breaches(lock, Place.on(MONDAY), bar(6), schedule, grading)
    assert breach.message == f"effort must rise: 6 is not below the 5 of {TUESDAY}"


@pytest.mark.parametrize(("date", "puzzle"), [(MONDAY, bar(2)), (TUESDAY, bar(1))])
def test_either_days_departure_excuses_the_pair_from_the_rule_that_it_names(date, puzzle):
    falling = [bar(2), bar(1)]
    assert found(falling, departures=[departure(date, puzzle, "rising")]) == []
    assert found(falling, departures=[departure(date, puzzle, "twin")]) == found(falling) != []


def test_a_departure_for_no_practice_puzzle():
    assert found(departures=[departure(None, bar(3), "size")]) == [
        f"{PLAN_FILE}:1: the departure for {bar(3).id!r} (practice) matches no puzzle"
    ]
