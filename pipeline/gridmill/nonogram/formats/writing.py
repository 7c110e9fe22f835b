"""Writes puzzles in a named format, and works out what that format needs and a puzzle lacks."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from gridmill.nonogram import drawing
from gridmill.nonogram.formats import gridmill_json, nin, non, picture, tatham, webpbn
from gridmill.nonogram.formats.entry import Entry, printable
from gridmill.nonogram.formats.pdf.book import Chapter, make_book
from gridmill.nonogram.grade import grade_of, techniques_of
from gridmill.nonogram.grid import Picture
from gridmill.nonogram.line_solver import line_solve
from gridmill.nonogram.proof.prove import prove
from gridmill.nonogram.puzzle import puzzle_id
from gridmill.nonogram.settings import Grading, NonogramSettings
from gridmill.support.errors import InputError

WriteAll = Callable[[Sequence[Entry]], str]
_CREDIT = "the author or licence"
_PICTURE_ID = re.compile("[0-9a-f]{16}")
_SUFFIXES = {name: name for name in ("non", "xml", "json", "jsonl", "nin", "svg", "png", "pdf")} | {
    "pbn": "xml",
    "ids": "tatham",
    "txt": "picture",
}


def _only_solution(entry: Entry, seconds: float) -> Picture:
    """The one picture that the clues allow. Raises InputError if they do not settle it."""
    solved = line_solve(entry.clues)
    if solved.marks and solved.solved:
        return solved.marks
    proof = prove(entry.clues, seconds)
    if proof.solutions == 1:
        return proof.found[0]
    advice = "'gridmill nonogram check' tells more; mend the puzzle or leave it out"
    raise InputError(f"there is no one picture to show: {proof.objection(())}. {advice}")


def graded(entry: Entry, grading: Grading) -> Entry:
    """Adds the solution and the grade to an entry, if line solving finishes it."""
    is_graded = entry.difficulty and entry.effort is not None
    if entry.goal and is_graded and entry.techniques:
        return entry
    solved = line_solve(entry.clues)
    if not solved.solved:
        return entry
    if not is_graded:
        difficulty, effort = grade_of(entry.clues, grading)
        entry = replace(entry, difficulty=difficulty, effort=effort)
    goal = entry.goal or solved.marks
    techniques = tuple(techniques_of(entry.clues))
    return replace(entry, goal=goal, techniques=techniques)


def completed(
    entry: Entry, to: str, settings: NonogramSettings, solution: bool, seconds: float | None
) -> Entry:
    """Adds the solution and the grade if format `to` holds them, and the `solution` on request."""
    if _was_redrawn(entry):
        entry = graded(replace(entry, difficulty=None, effort=None), settings.grading)
    lacks_solution = (solution or to == "picture") and not (entry.goal and entry.goal_fits)
    if lacks_solution or to == "pdf":  # In print, a second solution cannot be mended.
        entry = replace(entry, goal=_only_solution(entry, seconds or settings.proof_seconds))
    return graded(entry, settings.grading) if to in ("json", "jsonl", "pdf") else entry


def _was_redrawn(entry: Entry) -> bool:
    """Whether a graded puzzle was edited in its file, so that the grade is another picture's."""
    if not (entry.difficulty and entry.goal and _PICTURE_ID.fullmatch(entry.id)):
        return False
    return entry.id != puzzle_id(entry.goal) or not entry.goal_fits


def caption(index: int, entry: Entry) -> str:
    name = entry.title or " ".join(filter(None, (entry.date, entry.difficulty)))
    return printable(f"{index}: {name or entry.clues.size}")


@dataclass(frozen=True)
class TextFormat:
    write: WriteAll
    holds_many: bool = True
    keeps_labels: bool = True


def _joined(write: Callable[[Entry], str], separator: str = "") -> WriteAll:
    return lambda entries: separator.join(map(write, entries))


TEXT_FORMATS = {
    "non": TextFormat(_joined(non.write, non.SEPARATOR)),
    "xml": TextFormat(webpbn.write_all),
    "json": TextFormat(gridmill_json.write_document),
    "jsonl": TextFormat(_joined(gridmill_json.write)),
    "nin": TextFormat(_joined(nin.write), holds_many=False, keeps_labels=False),
    "tatham": TextFormat(_joined(tatham.write), keeps_labels=False),
    "picture": TextFormat(_joined(picture.write, non.SEPARATOR), keeps_labels=False),
}
IMAGE_FORMATS: dict[str, Callable[[drawing.Drawing], str | bytes]] = {
    "svg": drawing.as_svg,
    "png": drawing.sheet_as_png,
}
"""How each draws a contact sheet."""


def format_named_by(path: Path) -> str:
    if name := _SUFFIXES.get(path.suffix.lower().removeprefix(".")):
        return name
    suffixes = ", ".join(f".{suffix}" for suffix in _SUFFIXES)
    raise InputError(f"cannot tell which format to write; end the name in {suffixes}", path)


def holds_many(to: str, sheet: bool) -> bool:
    """Whether a file in format `to` takes several puzzles. An image does only as a `sheet`."""
    return TEXT_FORMATS[to].holds_many if to in TEXT_FORMATS else sheet or to == "pdf"


def content_of(entries: dict[int, Entry], to: str) -> str | bytes:
    """One file in format `to` for puzzles by their indexes. An image is a contact sheet."""
    if to in TEXT_FORMATS:
        return TEXT_FORMATS[to].write(list(entries.values()))
    if to == "pdf":
        return make_book([Chapter("", list(entries.values()))])
    pictures = [(entry.goal or (), caption(index, entry)) for index, entry in entries.items()]
    return IMAGE_FORMATS[to](drawing.draw_sheet(pictures))


def loss_in(entries: Collection[Entry], to: str, drawn: bool = False) -> str | None:
    """One warning about all that these puzzles have and format `to` drops.

    With `drawn`, each has a drawing to itself, and no place on a sheet or in a book.
    """
    has = {
        _CREDIT: any(entry.author or entry.copyright or entry.licence for entry in entries),
        "the date": any(entry.date for entry in entries),
        "the grade": any(entry.difficulty for entry in entries),
        "the title": any(entry.title or entry.titles for entry in entries),
    }
    held = [name for name, is_there in has.items() if is_there]
    if to in TEXT_FORMATS:
        if held and not TEXT_FORMATS[to].keeps_labels:
            return f"{to} has no place for {', '.join(held)}; .non, .xml and .json have"
    elif has[_CREDIT] and (drawn or to != "pdf"):  # A book prints its credits.
        return f"a drawing does not show {_CREDIT}; print the credit beside it"
    return None
