"""Makes proved, graded and credited puzzles of images, given as bytes or as files."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path, PurePath

from gridmill.nonogram.formats.entry import Entry
from gridmill.nonogram.formats.writing import graded
from gridmill.nonogram.grade import grade_of
from gridmill.nonogram.grid import Clues, Size
from gridmill.nonogram.importing.credit import Credit
from gridmill.nonogram.importing.figure import Figure, Ink, find_figure
from gridmill.nonogram.importing.image import Decoded, decode
from gridmill.nonogram.importing.svg import TEXT_ADVICE
from gridmill.nonogram.importing.tracing import Tracing, trace
from gridmill.nonogram.offensive import find_offensive
from gridmill.nonogram.proof.prove import prove_all
from gridmill.nonogram.puzzle import puzzle_id
from gridmill.nonogram.repair.bend import bend
from gridmill.nonogram.settings import Difficulty, NonogramSettings
from gridmill.support.errors import CheckError, GridmillError, InputError, at_line
from gridmill.support.files import MEGABYTE, read_bytes
from gridmill.support.text import counted
from gridmill.support.workers import Progress, no_progress

# What cameras, scanners and programs call a file, once it has been made into a title.
_MACHINE_NAME = re.compile(
    r"(img( e)?|mg|dsc[nf]?|pxl|dji|gopr|p|pict?|picture|image|photo|scan|screen ?shot( from)?"
    r"|whatsapp image|untitled|download) ?\(?\d([\d\W]|at|am|pm|wa|copy)*"
    r"|untitled|0\d+|[\d\W]{5,}",
    re.IGNORECASE,
)
_LIMIT = 256 * MEGABYTE
# The fewest lost cells that are worth a note. A single one is only the tip of a point.
_SMALLEST_LOSS = 2
# In a folder, these are taken for images, so that even one that cannot be read gets its advice.
_IMAGE_SUFFIX = re.compile(
    r"\.(a?png|jpe?g|jfif|gif|bmp|tiff?|webp|avif|ico|p[bgpn]m|qoi|svg|hei[cf]|psd|xcf)", re.I
)


@dataclass(frozen=True)
class Request:
    """What to make of an image."""

    size: Size
    margin: int = 0
    """Empty cells to keep on every side."""
    ink: Ink = "auto"
    credit: Credit = field(default_factory=Credit)
    """Where a field is empty, the image's own stands in if its metadata states a licence."""
    difficulty: Difficulty | None = None
    """The grade to aim at. A picture that is too far from it keeps its own, with a note."""

    def __post_init__(self) -> None:
        self.size.require_supported()
        if not 0 <= 2 * self.margin < min(self.size):
            raise InputError(f"a margin of {self.margin} leaves no room in a grid of {self.size}")


@dataclass(frozen=True)
class Drawing:
    """An image that has been read, to be traced at any size."""

    name: str
    image: Decoded
    figure: Figure


@dataclass(frozen=True)
class Imported:
    name: str
    entry: Entry
    tracing: Tracing
    notes: tuple[str, ...]
    """What was decided or left out, for the user to know."""


Outcome = Imported | GridmillError
"""A puzzle; or an InputError if the image cannot be used, or a CheckError if it gave no puzzle."""


def import_image(data: bytes, name: str, request: Request, settings: NonogramSettings) -> Imported:
    """Makes a line-solvable puzzle, proved unique, of an image file's bytes.

    `name` stands in errors, and gives the title if nothing else does. Raises as `Outcome` says.
    """
    (outcome,) = _proved([_unproved(data, name, request, settings)], settings)
    if isinstance(outcome, GridmillError):
        raise outcome
    return outcome


def import_files(
    paths: Sequence[Path],
    request: Request,
    settings: NonogramSettings,
    progress: Progress = no_progress,
    credits: Mapping[Path, Credit] | None = None,
) -> list[Outcome]:
    """Does as `import_image` for each file. An error takes the place of its own puzzle only.

    A file's entry in `credits` takes the place of the request's credit.
    """
    outcomes: list[Outcome] = []
    for path in paths:
        try:
            own = replace(request, credit=(credits or {}).get(path, request.credit))
            outcomes.append(_unproved(path, str(path), own, settings))
        except GridmillError as error:
            outcomes.append(error)
        progress(1)
    return list(_proved(outcomes, settings))


def find_images(paths: Iterable[Path]) -> tuple[list[Path], list[Path]]:
    """The files, each folder replaced by the images below it; and what else the folders hold."""
    images: list[Path] = []
    others: list[Path] = []
    for path in paths:
        if not path.is_dir():
            images.append(path)
            continue
        for file in sorted(path.rglob("*")):
            is_hidden = any(part.startswith(".") for part in file.relative_to(path).parts)
            if is_hidden or (file.is_dir() and not file.is_symlink()):
                continue
            (images if is_image(file) else others).append(file)
    return list(dict.fromkeys(images)), others


def is_image(path: Path) -> bool:
    return bool(_IMAGE_SUFFIX.fullmatch(path.suffix))


def read_drawing(source: bytes | Path, name: str, ink: Ink = "auto") -> Drawing:
    """Decodes an image and finds its figure. Raises InputError if it cannot be used."""
    data = read_bytes(source, _LIMIT) if isinstance(source, Path) else source
    with at_line(name):
        image = decode(data)
        return Drawing(name, image, find_figure(image.pixels, ink))


def _unproved(
    source: bytes | Path, name: str, request: Request, settings: NonogramSettings
) -> Imported:
    return traced(read_drawing(source, name, request.ink), request, settings)


def traced(drawing: Drawing, request: Request, settings: NonogramSettings) -> Imported:
    """A line-solvable puzzle of the drawing, not yet proved. Raises CheckError if there is none."""
    name, image, figure = drawing.name, drawing.image, drawing.figure
    tracing = trace(figure.ink, request.size, request.margin)
    if tracing is None:
        advice = "try a smaller size, or a picture with more solid shapes"
        raise CheckError(f"found no sound puzzle of {request.size} near it; {advice}", name)
    tracing, bending = _bent(tracing, request, settings)
    credit = request.credit.filled_from(image.credit).filled_from(Credit(_title_in(name)))
    picture = tracing.picture
    entry = credit.given_to(Entry(Clues.of(picture), picture, id=puzzle_id(picture)))
    taken = [
        name
        for name, text in asdict(image.credit).items()
        if text and not getattr(request.credit.filled_from(Credit()), name)
    ]
    notes = {
        f"from its metadata: {', '.join(taken)}": bool(taken),
        "left out the credit in its metadata, which states no licence": (
            image.has_unlicensed_credit and not request.credit.author
        ),
        "read as light on dark": figure.is_light_on_dark,
        "took the first frame": image.has_more_frames,
        f"left out its text: to keep it, {TEXT_ADVICE}": image.has_undrawn_text,
        "only a filled rectangle": _is_solid(entry),
    }
    said = tuple(note for note, applies in notes.items() if applies) + bending
    if len(tracing.lost) >= _SMALLEST_LOSS:
        row, column = tracing.lost[len(tracing.lost) // 2]
        place = f"row {row + 1}, column {column + 1}"
        said += (f"lost a thin part near {place}: thicken it, or try a larger size",)
    if offensive := find_offensive(tracing.picture):
        said += (str(offensive),)
    return Imported(name, graded(entry, settings.grading), tracing, said)


def _bent(
    tracing: Tracing, request: Request, settings: NonogramSettings
) -> tuple[Tracing, tuple[str, ...]]:
    """The tracing at the difficulty that was asked for, and the note on what that took."""
    level = request.difficulty
    if level is None or grade_of(Clues.of(tracing.picture), settings.grading)[0] == level:
        return tracing, ()
    repair = bend(tracing.picture, level, settings, request.margin)
    if repair is None:
        return tracing, (f"found no {level} puzzle near it",)
    note = f"changed {counted(len(repair.changes), 'cell')} to make it {level}"
    return replace(tracing, picture=repair.picture), (note,)


def _is_solid(entry: Entry) -> bool:
    rows, columns = ([clue for clue in side if clue] for side in entry.clues)
    return set(rows) == {(len(columns),)} and set(columns) == {(len(rows),)}


def _title_in(name: str) -> str:
    """`Sailing boat` for `art/sailing-boat.png`, and nothing for `IMG_0042.jpg`."""
    stem = os.fsencode(PurePath(name).stem).decode(errors="replace")
    words = " ".join(re.split(r"[-_\s]+", stem)).strip()
    return "" if _MACHINE_NAME.fullmatch(words) else words[:1].upper() + words[1:]


def _proved(outcomes: list[Outcome], settings: NonogramSettings) -> Iterator[Outcome]:
    """Has CP-SAT prove all the puzzles in shared models, and replaces any that it objects to."""
    clues = [outcome.entry.clues for outcome in outcomes if isinstance(outcome, Imported)]
    proofs = prove_all(clues, settings.proof_seconds)
    for outcome in outcomes:
        if isinstance(outcome, Imported) and (
            objection := next(proofs).objection(outcome.tracing.picture)
        ):
            yield CheckError(objection, outcome.name)
        else:
            yield outcome
