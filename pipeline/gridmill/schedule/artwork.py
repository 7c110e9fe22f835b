"""A curator's pictures, and the puzzles that each of them can become."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from gridmill.nonogram.formats import Entry
from gridmill.nonogram.formats.reading import read_leniently
from gridmill.nonogram.grade import graded
from gridmill.nonogram.grid import MAX_SIDE, Picture, Size
from gridmill.nonogram.importing.credit import Credit
from gridmill.nonogram.importing.likeness import likeness
from gridmill.nonogram.importing.puzzles import Request, find_images, is_image, read_drawing, traced
from gridmill.nonogram.importing.tracing import tracings_at
from gridmill.nonogram.offensive import find_offensive
from gridmill.nonogram.puzzle import Puzzle, labels_of
from gridmill.nonogram.repair.bend import bend
from gridmill.nonogram.repair.shape import Shape, beside
from gridmill.nonogram.settings import Difficulty, NonogramSettings
from gridmill.schedule.own_puzzle import Wishes, accept, choose_entries
from gridmill.support.errors import CheckError, InputError
from gridmill.support.text import counted

_MOST_GROWTH = 10  # Cells a side, beyond the size that was asked for.
# In percent of likeness. These blemishes stand out more than their area tells.
_PER_LOPSIDED_CELL = 5
_PER_PIECE = 15
_OTHER_TRACINGS = 4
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


def artworks_in(
    sources: Sequence[Path], credit_of: Callable[[str, str], Credit], most: int
) -> tuple[list[Artwork], list[Path]]:
    """The pictures in these files and folders, and the other files that the folders hold.

    `credit_of` takes a picture's name and its own title. A damaged puzzle file raises InputError.
    """
    named, others = find_images(sources)
    files = named + [path for path in others if _holds_puzzles(path)]
    found: dict[str, Path | Entry] = {}
    for path in files:
        if is_image(path) and path.is_file():
            found[str(path)] = path
        else:
            found |= choose_entries(path, None, None, several=True)
        if len(found) > most:
            raise InputError(f"a theme takes up to {most} pictures; choose among these first")
    if not found:
        raise InputError(f"found no picture in {', '.join(map(str, sources))}")
    artworks = [
        Artwork(name, content, credit_of(name, content.title if isinstance(content, Entry) else ""))
        for name, content in found.items()
    ]
    return artworks, [path for path in others if path not in files]


def _holds_puzzles(path: Path) -> bool:
    """Whether a file in a folder is meant as a puzzle, as a licence or a list of icons is not."""
    suffix = path.suffix.lower()
    if suffix in (".txt", ".csv", ".json", ".xml"):
        return isinstance(next(read_leniently(path)), Entry)
    return suffix in (".non", ".pbn", ".nin", ".mk", ".ids", ".jsonl")


class Versions:
    """Makes one picture's puzzles as they are asked for. Raises if the picture cannot be used."""

    def __init__(self, artwork: Artwork, wishes: Wishes, settings: NonogramSettings) -> None:
        self.name, self._artwork = artwork.name, artwork
        self._wishes, self._settings = wishes, settings
        self._made: dict[tuple[Size, Difficulty | None], list[Version]] = {}
        self.objection = ""
        """Why a traced version was withheld, if one was."""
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

    def near(self, size: Size, level: Difficulty | None) -> list[Version]:
        """The recognisable versions, as drawn and at `level`, at the first size that has any."""
        for grown in self._sizes_from(size):
            if found := [v for v in self.at(grown, level) if v.likeness >= self._wishes.likeness]:
                return found
        return []

    def at(self, size: Size, level: Difficulty | None) -> list[Version]:
        """The picture as it is at this size and, if that has another grade, versions at `level`."""
        if self.size not in (None, size) or not (found := self._versions(size, None)):
            return []
        (plain,) = found
        if level in (None, plain.puzzle.difficulty) or plain.likeness < self._wishes.likeness:
            return [plain]
        return [plain, *self._versions(size, level)]

    def _sizes_from(self, size: Size) -> Iterator[Size]:
        if self.size:
            yield self.size
            return
        for more in range(min(_MOST_GROWTH, MAX_SIDE - max(size)) + 1):
            yield Size(size.width + more, size.height + more)

    def _versions(self, size: Size, level: Difficulty | None) -> list[Version]:
        if (size, level) not in self._made:
            found = []
            with suppress(CheckError):
                if isinstance(entry := self._artwork.content, Entry):
                    found = self._of_entry(entry, level)
                else:
                    found = self._aimed(size, level) if level else self._plain(size)
            self._made[size, level] = found
        return self._made[size, level]

    def _of_entry(self, entry: Entry, level: Difficulty | None) -> list[Version]:
        """Someone drew each of its cells, so it changes only by a repair that was asked for."""
        repair = self._wishes.repair
        if level and repair != "grade":
            return []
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
        return [Version(self.name, found.puzzle, 100, notes)]

    def _plain(self, size: Size) -> list[Version]:
        imported = traced(self._drawing, Request(size, credit=self._artwork.credit), self._settings)
        picture = imported.tracing.picture
        # A pin would pass for a person's verdict on it.
        if not self._wishes.flagged and (figure := find_offensive(picture)):
            way_out = (
                "to judge it yourself, drop it on the desk on its own, or pin what "
                "'gridmill nonogram import' makes of it"
            )
            self.objection = f"at {size}, {figure}; {way_out}"
            return []
        puzzle = graded(picture, self._settings.grading).labelled(labels_of(imported.entry))
        alike = likeness(self._drawing.figure.ink, picture)
        return [Version(self.name, puzzle, alike, imported.notes)]

    def _aimed(self, size: Size, level: Difficulty) -> list[Version]:
        """Other tracings that have this grade, and the plain one bent to it."""
        (plain,), grading = self._versions(size, None), self._settings.grading
        pictures = tracings_at(self._drawing.figure.ink, size, level, grading, _OTHER_TRACINGS)
        if repair := bend(plain.puzzle.solution, level, self._settings):
            pictures.append(repair.picture)
        # The note on a flagged tracing goes with its variations. Any other must pass the screen.
        is_noted = find_offensive(plain.puzzle.solution)
        return [self._varied(plain, one) for one in pictures if is_noted or not find_offensive(one)]

    def _varied(self, plain: Version, picture: Picture) -> Version:
        puzzle = graded(picture, self._settings.grading).labelled(labels_of(plain.puzzle))
        before, after = Shape(plain.puzzle.solution), Shape(picture)
        lopsided = before.mirrored(after.ink) - after.ink
        broken = after.parts(after.ink)[0] - before.parts(before.ink)[0]
        specks = [cell for cell in after.ink - before.ink if after.ink.isdisjoint(beside(cell))]
        alike = likeness(self._drawing.figure.ink, picture)
        alike -= _PER_LOPSIDED_CELL * len(lopsided) + _PER_PIECE * max(len(specks), broken)
        changes = counted(len(before.ink ^ after.ink), "cell")
        note = f"changed {changes} to make it {puzzle.difficulty}"
        return Version(self.name, puzzle, max(0, alike), (*plain.notes, note))
