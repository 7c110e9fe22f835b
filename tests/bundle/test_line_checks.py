"""What the checks of the boards and of the vectors say about single lines."""

import json

import pytest

from gridmill.boards.board import BOARDS_FILE, RULES_FILE
from gridmill.bundle.checks import boards, conformance
from gridmill.bundle.encode import json_lines
from gridmill.bundle.reader import Bundle
from gridmill.conformance import vector
from gridmill.project.folder import Project
from gridmill.stages.boards import stage
from gridmill.workers import IN_PROCESS


@pytest.fixture(scope="module")
def project(checkout):
    return Project(checkout, ("boards.count=2",))


@pytest.fixture(scope="module")
def files(project):
    return stage(project).make(None)


def found_by(check, files):
    return list(check.problems(Bundle(files), IN_PROCESS))


def test_a_board_too_many(files):
    rules = json.dumps(json.loads(files[RULES_FILE]) | {"random_boards": 1}).encode()
    assert found_by(boards, files | {RULES_FILE: rules}) == [
        f"{BOARDS_FILE}:3: expected the fixed board and 1 random ones, found 3 in all"
    ]


def test_only_the_fixed_board_is_held_against_scrabbles(project):
    classic = project.config.wordgame.rule_sets["classic"].board
    rows = [*classic[:7], classic[7][:7] + "." + classic[7][8:], *classic[8:]]
    assert found_by(boards, {BOARDS_FILE: json_lines([{"rows": rows}] * 2)}) == [
        f"{RULES_FILE}: is missing",
        f"{BOARDS_FILE}:1: the pattern is Scrabble's",
        f"{BOARDS_FILE}:2: repeats the board on line 1",
    ]


def test_one_failing_vector_is_given_without_a_count():
    wrong = vector.Vector(1, "board", {}, {"error": None})
    files = {vector.BOARDS_FILE: json_lines([wrong]), vector.HINTS_FILE: b""}
    assert found_by(conformance, files) == [
        f"{vector.BOARDS_FILE}:1: the engine answers 'board' with another 'error'"
    ]
