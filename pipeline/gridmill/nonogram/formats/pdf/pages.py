"""The sizes of a book's pages, and which puzzles share one. Lengths are in points."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridmill.nonogram.drawing import CELL, MARGIN, Drawing

MILLIMETRE, INCH = 72 / 25.4, 72
PAPERS = {
    "a3": (297 * MILLIMETRE, 420 * MILLIMETRE),
    "a4": (210 * MILLIMETRE, 297 * MILLIMETRE),
    "a5": (148 * MILLIMETRE, 210 * MILLIMETRE),
    "b5": (176 * MILLIMETRE, 250 * MILLIMETRE),
    "letter": (8.5 * INCH, 11 * INCH),
    "5.5x8.5": (5.5 * INCH, 8.5 * INCH),
    "6x9": (6 * INCH, 9 * INCH),
    "7x10": (7 * INCH, 10 * INCH),
    "8x10": (8 * INCH, 10 * INCH),
}
LARGEST_CELL = 8 * MILLIMETRE

_SHARED_SCALE = 5.3 * MILLIMETRE / CELL
"""Puzzles share a page only with cells this large, which have room for a pencil's cross."""
_MOST_ROWS = 3


class Page(NamedTuple):
    rows: list[range]
    """The places, in the chapter, of the one or two puzzles in each row."""
    scale: float
    """Of every drawing on the page, so that their cells are alike."""
    spare: float
    """The room to leave under each row."""


class Sizes(NamedTuple):
    width: float
    height: float
    inner: float = 20 * MILLIMETRE
    outer: float = 13 * MILLIMETRE
    top: float = 20 * MILLIMETRE
    bottom: float = 18 * MILLIMETRE
    heading: float = 58
    caption: float = 27
    gutter: float = 20
    solution_gutter: float = 20

    @property
    def body_width(self) -> float:
        return self.width - self.inner - self.outer

    def pages(self, drawings: Sequence[Drawing]) -> Iterator[Page]:
        """A chapter's pages, each as full as a pencil allows. The first has the heading too."""
        rows: list[range] = []
        for row in self._rows(drawings):
            is_full = len(rows) == _MOST_ROWS
            if rows and (is_full or self._page([*rows, row], drawings).scale < _SHARED_SCALE):
                yield self._page(rows, drawings)
                rows = []
            rows.append(row)
        yield self._page(rows, drawings)

    def _rows(self, drawings: Sequence[Drawing]) -> Iterator[range]:
        start = 0
        while start < len(drawings):
            pair = range(start, min(start + 2, len(drawings)))
            row = pair if self._page([pair], drawings).scale >= _SHARED_SCALE else pair[:1]
            yield row
            start = row.stop

    def _page(self, rows: list[range], drawings: Sequence[Drawing]) -> Page:
        room = self.height - self.top - self.bottom - (0 if rows[0].start else self.heading)
        room -= len(rows) * (self.caption + self.gutter) - self.gutter + 1  # One for rounding.
        height = sum(max(extent(drawings[place])[1] for place in row) for row in rows)
        by_width = (
            share(self.body_width, len(row), self.gutter) / extent(drawings[place])[0]
            for row in rows
            for place in row
        )
        scale = min(LARGEST_CELL / CELL, room / height, *by_width)
        return Page(rows, scale, min((room - scale * height) / len(rows), 2 * self.gutter))


def share(length: float, parts: int, gutter: float) -> float:
    return (length - (parts - 1) * gutter) / parts


def extent(puzzle: Drawing) -> tuple[int, int]:
    """The width and height of a puzzle without its margin."""
    return puzzle.width - 2 * MARGIN, puzzle.height - 2 * MARGIN
