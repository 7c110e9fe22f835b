"""A graded puzzle, with the fields that it has in a bundle."""

import hashlib
from typing import Annotated, Self

import msgspec
from msgspec import Meta

from gridmill.nonogram.grid import MAX_SIDE, Clues, Picture, Size
from gridmill.nonogram.ladder import Technique
from gridmill.nonogram.settings import Difficulty

LABELS = ("style", "title", "author", "copyright", "licence")
"""The texts that follow a puzzle from file to file. Its picture cannot tell them."""

_ID_DIGITS = 16

Length = Annotated[int, Meta(ge=1, le=MAX_SIDE)]
Row = Annotated[str, Meta(pattern=r"^[#.]+$")]


class Puzzle(msgspec.Struct, frozen=True, omit_defaults=True):
    id: str
    width: Length
    height: Length
    rows: tuple[tuple[Length, ...], ...]
    columns: tuple[tuple[Length, ...], ...]
    solution: tuple[Row, ...]
    difficulty: Difficulty
    effort: Annotated[int, Meta(ge=0)]
    style: str = ""
    """The style that it was drawn in; empty for a plain pattern and for a curator's picture."""
    techniques: tuple[Technique, ...] = ()
    """Those that the grader needed, the simplest first; empty if they were not recorded."""
    title: str = ""
    author: str = ""
    copyright: str = ""
    licence: str = ""

    def __post_init__(self) -> None:
        if len(self.columns) != self.width or len(self.rows) != self.height:
            raise ValueError(f"the size is {self.size}, but the clues are for {self.clues.size}")
        # A pattern's `$` lets a final line break through.
        has_line_break = "\n" in "".join(self.solution)
        if has_line_break or [*map(len, self.solution)] != [self.width] * self.height:
            raise ValueError(f"the solution is not {self.height} rows of {self.width} cells")

    @classmethod
    def of(cls, picture: Picture, difficulty: Difficulty, effort: int) -> Self:
        clues = Clues.of(picture)
        return cls(puzzle_id(picture), *clues.size, *clues, picture, difficulty, effort)

    def labelled(self, labels: dict[str, str]) -> Self:
        return msgspec.structs.replace(self, **labels)

    @property
    def credit(self) -> str:
        """The title, the author and the terms on one line; empty if there are none."""
        return ", ".join(filter(None, (self.title, self.attribution)))

    @property
    def attribution(self) -> str:
        """The credit without the title, which would give the picture away before the solve."""
        parts = (self.author and f"by {self.author}", self.copyright, self.licence)
        return ", ".join(filter(None, parts))

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def clues(self) -> Clues:
        return Clues(self.rows, self.columns)


def labels_of(labelled: object) -> dict[str, str]:
    """The labels that a puzzle, or a file's entry, has."""
    return {name: text for name in LABELS if (text := getattr(labelled, name))}


def puzzle_id(picture: Picture) -> str:
    return hashlib.sha256("/".join(picture).encode()).hexdigest()[:_ID_DIGITS]
