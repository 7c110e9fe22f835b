"""A puzzle as a file gives it, and the parsing that all formats share."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Self, TypeVar

from gridmill.nonogram.grid import Clue, Clues, Picture, Size
from gridmill.nonogram.ladder import Technique
from gridmill.nonogram.puzzle import Puzzle, labels_of
from gridmill.nonogram.settings import Difficulty
from gridmill.nonogram.titles import title_in
from gridmill.support.errors import InputError

Part = TypeVar("Part")

Line = tuple[int, str]
"""A line's number, from 1, and its text without the space around it."""


@dataclass(frozen=True)
class Entry:
    """A puzzle as a file gives it.

    Nothing here is checked: the clues may have no solution, and the goal may not fit them.
    """

    clues: Clues
    goal: Picture | None = None
    title: str = ""
    author: str = ""
    copyright: str = ""
    licence: str = ""
    id: str = ""
    difficulty: Difficulty | None = None
    effort: int | None = None
    date: str = ""
    remark: str = ""
    """What the reader passed over, for the user to know."""
    style: str = ""
    techniques: tuple[Technique, ...] = ()
    titles: dict[str, str] = field(default_factory=dict, hash=False)
    """The title by language. `title` serves all other languages."""

    @classmethod
    def of(cls, puzzle: Puzzle) -> Self:
        return cls(
            puzzle.clues,
            puzzle.solution,
            id=puzzle.id,
            difficulty=puzzle.difficulty,
            effort=puzzle.effort,
            techniques=puzzle.techniques,
            **labels_of(puzzle),
        )

    def title_in(self, language: str) -> str:
        return title_in(language, self.title, self.titles)

    @property
    def goal_fits(self) -> bool | None:
        """Whether the goal has these clues; None if there is no goal."""
        if self.goal is None:
            return None
        width, height = self.clues.size
        has_size = [len(row) for row in self.goal] == [width] * height
        return has_size and Clues.of(self.goal) == self.clues


Reading = Entry | InputError
"""What stands at one place in a file: a puzzle, or the reason why it cannot be used."""


def read_each(parse: Callable[[Part], Entry], parts: Iterable[Part]) -> Iterator[Reading]:
    for part in parts:
        try:
            yield parse(part)
        except InputError as error:
            yield error


def numbered_lines(text: str) -> list[Line]:
    """Splits text into numbered lines. `splitlines` would also cut a title at a form feed."""
    lines = text.removesuffix("\n").split("\n")
    return [(number, line.strip().lstrip("\ufeff")) for number, line in enumerate(lines, 1)]


def is_separator(line: str) -> bool:
    return len(line) >= 4 and not line.strip("=")


def unexpected(expected: str, found: str, line: int | None) -> InputError:
    shown = found if len(found) <= 40 else f"{found[:40]}..."
    return InputError(f"expected {expected}, found {shown!r}", line=line)


def colour_puzzle(evidence: str, line: int | None) -> InputError:
    cause = f"this is a colour puzzle ({evidence}); only black-and-white ones are supported"
    return InputError(cause, line=line)


def parse_number(text: str, line: int | None) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text.strip()):
        raise unexpected("a whole number of up to 9 digits", text, line)
    return int(text)


def parse_clue(text: str, line: int | None) -> Clue:
    """Numbers with commas, spaces or dots between them. `0` is the same as none."""
    words = re.findall(r"[^\s,;.]+", text)
    for word in words:
        if re.fullmatch(r"[0-9]+[a-zA-Z]", word):
            raise colour_puzzle(f"the letter in {word[-12:]!r} names a colour", line)
    return clue_from([parse_number(word, line) for word in words], line)


def clue_from(blocks: Iterable[int], line: int | None) -> Clue:
    clue = tuple(blocks)
    if 0 in clue and any(clue):
        raise InputError("a 0 marks an empty line, and cannot stand beside a block", line=line)
    return clue if any(clue) else ()


def supported_size(width: int, height: int, line: int | None) -> Size:
    size = Size(width, height)
    size.require_supported(line)
    return size


def clue_text(clue: Clue, separator: str) -> str:
    return separator.join(map(str, clue)) or "0"


def printable(text: str) -> str:
    """A title on one line, without the control characters that XML and terminals cannot take."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\ufffe\uffff]", " ", text).split())
