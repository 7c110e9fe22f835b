"""What the checks of the boards, the months and the vectors say about single lines."""

import json

import pytest

from gridmill.apps.conformance import vector
from gridmill.bundle.checks import boards, conformance, months
from gridmill.bundle.contents import Bundle, json_lines
from gridmill.bundle.layout import (
    BOARD_RULES_FILE,
    BOARD_VECTORS_FILE,
    BOARDS_FILE,
    DAILY_FILE,
    HINT_VECTORS_FILE,
)
from gridmill.project.folder import Project
from gridmill.stages.boards import stage
from gridmill.support.workers import IN_PROCESS


@pytest.fixture(scope="module")
def project(checkout):
    return Project(checkout, ("boards.count=2",))


@pytest.fixture(scope="module")
def files(project):
    return stage(project).make(None)


def found_by(check, files):
    return list(check.problems(Bundle(files), IN_PROCESS))


def test_a_board_too_many(files):
    rules = json.dumps(json.loads(files[BOARD_RULES_FILE]) | {"random_boards": 1}).encode()
    assert found_by(boards, files | {BOARD_RULES_FILE: rules}) == [
        f"{BOARDS_FILE}:3: expected the fixed board and 1 random ones, found 3 in all"
    ]


def test_unreadable_rules_are_at_fault_on_their_first_line(files):
    (problem,) = found_by(boards, files | {BOARD_RULES_FILE: b"{}"})
    assert problem.startswith(f"{BOARD_RULES_FILE}:1: ")


def test_only_the_fixed_board_is_held_against_scrabbles(project):
    classic = project.config.wordgame.rule_sets["classic"].board
    rows = [*classic[:7], classic[7][:7] + "." + classic[7][8:], *classic[8:]]
    assert found_by(boards, {BOARDS_FILE: json_lines([{"rows": rows}] * 2)}) == [
        f"{BOARD_RULES_FILE}: is missing",
        f"{BOARDS_FILE}:1: the pattern is Scrabble's",
        f"{BOARDS_FILE}:2: repeats the board on line 1",
    ]


def test_a_month_with_just_its_days_has_no_problem():
    day = b'{"date":"2027-01-31"}\n'
    assert found_by(months, {DAILY_FILE: day, "nonograms/months/2027-01.jsonl": day}) == []


def test_one_failing_vector_is_given_without_a_count():
    wrong = vector.Vector(1, "board", {}, {"error": None})
    files = {BOARD_VECTORS_FILE: json_lines([wrong]), HINT_VECTORS_FILE: b""}
    assert found_by(conformance, files) == [
        f"{BOARD_VECTORS_FILE}:1: the engine answers 'board' with another 'error'"
    ]
