import json
import re

import pytest

from gridmill.bundle.checks.boards import problems
from gridmill.bundle.contents import Bundle
from gridmill.bundle.layout import BOARD_RULES_FILE, BOARDS_FILE
from gridmill.support.errors import InputError
from gridmill.support.workers import IN_PROCESS

SCRABBLE_TOP = """
    T..d...T...d..T .D...t...t...D. ..D...d.d...D.. d..D...d...D..d
    ....D.....D.... .t...t...t...t. ..d...d.d...d.. T..d.......d..T
"""


@pytest.fixture
def files(make_boards):
    return make_boards("boards.count=3", "boards.clear_beside_centre=true")


def found(files):
    listed = list(problems(Bundle(files), IN_PROCESS))
    assert all(re.match(r"wordgame/[\w.]+(:\d+: |: is missing$)", problem) for problem in listed)
    return "\n".join(listed)


def with_line(files, number, line):
    lines = files[BOARDS_FILE].splitlines()
    lines[number - 1] = line if isinstance(line, bytes) else json.dumps({"rows": line}).encode()
    return {**files, BOARDS_FILE: b"\n".join(lines)}


def rows_with(**marks):
    grid = [["."] * 15 for _ in range(15)]
    for name, mark in marks.items():
        grid[int(name[1:]) - 1][ord(name[0]) - ord("A")] = mark
    return ["".join(row) for row in grid]


def test_the_default_build_passes(make_boards):
    files = make_boards()
    assert len(set(files[BOARDS_FILE].splitlines())) == 1001
    assert found(files) == ""


def test_the_seed_changes_all_but_the_fixed_board(make_boards):
    one, two = (make_boards("boards.count=5", f"seed={n}")[BOARDS_FILE].split() for n in (1, 2))
    assert set(one) & set(two) == {one[0]}


def test_a_fixed_board_outside_the_rules_says_how_to_mend_it(make_boards):
    with pytest.raises(InputError, match=r"(?s)boards.yaml.*expected 10 .*found 8.*board generate"):
        make_boards("boards.bonuses.triple_word=10")


def test_impossible_rules_are_not_blamed_on_the_fixed_board(make_boards):
    with pytest.raises(InputError, match="multiple of 2"):
        make_boards("boards.bonuses.triple_word=9")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (rows_with(A1="d", B1="T"), "the bonuses on A1 and B1 are adjacent"),
        (rows_with(O14="d", O15="d"), "the bonuses on O14 and O15 are adjacent"),
        (rows_with(H8="D"), "the centre, H8, holds a bonus"),
        (rows_with(H7="D"), "H7 holds a bonus beside the centre"),
        (rows_with(C1="d", A3="t"), "not symmetric across the main diagonal: C1 and A3 differ"),
        (rows_with(O15="d"), "not symmetric across the other diagonal: O15 and A1 differ"),
        (rows_with(A1="t"), "expected 12 triple_letter squares (t), found 1"),
        (rows_with(H2="T"), "an opening word from H2 to H8 counts 3 times, but limits.opening"),
        (rows_with(A1="T", C1="T", H1="D"), "a word from A1 to H1 counts 18 times"),
        (rows_with(A1="T", A3="D", A7="t"), "a tile of a word from A1 to A7 counts 18 times"),
        (rows_with(A1="T", G1="T"), "a word from A1 to G1 counts 9 times, but limits.short_word"),
        (rows_with(D8="D", G8="d"), "the best tile of an opening word of 5 squares counts 4 times"),
        (rows_with(C8="D", G8="t"), "the best tile of an opening word of 5 squares counts 3 times"),
        (rows_with(E7="d"), "E7 holds a bonus beside the opening word, but limits.clear_flanks"),
        (rows_with(B2="x"), "B2 is 'x'"),
        (rows_with(B2=""), "row 2: expected 15 squares, found 14"),
        ([], "expected 15 rows, found 0"),
        (b"", "not a board"),
        (b'{"rows": [1]}', "not a board"),
        (b'{"rows": ["\xff"]}', "not a board"),
    ],
)
def test_a_bad_board_is_named_with_its_cause(files, line, cause):
    assert f"{BOARDS_FILE}:3: {cause}" in found(with_line(files, 3, line))


def test_all_eight_symmetries_are_checked(files):
    files[BOARD_RULES_FILE] = files[BOARD_RULES_FILE].replace(b"both_diagonals", b"all_eight")
    assert ":2: not symmetric across the middle column" in found(files)


def test_the_fixed_board_may_not_be_scrabbles(files):
    top = SCRABBLE_TOP.split()
    listed = found(with_line(files, 1, top + top[-2::-1]))
    assert f"{BOARDS_FILE}:1: the pattern is Scrabble's" in listed.splitlines()


def test_both_copies_of_the_fixed_board_must_agree(files):
    first, second, *rest = files[BOARDS_FILE].splitlines()
    files[BOARDS_FILE] = b"\n".join([second, first, *rest])
    assert found(files) == f"{BOARDS_FILE}:1: is not the fixed board of {BOARD_RULES_FILE}"


def test_one_problem_hides_no_other(files):
    files = with_line(with_line(files, 2, b"{"), 4, files[BOARDS_FILE].splitlines()[0])
    files = with_line(files, 3, rows_with(A1="d", B1="d"))
    files[BOARD_RULES_FILE] = files[BOARD_RULES_FILE].replace(b'"format": 1', b'"format": 2')
    listed = found(files)
    for cause in (
        "$.format",
        ":2: not a board",
        ":3: the bonuses",
        ":4: repeats the board on line 1",
    ):
        assert cause in listed


@pytest.mark.parametrize("name", [BOARDS_FILE, BOARD_RULES_FILE])
def test_a_missing_file(files, name):
    del files[name]
    assert found(files) == f"{name}: is missing"


def test_a_lost_board(files):
    files[BOARDS_FILE] = b"\n".join(files[BOARDS_FILE].splitlines()[:-1])
    assert "3 random ones, found 3 in all" in found(files)
