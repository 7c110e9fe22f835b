"""Sizes, pictures and clues."""

import re
from functools import lru_cache
from typing import NamedTuple, Self

from gridmill._core import nonogram as core
from gridmill.support.errors import InputError

MAX_SIDE = 64

Picture = tuple[str, ...]
"""Rows of `#` (filled) and `.` (empty)."""

Clue = tuple[int, ...]


class Size(NamedTuple):
    width: int
    height: int

    @classmethod
    @lru_cache(maxsize=256)  # A check of the calendar asks for each day's.
    def parse(cls, text: str) -> Self:
        """Reads `10x15`, or `10` for a square. Raises ValueError."""
        match = re.fullmatch(r"\s*(\d{1,9})\s*(?:[xX×]\s*(\d{1,9})\s*)?", text)
        if not match:
            raise ValueError(f"expected a size such as 10x10, found '{text}'")
        size = cls(int(match[1]), int(match[2] or match[1]))
        if not size.is_supported:
            raise ValueError(f"a side must have 1 to {MAX_SIDE} cells, found '{text}'")
        return size

    @property
    def cells(self) -> int:
        return self.width * self.height

    @property
    def is_supported(self) -> bool:
        return all(1 <= side <= MAX_SIDE for side in self)

    def require_supported(self, line: int | None = None) -> None:
        if not self.is_supported:
            cause = f"a side must have 1 to {MAX_SIDE} cells; this puzzle is {self}"
            raise InputError(cause, line=line)

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"


class Clues(NamedTuple):
    rows: tuple[Clue, ...]
    columns: tuple[Clue, ...]

    @classmethod
    def of(cls, picture: Picture) -> Self:
        return cls(tuple(map(clue_of, picture)), tuple(map(clue_of, transposed(picture))))

    @property
    def size(self) -> Size:
        return Size(len(self.columns), len(self.rows))

    @property
    def fit(self) -> bool:
        """Whether every clue, taken alone, has room in its line."""
        return all(
            sum(clue) + len(clue) - 1 <= length
            for lines, length in zip(self, self.size, strict=True)
            for clue in lines
        )


@lru_cache(maxsize=1 << 15)  # Twenty years of puzzles have some 15,000 different lines.
def clue_of(line: str) -> Clue:
    return tuple(filter(None, map(len, line.split("."))))


def cut_into_rows(cells: str, width: int) -> Picture:
    return tuple(cells[start : start + width] for start in range(0, len(cells), width))


def transposed(picture: Picture) -> Picture:
    return tuple(map("".join, zip(*picture, strict=True)))


def canonical_key(picture: Picture) -> bytes:
    """Makes a key that two pictures share only if one is the other, turned or mirrored."""
    return core.canonical_key(picture)
