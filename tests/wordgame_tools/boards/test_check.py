"""All that the check says about a board: nothing twice, and nothing that is not so."""

import pytest

from gridmill.wordgame_tools.boards.board import Board
from gridmill.wordgame_tools.boards.check import board_problems
from gridmill.wordgame_tools.boards.settings import BoardRules, Bonuses

PLAIN_ROW = "." * 15


def board(*squares, mark="d"):
    grid = [list(PLAIN_ROW) for _ in range(15)]
    for name in squares:
        grid[int(name[1:]) - 1][ord(name[0]) - ord("A")] = mark
    return Board(tuple(map("".join, grid)))


def found(board, double_letters, symmetry="one_diagonal", clear=True):
    bonuses = Bonuses(triple_word=0, double_word=0, triple_letter=0, double_letter=double_letters)
    rules = BoardRules(symmetry=symmetry, clear_beside_centre=clear, bonuses=bonuses)
    return list(board_problems(board, rules))


@pytest.mark.parametrize(
    ("rows", "problem"),
    [
        ((PLAIN_ROW,) * 16, "expected 15 rows, found 16"),
        (("dd",), "expected 15 rows, found 1"),
        ((PLAIN_ROW,) * 14 + ("d" * 16,), "row 15: expected 15 squares, found 16"),
    ],
)
def test_a_misshapen_board_is_judged_no_further(rows, problem):
    assert found(Board(rows), 0) == [problem]


@pytest.mark.parametrize("mark", " #x")
def test_an_unknown_mark_is_named_and_is_no_bonus(mark):
    assert found(board("H8", mark=mark), 0) == [f"H8 is {mark!r}; expected one of . T D t d"]


@pytest.mark.parametrize("expected", [1, 3])
def test_bonuses_may_be_neither_too_many_nor_too_few(expected):
    problem = f"expected {expected} double_letter squares (d), found 2"
    assert found(board("A1", "B2"), expected) == [problem]


@pytest.mark.parametrize(
    ("squares", "symmetry"),
    [
        ("C1 A3", "one_diagonal"),
        ("C1 A3 O13 M15", "both_diagonals"),
        ("C1 A3 O13 M15 M1 O3 A13 C15", "all_eight"),
    ],
)
def test_a_symmetry_asks_for_no_more_than_it_says(squares, symmetry):
    assert found(board(*squares.split()), len(squares.split()), symmetry) == []


def test_two_squares_that_differ_are_one_problem():
    rows = ("..t" + "." * 12, *board("A3").rows[1:])
    assert found(Board(rows), 1) == [
        "expected 0 triple_letter squares (t), found 1",
        "not symmetric across the main diagonal: C1 and A3 differ",
    ]


def test_only_four_squares_are_beside_the_centre_and_only_if_the_rules_say_so():
    beside = ("H7", "G8", "I8", "H9")
    assert found(board(*beside), 4) == [f"{s} holds a bonus beside the centre" for s in beside]
    assert found(board(*beside), 4, clear=False) == []
    assert found(board("G7", "I9", "H6", "F8"), 4) == []
