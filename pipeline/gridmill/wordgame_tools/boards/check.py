"""Judges a board square by square. It shares no code with the generator."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache

from gridmill.wordgame_tools.boards.board import CENTRE, MARKS, PLAIN, SIDE, Board
from gridmill.wordgame_tools.boards.settings import BoardRules, Limits, Symmetry

Square = tuple[int, int]

_LAST = SIDE - 1
_USUAL_OPENING = 5
_MIRRORS: dict[str, Callable[[int, int], Square]] = {
    "the main diagonal": lambda row, column: (column, row),
    "the other diagonal": lambda row, column: (_LAST - column, _LAST - row),
    "the middle column": lambda row, column: (row, _LAST - column),
}
# The three mirrors together bring about all eight symmetries.
_MIRRORS_NEEDED: dict[Symmetry, int] = {"one_diagonal": 1, "both_diagonals": 2, "all_eight": 3}

_LIMITED = {
    "opening": "an opening word",
    "word": "a word",
    "short_word": "a word",
    "tile": "a tile of a word",
}

_SCRABBLE_CORNER = (
    "T..d...T",
    ".D...t..",
    "..D...d.",
    "d..D...d",
    "....D...",
    ".t...t..",
    "..d...d.",
    "T..d....",
)
_SCRABBLE_TOP = tuple(row + row[-2::-1] for row in _SCRABBLE_CORNER)
_SCRABBLE = Board(_SCRABBLE_TOP + _SCRABBLE_TOP[-2::-1])


def board_problems(board: Board, rules: BoardRules | None) -> Iterator[str]:
    """Yields a sentence for each rule that a board breaks.

    Without `rules`, only what holds for every board is checked.
    """
    if misshapen := list(_shape_problems(board)):
        yield from misshapen
        return
    marked = {
        (row, column): mark
        for row, marks in enumerate(board.rows)
        for column, mark in enumerate(marks)
        if mark != PLAIN
    }
    bonuses = {square: mark for square, mark in marked.items() if mark in MARKS}
    for square, mark in marked.items():
        if mark not in MARKS:
            yield f"{_name(square)} is {mark!r}; expected one of {PLAIN} {' '.join(MARKS)}"
    if CENTRE in bonuses:
        yield f"the centre, {_name(CENTRE)}, holds a bonus"
    yield from _adjacent(bonuses)
    if rules is not None:
        yield from _wrong_counts(bonuses, rules)
        yield from _asymmetries(bonuses, rules.symmetry)
        if rules.clear_beside_centre:
            yield from _beside_centre(bonuses)
        if rules.limits:
            yield from _broken_limits(board, rules.limits)
            yield from _poor_opening(board, rules.limits.min_opening_tile)
            yield from _on_flanks(bonuses, rules.limits.clear_flanks)


def fixed_board_problems(board: Board, rules: BoardRules | None) -> Iterator[str]:
    """Yields the problems of the fixed board, which also may not copy Scrabble's."""
    yield from board_problems(board, rules)
    if board == _SCRABBLE:
        yield "the pattern is Scrabble's"


def _shape_problems(board: Board) -> Iterator[str]:
    if len(board.rows) != SIDE:
        yield f"expected {SIDE} rows, found {len(board.rows)}"
        return
    for number, row in enumerate(board.rows, 1):
        if len(row) != SIDE:
            yield f"row {number}: expected {SIDE} squares, found {len(row)}"


def _adjacent(bonuses: dict[Square, str]) -> Iterator[str]:
    for row, column in bonuses:
        for neighbour in (row, column + 1), (row + 1, column):
            if neighbour in bonuses:
                yield f"the bonuses on {_name((row, column))} and {_name(neighbour)} are adjacent"


def _wrong_counts(bonuses: dict[Square, str], rules: BoardRules) -> Iterator[str]:
    marks = list(bonuses.values())
    for mark, kind in MARKS.items():
        expected, found = getattr(rules.bonuses, kind), marks.count(mark)
        if found != expected:
            yield f"expected {expected} {kind} squares ({mark}), found {found}"


def _asymmetries(bonuses: dict[Square, str], symmetry: Symmetry) -> Iterator[str]:
    for line, mirror in list(_MIRRORS.items())[: _MIRRORS_NEEDED[symmetry]]:
        for square, mark in bonuses.items():
            image = mirror(*square)
            is_reported = image in bonuses and image < square
            if bonuses.get(image) != mark and not is_reported:
                yield f"not symmetric across {line}: {_name(square)} and {_name(image)} differ"


def _beside_centre(bonuses: dict[Square, str]) -> Iterator[str]:
    for row, column in bonuses:
        if abs(row - CENTRE[0]) + abs(column - CENTRE[1]) == 1:
            yield f"{_name((row, column))} holds a bonus beside the centre"


def _broken_limits(board: Board, limits: Limits) -> Iterator[str]:
    """Yields the worst place for each limit that is broken."""
    lines = [*board.rows, *map("".join, zip(*board.rows, strict=True))]
    for name, what in _LIMITED.items():
        numbers = (CENTRE[0], SIDE + CENTRE[1]) if name == "opening" else range(2 * SIDE)
        worst = {number: _worst_place(lines[number], name) for number in numbers}
        number, (times, *ends) = max(worst.items(), key=lambda entry: entry[1][0])
        if times > (limit := getattr(limits, name)):
            first, last = ((number, end) if number < SIDE else (end, number - SIDE) for end in ends)
            yield (
                f"{what} from {_name(first)} to {_name(last)} counts {times} times, "
                f"but limits.{name} is {limit}"
            )


@lru_cache(maxsize=1 << 14)
def _worst_place(line: str, limit: str) -> tuple[int, int, int]:
    """The most times that a word or a tile counts in this line, and that word's two ends."""
    length = 8 if limit == "word" else 7
    starts = range(1, CENTRE[0] + 1) if limit == "opening" else range(SIDE - length + 1)
    places = []
    for start in starts:
        marks = line[start : start + length]
        times = _tile_times(marks) if limit == "tile" else _word_times(marks)
        places.append((times, start, start + length - 1))
    return max(places)


def _poor_opening(board: Board, least: int) -> Iterator[str]:
    row, column = CENTRE
    lines = board.rows[row], "".join(marks[column] for marks in board.rows)
    starts = range(row - _USUAL_OPENING + 1, row + 1)
    times = max(_tile_times(line[at : at + _USUAL_OPENING]) for line in lines for at in starts)
    if times < least:
        yield (
            f"the best tile of an opening word of {_USUAL_OPENING} squares counts {times} times, "
            f"but limits.min_opening_tile is {least}"
        )


def _on_flanks(bonuses: dict[Square, str], reach: int) -> Iterator[str]:
    for row, column in bonuses:
        aside, along = sorted((abs(row - CENTRE[0]), abs(column - CENTRE[1])))
        if aside == 1 and along <= reach:
            yield (
                f"{_name((row, column))} holds a bonus beside the opening word, "
                f"but limits.clear_flanks is {reach}"
            )


def _word_times(marks: str) -> int:
    return math.prod({"D": 2, "T": 3}.get(mark, 1) for mark in marks)


def _tile_times(marks: str) -> int:
    return _word_times(marks) * (3 if "t" in marks else 2 if "d" in marks else 1)


def _name(square: Square) -> str:
    row, column = square
    return f"{chr(ord('A') + column)}{row + 1}"
