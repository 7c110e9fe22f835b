"""Makes PDFs: a booklet with a cover, puzzles, solutions and credits, or one cropped drawing."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from reportlab.lib import pagesizes
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from gridmill.nonogram.drawing import CLUE_TEXT, INK, Drawing, draw_picture, draw_puzzle
from gridmill.nonogram.formats.entry import Entry, printable
from gridmill.nonogram.grid import Clues
from gridmill.support.errors import InputError
from gridmill.support.files import MEGABYTE, read_bytes
from gridmill.support.text import counted

PAPERS = {"a4": pagesizes.A4, "letter": pagesizes.LETTER, "a3": pagesizes.A3}

# Sizes are in points.
_MARGIN = 40
_HEADING = 34
_CAPTION = 16
_SMALLEST_CLUE = 7
_SHARED_PAGE_CLUE = 9
_LARGEST_CLUE = 13
_SOLUTION_SLOT = 125
_CREDIT_LINE = 13
_PUZZLE_GRIDS = ((2, 3), (2, 2), (1, 2))
"""Columns and rows of puzzles on a shared page, the fullest first."""

_PLAIN, _BOLD, _OWN = "Helvetica", "Helvetica-Bold", "Own"
_GREY = "#5b6575"
_RULES = (
    "Each number is a block of that many filled cells in its row or column. The blocks keep their "
    "order, with at least one empty cell between them."
)
_EXAMPLE = ("...###", "...#.#", "...#..", ".###..", "####..", ".##...")


class Slot(NamedTuple):
    """A part of a page."""

    left: float
    top: float
    width: float
    height: float

    def split(self, columns: int, rows: int) -> list["Slot"]:
        width, height = self.width / columns, self.height / rows
        return [
            Slot(self.left + column * width, self.top - row * height, width, height)
            for row in range(rows)
            for column in range(columns)
        ]

    def scale_for(self, drawing: Drawing) -> float:
        """The largest scale at which `drawing` fits below a caption."""
        return min(self.width / drawing.width, (self.height - _CAPTION) / drawing.height)


@dataclass(frozen=True)
class Booklet:
    content: bytes
    lost_letters: str
    """The letters of titles and credits that the font lacks. Each is printed as `?`."""


def make_booklet(
    entries: Sequence[Entry], title: str = "Nonograms", paper: str = "a4", font: Path | None = None
) -> Booklet:
    """Makes a booklet of `entries`, which must have their goals. `font` is a TrueType file.

    Raises InputError if a puzzle's clues would be too small to read on this paper.
    """
    writer = _Writer(paper, font)
    writer.cover(title, entries)
    writer.puzzles(entries)
    writer.solutions(entries)
    writer.credits(entries)
    return writer.finish(title)


def as_pdf(drawing: Drawing) -> bytes:
    """The drawing alone, on a page of its own size, for placing in someone else's layout."""
    stream, scale = io.BytesIO(), _LARGEST_CLUE / CLUE_TEXT
    canvas = _canvas(stream, (drawing.width * scale, drawing.height * scale))
    canvas.setTitle(drawing.title or "Nonogram")
    _paint(canvas, drawing, 0, drawing.height * scale, scale)
    canvas.save()
    return stream.getvalue()


class _Writer:
    def __init__(self, paper: str, font: Path | None) -> None:
        self.paper, self.stream = paper, io.BytesIO()
        self.width, self.height = PAPERS[paper]
        self.canvas = _canvas(self.stream, PAPERS[paper])
        self.own_font = _load_font(font) if font else None
        self.plain, self.bold = (_OWN, _OWN) if font else (_PLAIN, _BOLD)
        self.lost: set[str] = set()
        top = self.height - _MARGIN - _HEADING
        self.body = Slot(_MARGIN, top, self.width - 2 * _MARGIN, top - _MARGIN)

    def cover(self, title: str, entries: Sequence[Entry]) -> None:
        """The cover explains the rules with a solved example, which gives no puzzle away."""
        top = self._centred(title, self.bold, 34, self.height * 0.8, INK)
        self._centred(counted(len(entries), "nonogram"), self.plain, 15, top, _GREY)
        slot = Slot(self.width * 0.2, self.height * 0.58, self.width * 0.6, self.height * 0.32)
        example = draw_puzzle(Clues.of(_EXAMPLE), _EXAMPLE)
        self._draw(example, slot, slot.scale_for(example))
        self._centred(_RULES, self.plain, 11, self.height * 0.22, _GREY)

    def puzzles(self, entries: Sequence[Entry]) -> None:
        """Titles wait for the solutions, since they tend to give the picture away."""
        drawings = [draw_puzzle(entry.clues) for entry in entries]
        done = 0
        while done < len(entries):
            self._new_page("Puzzles")
            for slot in self._slots_for(drawings[done:]):
                entry, drawing = entries[done], drawings[done]
                done += 1
                scale = min(slot.scale_for(drawing), _LARGEST_CLUE / CLUE_TEXT)
                if scale * CLUE_TEXT < _SMALLEST_CLUE:
                    raise InputError(
                        f"puzzle {done} of the booklet ({entry.clues.size}) would have clues under "
                        f"{_SMALLEST_CLUE} pt on {self.paper} paper; choose a larger paper, or "
                        "leave it out"
                    )
                size = " \N{MULTIPLICATION SIGN} ".join(map(str, entry.clues.size))
                self._caption(slot, f"Puzzle {done}", size, entry.difficulty, entry.date)
                self._draw(drawing, slot, scale)

    def solutions(self, entries: Sequence[Entry]) -> None:
        across = int(self.body.width // _SOLUTION_SLOT)
        slots = self.body.split(across, int(self.body.height // (_SOLUTION_SLOT + _CAPTION)))
        for index, entry in enumerate(entries):
            if index % len(slots) == 0:
                self._new_page("Solutions")
            slot, drawing = slots[index % len(slots)], draw_picture(entry.goal or ())
            self._caption(
                slot, f"{index + 1}. {entry.title}" if entry.title else f"Puzzle {index + 1}"
            )
            self._draw(drawing, slot, slot.scale_for(drawing))

    def credits(self, entries: Sequence[Entry]) -> None:
        """A booklet with nothing to credit has no such page."""
        credits = list(_credits(entries))
        if not credits:
            return
        lines = [
            line
            for credit in [*credits, "Laid out with Gridmill."]
            for line in simpleSplit(self._printable(credit), self.plain, 9, self.body.width)
        ]
        lines_a_page = int(self.body.height // _CREDIT_LINE)
        for index, line in enumerate(lines):
            if index % lines_a_page == 0:
                self._new_page("Credits")
            self._pen(self.plain, 9, INK)
            baseline = self.body.top - (index % lines_a_page + 1) * _CREDIT_LINE
            self.canvas.drawString(_MARGIN, baseline, line)

    def finish(self, title: str) -> Booklet:
        self.canvas.setTitle(printable(title))
        self.canvas.save()
        return Booklet(self.stream.getvalue(), "".join(sorted(self.lost)))

    def _slots_for(self, drawings: Sequence[Drawing]) -> list[Slot]:
        """The slots of the fullest page on which the first of `drawings` are easy to read."""
        for columns, rows in _PUZZLE_GRIDS:
            slots = self.body.split(columns, rows)[: len(drawings)]
            scales = map(Slot.scale_for, slots, drawings)
            if min(scales) * CLUE_TEXT >= _SHARED_PAGE_CLUE:
                return slots
        return [self.body]

    def _new_page(self, heading: str) -> None:
        self.canvas.showPage()
        self._pen(self.bold, 16, INK)
        self.canvas.drawString(_MARGIN, self.height - _MARGIN - 12, heading)
        self._pen(self.plain, 9, _GREY)
        number = str(self.canvas.getPageNumber())
        self.canvas.drawCentredString(self.width / 2, _MARGIN * 0.6, number)

    def _centred(self, text: str, font: str, size: float, top: float, colour: str) -> float:
        """Writes a centred paragraph, and returns the baseline below it."""
        self._pen(font, size, colour)
        for line in simpleSplit(self._printable(text), font, size, self.width * 0.7):
            self.canvas.drawCentredString(self.width / 2, top, line)
            top -= size * 1.3
        return top

    def _caption(self, slot: Slot, *parts: str | None) -> None:
        """A long title is cut short here; the credits have it whole."""
        caption = self._printable(" · ".join(filter(None, parts)))
        while pdfmetrics.stringWidth(caption, self.plain, 10) > slot.width - 8:
            caption = caption.removesuffix("...")[:-1] + "..."
        self._pen(self.plain, 10, INK)
        self.canvas.drawCentredString(slot.left + slot.width / 2, slot.top - 12, caption)

    def _draw(self, drawing: Drawing, slot: Slot, scale: float) -> None:
        left, top = slot.left + (slot.width - drawing.width * scale) / 2, slot.top - _CAPTION
        _paint(self.canvas, drawing, left, top, scale)

    def _pen(self, font: str, size: float, colour: str) -> None:
        self.canvas.setFont(font, size)
        self.canvas.setFillColor(colour)

    def _printable(self, text: str) -> str:
        text = printable(text)
        lost = {letter for letter in text if not self._has_glyph(letter)}
        self.lost |= lost
        return "".join("?" if letter in lost else letter for letter in text)

    def _has_glyph(self, letter: str) -> bool:
        if self.own_font:
            return ord(letter) in self.own_font.face.charToGlyph
        return bool(letter.encode("cp1252", errors="ignore"))


def _canvas(stream: io.BytesIO, size: tuple[float, float]) -> Canvas:
    # Neither the clock nor a version of zlib may have a say in the bytes.
    canvas = Canvas(stream, size, invariant=True, pageCompression=0)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("Gridmill")
    return canvas


def _paint(canvas: Canvas, drawing: Drawing, left: float, top: float, scale: float) -> None:
    for box in drawing.boxes:
        canvas.setFillColor(box.colour)
        x, y = left + box.x * scale, top - (box.y + box.height) * scale
        canvas.rect(x, y, box.width * scale, box.height * scale, stroke=0, fill=1)
    canvas.setFont(_PLAIN, CLUE_TEXT * scale)
    canvas.setFillColor(INK)
    for label in drawing.labels:
        x, y = left + label.x * scale, top - label.baseline * scale
        canvas.drawCentredString(x, y, label.text)


def _load_font(path: Path) -> TTFont:
    try:
        font = TTFont(_OWN, io.BytesIO(read_bytes(path, 64 * MEGABYTE)))
    except TTFError as error:
        raise InputError(f"not a TrueType font that a PDF can hold: {error}", path) from None
    pdfmetrics.registerFont(font)
    return font


def _credits(entries: Sequence[Entry]) -> Iterator[str]:
    for number, entry in enumerate(entries, 1):
        parts = (entry.title, entry.author and f"by {entry.author}", entry.copyright, entry.licence)
        if credit := ", ".join(filter(None, parts)):
            yield f"{number}. {credit}"
