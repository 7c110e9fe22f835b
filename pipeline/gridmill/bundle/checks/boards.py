"""Checks that a bundle holds as many boards as it says, all different and within its own rules."""

from collections.abc import Iterator

from gridmill.bundle.checks.units import run_unit
from gridmill.bundle.contents import Bundle, decode_json
from gridmill.bundle.layout import BOARD_RULES_FILE, BOARDS_FILE
from gridmill.support.errors import InputError
from gridmill.support.passed import Passed
from gridmill.support.workers import Workers
from gridmill.wordgame_tools.boards.board import Board, StoredRules
from gridmill.wordgame_tools.boards.check import board_problems, fixed_board_problems


def problems(bundle: Bundle, workers: Workers, passed: Passed | None = None) -> Iterator[str]:
    return run_unit(passed, _problems, bundle.only((BOARD_RULES_FILE, BOARDS_FILE)))


def _problems(bundle: Bundle) -> Iterator[str]:
    rules = None
    try:
        rules = decode_json(bundle.read(BOARD_RULES_FILE), StoredRules, BOARD_RULES_FILE, 1)
    except InputError as error:
        yield str(error)
    try:
        lines = list(bundle.lines(BOARDS_FILE))
    except InputError as error:
        yield str(error)
        return

    first_lines: dict[Board, int] = {}
    for number, line in lines:
        for cause in _line_problems(line, number, rules, first_lines):
            yield f"{BOARDS_FILE}:{number}: {cause}"
    if rules is not None and len(lines) != (expected := 1 + rules.random_boards):
        yield (
            f"{BOARDS_FILE}:{min(len(lines), expected) + 1}: expected the fixed board and "
            f"{rules.random_boards:,} random ones, found {len(lines):,} in all"
        )


def _line_problems(
    line: bytes, number: int, rules: StoredRules | None, first_lines: dict[Board, int]
) -> Iterator[str]:
    try:
        board = decode_json(line, Board, BOARDS_FILE)
    except InputError as error:
        yield f"not a board: {error.cause}"
        return
    check = fixed_board_problems if number == 1 else board_problems
    yield from check(board, rules)
    if number == 1 and rules is not None and rules.fixed not in (None, board.rows):
        yield f"is not the fixed board of {BOARD_RULES_FILE}"
    if (first := first_lines.setdefault(board, number)) != number:
        yield f"repeats the board on line {first}"
