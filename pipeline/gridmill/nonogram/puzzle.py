"""A graded puzzle, with the fields that it has in a bundle."""

import hashlib
from collections.abc import Mapping
from typing import Annotated, Any, Self

import msgspec
from msgspec import Meta

from gridmill.nonogram.grid import MAX_SIDE, Clues, Picture, Size
from gridmill.nonogram.ladder import Technique
from gridmill.nonogram.settings import Difficulty
from gridmill.nonogram.titles import Titles, all_titles, title_in

LABELS = ("style", "title", "author", "copyright", "licence")
"""The texts that follow a puzzle from file to file. Its picture cannot tell them."""
ALL_LABELS = (*LABELS, "titles")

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
    titles: Titles = msgspec.field(default_factory=dict)
    """The title by language. `title` serves all other languages."""

    def __hash__(self) -> int:
        return hash(self.id)  # The default would fail on `titles`.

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

    def labelled(self, labels: Mapping[str, Any]) -> Self:
        return msgspec.structs.replace(self, **labels)

    def retitled(self, given: Mapping[str, str]) -> Self:
        """The puzzle with these titles by language, `title` under "". An empty text removes one."""
        merged = sorted({**self.titles_by_language, **given}.items())
        titles = {code: text for code, text in merged if text}
        return self.labelled({"title": titles.pop("", ""), "titles": titles})

    def title_in(self, language: str) -> str:
        return title_in(language, self.title, self.titles)

    @property
    def titles_by_language(self) -> dict[str, str]:
        """All its titles, as `retitled` takes them."""
        return {"": self.title, **self.titles} if self.title else dict(self.titles)

    @property
    def credit(self) -> str:
        """The titles, the author and the terms on one line, for a curator; empty without any."""
        return ", ".join(filter(None, (all_titles(self.title, self.titles), self.attribution)))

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


def labels_of(labelled: object) -> dict[str, Any]:
    """The labels that a puzzle, or a file's entry, has: texts, and `titles`."""
    return {name: label for name in ALL_LABELS if (label := getattr(labelled, name))}


def puzzle_id(picture: Picture) -> str:
    return hashlib.sha256("/".join(picture).encode()).hexdigest()[:_ID_DIGITS]
