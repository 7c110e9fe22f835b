"""Judges the pictures that a curator draws or drops on the desk."""

from typing import Annotated

from msgspec import Meta, Struct, field

from gridmill.nonogram.formats import Entry
from gridmill.nonogram.grade import graded
from gridmill.nonogram.grid import MAX_SIDE, Clues, Picture
from gridmill.nonogram.line_solver import line_solve
from gridmill.nonogram.offensive import find_offensive, find_pinwheel
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import Difficulty, NonogramSettings
from gridmill.nonogram.titles import Titles, tidy_titles
from gridmill.schedule.own_puzzle import aimed, examine
from gridmill.support.errors import CheckError

Row = Annotated[str, Meta(pattern=r"^[#.]+\Z", max_length=MAX_SIDE)]


class Drawn(Struct):
    """A picture from the page, with its credit."""

    solution: Annotated[tuple[Row, ...], Meta(min_length=1, max_length=MAX_SIDE)]
    title: str = ""
    author: str = ""
    copyright: str = ""
    licence: str = ""
    titles: Titles = field(default_factory=dict)

    def __post_init__(self) -> None:
        if len(set(map(len, self.solution))) > 1:
            raise ValueError("the picture's rows differ in length")

    @property
    def entry(self) -> Entry:
        return Entry(
            Clues.of(self.solution),
            self.solution,
            title=self.title,
            author=self.author,
            copyright=self.copyright,
            licence=self.licence,
            titles=tidy_titles(self.titles.items()),
        )


class Verdict(Struct):
    """What the clues of a drawing give a player."""

    clues: Clues
    marks: Picture
    """The drawing, with `?` in each cell that line solving leaves open."""
    puzzle: Puzzle | None
    """Graded, if the drawing is fit to pin."""
    warning: str


def judge(drawn: Drawn, settings: NonogramSettings) -> Verdict:
    """Line-solves and grades a drawing, quickly enough for every stroke. `fit_puzzle` proves it."""
    clues = Clues.of(drawn.solution)
    lines = line_solve(clues)
    pinwheel = find_pinwheel(drawn.solution)
    puzzle = graded(drawn.solution, settings.grading) if lines.solved and not pinwheel else None
    warning = pinwheel or find_offensive(drawn.solution) or ""
    return Verdict(clues, lines.marks or drawn.solution, puzzle, str(warning))


def fit_puzzle(drawn: Drawn, settings: NonogramSettings) -> Puzzle:
    """The drawing's puzzle, after the checks of `schedule pin`."""
    found = examine(drawn.entry, settings)
    if found.puzzle is None:
        raise CheckError(f"the picture is not a sound puzzle: {found.fault}")
    return found.puzzle


def repaired(drawn: Drawn, difficulty: Difficulty | None, settings: NonogramSettings) -> Puzzle:
    """The nearest sound puzzle, of that difficulty and the drawing's shape if any repair has."""
    found = examine(drawn.entry, settings)
    if difficulty:
        found = aimed(found, drawn.entry, difficulty, settings)
    if "grade" in found.offers:
        return found.offers["grade"].puzzle
    if found.puzzle and difficulty not in (None, found.puzzle.difficulty):
        raise CheckError(f"found no {difficulty} puzzle near it")
    if found.puzzle:
        return found.puzzle
    if name := found.offer_for("tidy") or found.offer_for("fewest"):
        return found.offers[name].puzzle
    raise CheckError(f"{found.fault}; no repair was found")
