"""The bonus squares of a board, and the tiles that lie on it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .errors import WordGameError
from .fields import Field
from .moves import Placed

SIZE = 15
CENTRE = (SIZE // 2, SIZE // 2)
EMPTY = "."
BONUSES = "dtDT"

Square = tuple[int, int]
"""Row and column, from 0 at the top left."""

ACROSS = (0, 1)
DOWN = (1, 0)


@dataclass(frozen=True)
class Board:
    """Rows of `.` (plain), `d` and `t` (letter bonuses), `D` and `T` (word bonuses)."""

    rows: Sequence[str]

    def __post_init__(self) -> None:
        object.__setattr__(self, "rows", tuple(self.rows))
        if [len(row) for row in self.rows] != [SIZE] * SIZE:
            raise WordGameError(f"a board has {SIZE} rows of {SIZE} squares")
        if unknown := set("".join(self.rows)) - set(EMPTY + BONUSES):
            raise WordGameError(f"a square is one of '{EMPTY}{BONUSES}', found '{min(unknown)}'")


@dataclass(frozen=True)
class Grid:
    """The tiles played so far: rows of letters and `.`, and the squares where a blank lies."""

    rows: tuple[str, ...] = (EMPTY * SIZE,) * SIZE
    blanks: frozenset[Square] = frozenset()

    def __str__(self) -> str:
        """Draws the grid for people, with blanks in lower case."""
        squares = [list(row) for row in self.rows]
        for row, column in self.blanks:
            squares[row][column] = squares[row][column].lower()
        return "\n".join(" ".join(row) for row in squares)

    @property
    def is_empty(self) -> bool:
        return not any(row.strip(EMPTY) for row in self.rows)

    def holds(self, row: int, column: int) -> bool:
        return on_board(row, column) and self.rows[row][column] != EMPTY

    def touches(self, row: int, column: int) -> bool:
        """Whether a tile shares an edge with the square."""
        return any(
            self.holds(row - down, column - across) or self.holds(row + down, column + across)
            for down, across in (ACROSS, DOWN)
        )

    def tile(self, row: int, column: int) -> Placed:
        return Placed(row, column, self.rows[row][column], (row, column) in self.blanks)

    def tiles(self) -> list[Placed]:
        squares = ((row, column) for row in range(SIZE) for column in range(SIZE))
        return [self.tile(*square) for square in squares if self.holds(*square)]

    def _beyond(self, square: Square, step: Square) -> list[Placed]:
        """The unbroken run of tiles that starts one `step` from `square`, nearest first."""
        row, column = square
        run = []
        while self.holds(row := row + step[0], column := column + step[1]):
            run.append(self.tile(row, column))
        return run

    def around(self, square: Square, direction: Square) -> tuple[list[Placed], list[Placed]]:
        """The runs before and after `square`, each in reading order."""
        before = self._beyond(square, (-direction[0], -direction[1]))
        return before[::-1], self._beyond(square, direction)

    def with_tiles(self, tiles: Iterable[Placed]) -> "Grid":
        rows, blanks = list(self.rows), set(self.blanks)
        for row, column, letter, is_blank in tiles:
            rows[row] = rows[row][:column] + letter + rows[row][column + 1 :]
            if is_blank:
                blanks.add((row, column))
        return Grid(tuple(rows), frozenset(blanks))


def on_board(row: int, column: int) -> bool:
    return 0 <= row < SIZE and 0 <= column < SIZE


def read_board(rows: Field) -> Board:
    texts = tuple(row.text() for row in rows.elements())
    try:
        return Board(texts)
    except WordGameError as error:
        raise rows.error(str(error)) from None
