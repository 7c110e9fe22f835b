"""What a player can do."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Self

BLANK = "?"


class Placed(NamedTuple):
    """A tile on a square. For a blank, `letter` is what it stands for."""

    row: int
    column: int
    letter: str
    is_blank: bool = False

    @property
    def square(self) -> tuple[int, int]:
        return self.row, self.column

    @property
    def face(self) -> str:
        """The tile as it shows on a rack."""
        return BLANK if self.is_blank else self.letter


@dataclass(frozen=True, init=False)
class Play:
    """The tiles newly laid, kept in reading order, so that equal placements compare equal."""

    tiles: tuple[Placed, ...]

    def __init__(self, tiles: Iterable[Placed]) -> None:
        object.__setattr__(self, "tiles", tuple(sorted(tiles)))

    @classmethod
    def across(cls, row: int, column: int, letters: str) -> Self:
        """A play along a row. In `letters`, lower case is a blank and `.` skips a square."""
        return cls(_tile(row, column + i, mark) for i, mark in enumerate(letters) if mark != ".")

    @classmethod
    def down(cls, row: int, column: int, letters: str) -> Self:
        return cls(_tile(row + i, column, mark) for i, mark in enumerate(letters) if mark != ".")

    @property
    def faces(self) -> str:
        return "".join(tile.face for tile in self.tiles)


@dataclass(frozen=True)
class Exchange:
    tiles: str


@dataclass(frozen=True)
class Pass:
    pass


@dataclass(frozen=True)
class Timeout:
    """The app's clock ran out on the player to move. It counts as a pass."""


@dataclass(frozen=True)
class Abandon:
    """A player leaves the game. Anyone may, on turn or not."""

    player: int


Move = Play | Exchange | Pass | Timeout | Abandon


def _tile(row: int, column: int, mark: str) -> Placed:
    return Placed(row, column, mark.upper(), mark.islower())
