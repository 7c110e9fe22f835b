"""Writes puzzles in a named format, and works out what that format needs and a puzzle lacks."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from gridmill.nonogram import drawing
from gridmill.nonogram.formats import gridmill_json, nin, non, picture, tatham, webpbn
from gridmill.nonogram.formats.entry import Entry, printable
from gridmill.nonogram.formats.pdf.book import Chapter, make_book
from gridmill.nonogram.formats.pdf.typesetting import cropped_pdf
from gridmill.nonogram.grade import grade_of, techniques_of
from gridmill.nonogram.grid import Picture
from gridmill.nonogram.line_solver import line_solve
from gridmill.nonogram.proof.prove import prove
from gridmill.nonogram.settings import Grading, NonogramSettings
from gridmill.support.errors import InputError

WriteAll = Callable[[Sequence[Entry]], str]
_SUFFIXES = {name: name for name in ("non", "xml", "json", "jsonl", "nin", "svg", "png", "pdf")} | {
    "pbn": "xml",
    "ids": "tatham",
    "txt": "picture",
}


def solution_of(entry: Entry, seconds: float) -> Picture:
    """The goal if it fits, or else the only solution. Raises InputError if there is neither."""
    if entry.goal and entry.goal_fits:
        return entry.goal
    solved = line_solve(entry.clues)
    if solved.marks and solved.solved:
        return solved.marks
    proof = prove(entry.clues, seconds)
    if proof.solutions == 1:
        return proof.found[0]
    raise InputError(f"there is no one picture to show: {proof.objection(())}")


def graded(entry: Entry, grading: Grading) -> Entry:
    """Adds the solution and the grade to an entry, if line solving finishes it."""
    if entry.goal and entry.difficulty and entry.effort is not None:
        return entry
    solved = line_solve(entry.clues)
    if not solved.solved:
        return entry
    difficulty, effort = grade_of(entry.clues, grading)
    goal = entry.goal or solved.marks
    techniques = tuple(techniques_of(entry.clues))
    return replace(entry, goal=goal, difficulty=difficulty, effort=effort, techniques=techniques)


def completed(
    entry: Entry, to: str, settings: NonogramSettings, solution: bool, seconds: float | None
) -> Entry:
    """Adds the solution and the grade if format `to` holds them, and the `solution` on request."""
    if solution or to in ("picture", "pdf"):
        entry = replace(entry, goal=solution_of(entry, seconds or settings.proof_seconds))
    return graded(entry, settings.grading) if to in ("json", "jsonl", "pdf") else entry


def caption(index: int, entry: Entry) -> str:
    name = entry.title or " ".join(filter(None, (entry.date, entry.difficulty)))
    return printable(f"{index}: {name or entry.clues.size}")


@dataclass(frozen=True)
class TextFormat:
    write: WriteAll
    holds_many: bool = True
    keeps_credit: bool = True


def _joined(write: Callable[[Entry], str], separator: str = "") -> WriteAll:
    return lambda entries: separator.join(map(write, entries))


TEXT_FORMATS = {
    "non": TextFormat(_joined(non.write, non.SEPARATOR)),
    "xml": TextFormat(webpbn.write_all),
    "json": TextFormat(gridmill_json.write_document),
    "jsonl": TextFormat(_joined(gridmill_json.write)),
    "nin": TextFormat(_joined(nin.write), holds_many=False, keeps_credit=False),
    "tatham": TextFormat(_joined(tatham.write), keeps_credit=False),
    "picture": TextFormat(_joined(picture.write, non.SEPARATOR), keeps_credit=False),
}
IMAGE_FORMATS: dict[str, Callable[[drawing.Drawing], str | bytes]] = {
    "svg": drawing.as_svg,
    "png": drawing.as_png,
}


def format_named_by(path: Path) -> str:
    if name := _SUFFIXES.get(path.suffix.lower().removeprefix(".")):
        return name
    suffixes = ", ".join(f".{suffix}" for suffix in _SUFFIXES)
    raise InputError(f"cannot tell which format to write; end the name in {suffixes}", path)


def holds_many(to: str, sheet: bool) -> bool:
    """Whether a file in format `to` takes several puzzles. An image does only as a `sheet`."""
    return TEXT_FORMATS[to].holds_many if to in TEXT_FORMATS else sheet or to == "pdf"


def content_of(
    entries: dict[int, Entry], to: str, solution: bool = False, sheet: bool = False
) -> str | bytes:
    """The file in format `to` for puzzles by their indexes. An image is of one, or a sheet."""
    if to in TEXT_FORMATS:
        return TEXT_FORMATS[to].write(list(entries.values()))
    if to == "pdf":
        return make_book([Chapter("", list(entries.values()))])
    if sheet:
        pictures = [(entry.goal or (), caption(index, entry)) for index, entry in entries.items()]
        return IMAGE_FORMATS[to](drawing.draw_sheet(pictures))
    (entry,) = entries.values()
    return IMAGE_FORMATS[to](_drawn(entry, solution))


def content_alone(entry: Entry, to: str, solution: bool, font: Path | None = None) -> str | bytes:
    """One puzzle's own file. As a PDF, that is its drawing and no booklet."""
    if to == "pdf":
        return cropped_pdf(_drawn(entry, solution), font)
    return content_of({0: entry}, to, solution)


def _drawn(entry: Entry, solution: bool) -> drawing.Drawing:
    # A viewer shows the title as a tooltip, and it would give an unsolved picture away.
    goal, title = (entry.goal, printable(entry.title)) if solution else (None, "")
    return drawing.draw_puzzle(entry.clues, goal, title)


def lost_credit(entries: Iterable[Entry], to: str, alone: bool = False) -> str | None:
    """A warning, if the format would drop the credit that these puzzles have."""
    credited = any(entry.author or entry.copyright or entry.licence for entry in entries)
    is_booklet = to == "pdf" and not alone
    keeps_credit = is_booklet or (to in TEXT_FORMATS and TEXT_FORMATS[to].keeps_credit)
    if credited and not keeps_credit:
        return f"{to} has no place for the author and the licence; pass them on with the file"
    return None
