"""Reads and writes CGP, a position on one line.

The line is `board racks scores scoreless-turns`, followed by any operations.
"""

import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from gridmill.support.cells import Notes
from gridmill.support.errors import InputError, at_line
from gridmill.wordgame.board import EMPTY, SIZE, Board
from gridmill.wordgame.rules import RACK_SIZE, TileSet
from gridmill.wordgame.state import State, View
from gridmill.wordgame_tools.records.formats import Format, format_of
from gridmill.wordgame_tools.records.known_tiles import unseen_tiles
from gridmill.wordgame_tools.records.notation import mark, read_grid, read_rack, tidy
from gridmill.wordgame_tools.records.setup import PREFIX, Setup

if TYPE_CHECKING:
    from gridmill.support.tables import Header

_COLUMN = "cgp"
_SEATS = range(2, 5)
_LONG_TILE = r"\[[^][\d]{1,4}\]"


@dataclass(frozen=True)
class Position:
    """A position as CGP gives it.

    Racks and scores start with the mover's. A rack may be known in part, or not at all.
    """

    rows: tuple[str, ...]
    """As `read_grid` takes them: which letter a blank stands for depends on the alphabet."""
    racks: tuple[str, ...]
    scores: tuple[int, ...]
    scoreless_turns: int = 0
    setup: Setup = field(default_factory=Setup)
    unused: tuple[str, ...] = ()
    """The names of other programs' operations."""

    def view(self, tiles: TileSet, board: Board) -> View:
        """What the mover sees, on `board` unless the position names its own."""
        grid = read_grid(self.rows, tiles)
        rack, *others = (read_rack(rack, tiles) for rack in self.racks)
        unseen = unseen_tiles(tiles, grid, rack)
        sizes = [len(rack)]
        spare = max(0, len(unseen) - sum(map(len, others)))
        for other in others:  # A rack is full as long as there are tiles to fill it.
            hidden = min(RACK_SIZE - len(other), spare)
            sizes.append(len(other) + hidden)
            spare -= hidden
        return View(
            board=self.setup.board or board,
            grid=grid,
            seat=0,
            rack=rack,
            scores=self.scores,
            rack_sizes=tuple(sizes),
            bag_size=spare,
            unseen=unseen,
            to_move=0,
            passes=self.scoreless_turns,
            outcome=None,
        )


def position_of(state: State) -> Position:
    seat, grid = state.to_move, state.grid
    letters = "".join((state.bag, *state.racks, *grid.rows))  # A state holds every tile.
    rows = (
        (mark(grid.tile(row, column), letters) for column in range(SIZE)) for row in range(SIZE)
    )
    return Position(
        tuple(map("".join, rows)),
        state.racks[seat:] + state.racks[:seat],
        state.scores[seat:] + state.scores[:seat],
        state.passes,
        Setup.of(state),
    )


def write_position(position: Position) -> str:
    return " ".join(
        [
            re.sub(r"\.+", lambda run: str(len(run[0])), "/".join(position.rows)),
            "/".join(position.racks),
            "/".join(map(str, position.scores)),
            str(position.scoreless_turns),
            *(f"{operation};" for operation in position.setup.fields()),
        ]
    )


def read_position(text: str) -> Position:
    fields = tidy(text).split(" ", 4)
    if len(fields) < 4:
        expected = "a position: board, racks, scores and scoreless turns, parted by spaces"
        raise InputError(f"expected {expected}; found {tidy(text)[:40]!r}")
    rows = _rows(fields[0])
    racks = tuple(fields[1].split("/"))
    scores = tuple(_number(score, "a score", "-?") for score in fields[2].split("/"))
    if len(racks) != len(scores) or len(racks) not in _SEATS:
        expected = f"as many racks as scores, {_SEATS[0]} to {_SEATS[-1]}, parted by '/'"
        raise InputError(f"expected {expected}; found {len(racks)} and {len(scores)}")
    scoreless = _number(fields[3].removesuffix(";"), "the number of scoreless turns")
    setup, unused = _operations("".join(fields[4:]))
    return Position(rows, racks, scores, scoreless, setup, unused)


def read_positions(text: str, file: str) -> list[tuple[int, Position]]:
    """Reads the positions of a file, each with its line number.

    They stand one on a line, or in the `cgp` column of a table. `#` starts a comment line.
    """
    if (found := format_of(text)) not in (None, Format.CGP):
        raise InputError(f"is {found}; expected CGP positions, one a line", file)
    positions = []
    with at_line(file):
        cells = _cells(text)
    for number, cell in cells:
        with at_line(file, number):
            positions.append((number, read_position(cell)))
    if not positions:
        raise InputError("holds no position", file)
    return positions


def unused_columns(text: str) -> list[str]:
    """The headings beside `cgp`, if `text` is a table."""
    header = _header(text)
    return [name for name in header.headings if name and name.lower() != _COLUMN] if header else []


def _cells(text: str) -> list[tuple[int, str]]:
    """Gives the text of each position, with its line number."""
    if header := _header(text):
        from gridmill.support.tables import read_table

        place = [heading.lower() for heading in header.headings].index(_COLUMN)
        uncommented = re.sub(r'(?m)^[ "]*#.*', "", text)
        return read_table(uncommented, header, Notes()).select("line", str(place)).rows()
    lines = enumerate((tidy(line).strip(',;| "') for line in text.split("\n")), 1)
    return [(number, line) for number, line in lines if line and not line.startswith("#")]


def _header(text: str) -> "Header | None":
    """Finds the line that heads a column `cgp`, if the text is a table."""
    if _COLUMN not in text.lower():  # Bare positions need not wait for polars to load.
        return None
    from gridmill.support.tables import possible_headers

    lines = possible_headers(text)
    return next((line for line in lines if _COLUMN in map(str.lower, line.headings)), None)


def _rows(text: str) -> tuple[str, ...]:
    rows = text.split("/")
    if len(rows) != SIZE:
        raise InputError(f"a board has {SIZE} rows parted by '/', and this one has {len(rows)}")
    return tuple(_squares(number, marks) for number, marks in enumerate(rows, 1))


def _squares(number: int, marks: str) -> str:
    if odd := [mark for mark in re.sub(f"[0-9]|{_LONG_TILE}", "", marks) if not mark.isalpha()]:
        raise InputError(f"row {number} holds {odd[0]!r}, which is no letter or number")
    squares = re.sub("[0-9]{1,2}", lambda run: EMPTY * int(run[0]), marks)
    if (width := len(re.sub(_LONG_TILE, EMPTY, squares))) != SIZE:
        raise InputError(f"row {number} has {width} squares instead of {SIZE}")
    return squares


def _number(text: str, what: str, sign: str = "") -> int:
    if not re.fullmatch(sign + "[0-9]{1,6}", text):
        raise InputError(f"expected {what}, found {text[:20]!r}")
    return int(text)


def _operations(operations: str) -> tuple[Setup, tuple[str, ...]]:
    """Reads the setup from Gridmill's own operations, and lists the names of all others."""
    setup = Setup()
    unused = []
    for operation in operations.split(";"):
        name, _, value = operation.strip().partition(" ")
        if name.startswith(PREFIX):
            setup = setup.with_field(name.removeprefix(PREFIX), value)
        elif name:
            unused.append(name[:20])
    return setup, tuple(unused)
