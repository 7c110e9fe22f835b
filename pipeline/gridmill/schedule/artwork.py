"""A curator's pictures, and the puzzles that each of them can become."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from gridmill.nonogram.formats import Entry
from gridmill.nonogram.grid import MAX_SIDE, Picture, Size
from gridmill.nonogram.importing.credit import Credit
from gridmill.nonogram.importing.likeness import likeness
from gridmill.nonogram.importing.puzzles import Request, read_drawing, traced
from gridmill.nonogram.offensive import find_offensive
from gridmill.nonogram.puzzle import Puzzle, labels_of
from gridmill.nonogram.repair.bend import bend
from gridmill.nonogram.settings import Difficulty, NonogramSettings
from gridmill.schedule.own_puzzle import Wishes, accept, graded
from gridmill.support.errors import CheckError
from gridmill.support.text import counted

_MOST_GROWTH = 10  # Cells a side, beyond the size that was asked for.
_KEPT_SIDE = 512  # In pixels. Hundreds of figures are held at once.


@dataclass(frozen=True)
class Artwork:
    """A picture for a theme: an image as bytes or as a file, or a puzzle."""

    name: str
    """Stands in messages, and gives an image its title if nothing else does."""
    content: bytes | Path | Entry
    credit: Credit = field(default_factory=Credit)
    """Goes before the picture's own."""


@dataclass(frozen=True)
class Version:
    """A line-solvable puzzle of a picture. The lock's transaction proves it."""

    name: str
    puzzle: Puzzle
    likeness: int
    """To the image, in percent. A file's puzzle has 100."""
    notes: tuple[str, ...] = ()


class Versions:
    """Makes one picture's puzzles as they are asked for. Raises if the picture cannot be used."""

    def __init__(self, artwork: Artwork, wishes: Wishes, settings: NonogramSettings) -> None:
        self.name, self._artwork = artwork.name, artwork
        self._wishes, self._settings = wishes, settings
        self._made: dict[tuple[Size, Difficulty | None], Version | None] = {}
        self.size = wishes.size
        """The only size that it can have, if there is one."""
        if isinstance(content := artwork.content, Entry):
            self.size = content.clues.size
            self._made[self.size, None] = self._of_entry(content, None)
        else:
            drawing = read_drawing(content, artwork.name)
            drawing.figure.ink.thumbnail((_KEPT_SIDE, _KEPT_SIDE))
            drawing.image.pixels.thumbnail((1, 1))  # Only the figure is needed from here on.
            self._drawing = drawing

    def near(self, size: Size, level: Difficulty) -> list[Version]:
        """The recognisable versions, as drawn and at `level`, at the first size that has any."""
        for grown in self._sizes_from(size):
            if found := [v for v in self.at(grown, level) if v.likeness >= self._wishes.likeness]:
                return found
        return []

    def at(self, size: Size, level: Difficulty) -> list[Version]:
        """The picture as it is at this size and, if that has another grade, changed to `level`."""
        if self.size not in (None, size) or not (plain := self._version(size, None)):
            return []
        if plain.puzzle.difficulty == level or plain.likeness < self._wishes.likeness:
            return [plain]
        return [plain, *filter(None, [self._version(size, level)])]

    def _sizes_from(self, size: Size) -> Iterator[Size]:
        if self.size:
            yield self.size
            return
        for more in range(min(_MOST_GROWTH, MAX_SIDE - max(size)) + 1):
            yield Size(size.width + more, size.height + more)

    def _version(self, size: Size, level: Difficulty | None) -> Version | None:
        if (size, level) not in self._made:
            self._made[size, level] = None
            with suppress(CheckError):
                if isinstance(entry := self._artwork.content, Entry):
                    self._made[size, level] = self._of_entry(entry, level)
                else:
                    self._made[size, level] = (
                        self._bent(size, level) if level else self._plain(size)
                    )
        return self._made[size, level]

    def _of_entry(self, entry: Entry, level: Difficulty | None) -> Version | None:
        """Someone drew each of its cells, so it changes only by a repair that was asked for."""
        repair = self._wishes.repair
        if level and repair != "grade":
            return None
        found = accept(
            self._artwork.credit.given_to(entry),
            repair if level or repair != "grade" else "tidy",
            level,
            self._settings,
        )
        if found.puzzle is None:
            raise CheckError(found.refusal, self.name)
        notes = found.notes
        if found.chosen:
            changes = found.examined.offers[found.chosen].repair.changes
            notes += (f"changed {counted(len(changes), 'cell')}",)
        return Version(self.name, found.puzzle, 100, notes)

    def _plain(self, size: Size) -> Version:
        request = Request(size, credit=self._artwork.credit)
        imported = traced(self._drawing, request, self._settings)
        return self._rated(imported.tracing.picture, imported.entry, imported.notes)

    def _bent(self, size: Size, level: Difficulty) -> Version | None:
        plain = self._version(size, None)
        if not (plain and (repair := bend(plain.puzzle.solution, level, self._settings))):
            return None
        notes = (f"changed {counted(len(repair.changes), 'cell')} to make it {level}",)
        if figure := find_offensive(repair.picture):
            notes += (str(figure),)
        return self._rated(repair.picture, plain.puzzle, (*dict.fromkeys(plain.notes + notes),))

    def _rated(self, picture: Picture, labelled: object, notes: tuple[str, ...]) -> Version:
        puzzle = graded(picture, self._settings.grading).labelled(labels_of(labelled))
        return Version(self.name, puzzle, likeness(self._drawing.figure.ink, picture), notes)
