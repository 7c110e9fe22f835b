"""The check of the engine, the rules and the tiles, on one language with a few words."""

import json

import pytest

from gridmill.bundle.checks import wordgame as check
from gridmill.bundle.contents import Bundle, json_file, json_lines
from gridmill.bundle.write.rules import data_files
from gridmill.lexicon.compile import build_dawg
from gridmill.project.folder import Project
from gridmill.support.workers import IN_PROCESS
from gridmill.wordgame import Exchange

RULES, TILES, BOARDS = "wordgame/rules.json", "wordgame/tiles/en.json", "wordgame/boards.jsonl"
ENGINE = "engine/__init__.py"


@pytest.fixture(scope="module")
def files(checkout):
    data = data_files(Project(checkout).config)
    return {
        RULES: data[RULES],
        TILES: data[TILES],
        BOARDS: json_lines([{"rows": ["." * 15] * 15}]),
        ENGINE: b"pass",
        "dictionaries/en.dawg": build_dawg(["AT", "CAT"]),
    }


def found(files):
    return list(check.problems(Bundle(files), IN_PROCESS))


def edited(files, name, edit):
    document = json.loads(files[name])
    edit(document["rule_sets"])
    return files | {name: json_file(document)}


# Python 3.14 parses a sum for as long as the stack lasts, and 20,000 terms fit.
@pytest.mark.parametrize(
    "code", [b"\0", b"1" + b"+1" * 300_000, b"-" * 20_000 + b"1"], ids=range(3)
)
def test_code_that_overwhelms_the_parser_is_a_problem(files, code):
    (problem,) = found(files | {ENGINE: code})
    assert problem.startswith(f"{ENGINE}: is not Python")


def test_a_name_from_the_package_itself_need_not_be_a_file(files):
    engine = {
        ENGINE: b"SIZE = 1\nfrom .board import Board",
        "engine/board.py": b"from . import SIZE",
    }
    assert found(files | engine) == []


def test_the_standard_rules_must_be_there(files):
    changed = edited(files, RULES, lambda sets: sets.pop("standard"))
    assert found(changed) == [f"{RULES}: has no rule set 'standard'"]


def test_a_language_needs_tiles_for_the_standard_rules_only(files):
    assert found(edited(files, TILES, lambda sets: sets.pop("classic"))) == []
    assert found(edited(files, TILES, lambda sets: sets.pop("standard"))) == [
        f"{TILES}: has no rule set 'standard'; it has: classic"
    ]


@pytest.mark.parametrize(
    ("blanks", "expected"), [(1, [f"{TILES}: 27 tiles are too few for 4 players"]), (2, [])]
)
def test_every_player_needs_a_full_rack(files, blanks, expected):
    def one_of_each(sets):
        sets["standard"]["blanks"] = blanks
        for tile in sets["standard"]["letters"].values():
            tile["count"] = 1

    assert found(edited(files, TILES, one_of_each)) == expected


def test_rules_with_their_own_board_need_no_other(files):
    changed = edited(files, RULES, lambda sets: sets["standard"].update(board=["." * 15] * 15))
    del changed[BOARDS]
    assert found(changed) == []


def test_a_refused_turn_ends_the_one_trial_game(files, monkeypatch):
    rule_sets = []

    def cheat(game, level, view):
        rule_sets.append(game.rules.name)
        return Exchange("Q" * 7)

    monkeypatch.setattr(check.Game, "choose", cheat)
    (problem,) = found(files)
    assert problem.startswith(f"{TILES}: turn 1 of a trial game was refused: ")
    assert rule_sets == ["standard"]
