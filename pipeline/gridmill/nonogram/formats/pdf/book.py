"""Gathers what a book says and shows, in its language, for book.typ to lay out."""

import datetime
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from gridmill.nonogram.drawing import CELL, MARGIN, Box, draw_picture, draw_puzzle
from gridmill.nonogram.formats.entry import Entry
from gridmill.nonogram.formats.pdf.pages import PAPERS, Sizes, extent, share
from gridmill.nonogram.formats.pdf.typesetting import Data, as_text, inked, typeset
from gridmill.nonogram.grid import Clues, Picture
from gridmill.support.errors import InputError
from gridmill.support.messages import built_in
from gridmill.wordgame.messages import Messages

MOST_PUZZLES = 2000  # Typst needs half a megabyte for each.

_SMALLEST_CLUE = 7
_CLUE_TYPE = 16.1  # The size of type whose digits are as tall as a drawing's numerals.
_SOLUTION_WIDTH = 84
_LONGEST_TITLE = 200  # So that a row of solutions fits on any page.
_PENCIL = "#808080"
_DOT = 6
_EMBLEM = (
    ".....#....",
    "....##....",
    "...###.#..",
    "..####.##.",
    ".#####.##.",
    "######.###",
    ".....#....",
    "##########",
    ".########.",
    "..######..",
)
_EXAMPLE = (".#.#.", "#####", "#####", ".###.", "..#..")
_STEPS = {
    "step_whole": (".....", "#####", "#####", ".....", "....."),
    "step_overlap": (".....", "#####", "#####", ".###.", "....."),
    "step_finish": ("o#o#o", "#####", "#####", "o###o", "oo#oo"),
}
"""The worked example: each step's message, and the cells that are filled or dotted (o) after it."""


class Chapter(NamedTuple):
    name: str
    entries: Sequence[Entry]
    """With their goals."""


def make_book(
    chapters: Sequence[Chapter],
    messages: Messages | None = None,
    title: str | None = None,
    paper: str = "a4",
    font: Path | None = None,
) -> bytes:
    """A PDF with a title page, how to solve, the puzzles, their solutions and the credits.

    Raises InputError if a puzzle's clues would be too small, or if no font has a letter.
    """
    book = _Book(messages or built_in(), paper)
    entries = [entry for chapter in chapters for entry in chapter.entries]
    require_fit(len(entries))
    if len(chapters) == 1:
        chapters = [Chapter(book.say("puzzles"), entries)]
    headings = ("contents", "how_to", "rules", "solutions", "credits")
    language = book.messages.language.partition("-")[0]
    title = as_text(title or book.say("title"))
    data = {
        "title": title,
        "language": language if len(language) <= 3 else "und",  # Typst takes ISO 639 codes alone.
        "sizes": book.sizes._asdict(),
        "words": {key: book.say(key) for key in headings}
        | {"count": book.say("count", count=len(entries))},
        "emblem": book.illustration(_EMBLEM, _EMBLEM, 0.3),
        "steps": [
            {"words": book.say(key), "drawing": book.illustration(_EXAMPLE, so_far, 0.18)}
            for key, so_far in _STEPS.items()
        ],
        "chapters": list(book.chapters(chapters)),
        "solutions_across": book.solutions_across,
        "credits": list(book.credits(entries)),
    }
    return typeset("book.typ", data, {"title": title}, font)


def require_fit(puzzles: int) -> None:
    if puzzles > MOST_PUZZLES:
        raise InputError(
            f"a book holds up to {MOST_PUZZLES:,} puzzles; take fewer with --limit, "
            "or make volumes with --dates or of fewer files"
        )


class _Book:
    def __init__(self, messages: Messages, paper: str) -> None:
        self.messages, self.paper, self.sizes = messages, paper, Sizes(*PAPERS[paper])
        self.solutions_across = max(4, int(self.sizes.body_width // _SOLUTION_WIDTH))

    def say(self, key: str, **values: object) -> str:
        return as_text(self.messages.say("book", key, **values))

    def illustration(self, picture: Picture, marks: Picture, part_of_page: float) -> Data:
        """A puzzle with `marks` in a tint, as if in pencil, so that its cells can be counted."""
        drawing = draw_puzzle(clues := Clues.of(picture))
        blocks = [box for box in draw_puzzle(clues, marks).boxes if box not in drawing.boxes]
        inset = (CELL - _DOT) // 2
        left = drawing.width - MARGIN - CELL * clues.size.width + inset
        top = drawing.height - MARGIN - CELL * clues.size.height + inset
        blocks += [
            Box(left + x * CELL, top + y * CELL, _DOT, _DOT, _PENCIL)
            for y, row in enumerate(marks)
            for x, mark in enumerate(row)
            if mark == "o"
        ]
        drawing.boxes[:0] = [block._replace(colour=_PENCIL) for block in blocks]
        return inked(drawing, self.sizes.height * part_of_page / max(extent(drawing)), MARGIN)

    def chapters(self, chapters: Sequence[Chapter]) -> Iterator[Data]:
        first = 1
        for name, entries in chapters:
            solutions = [self._solution(*numbered) for numbered in enumerate(entries, first)]
            pages = list(self._pages(entries, first))
            yield {"name": as_text(name), "pages": pages, "solutions": solutions}
            first += len(entries)

    def credits(self, entries: Sequence[Entry]) -> Iterator[Data]:
        """Each credit once, with the numbers of its puzzles."""
        credited: dict[tuple[str, ...], list[int]] = defaultdict(list)
        for number, entry in enumerate(entries, 1):
            # The marks keep a name's direction to itself.
            author = entry.author and self.say("by", author=f"\u2068{entry.author}\u2069")
            if parts := tuple(filter(None, map(as_text, (author, entry.copyright, entry.licence)))):
                credited[parts].append(number)
        for parts, numbers in credited.items():
            puzzles = self.say("credited", count=len(numbers), numbers=_ranges(numbers))
            yield {"puzzles": puzzles, "parts": parts}

    def _pages(self, entries: Sequence[Entry], first: int) -> Iterator[Data]:
        drawings = [draw_puzzle(entry.clues) for entry in entries]
        for page in self.sizes.pages(drawings):
            if page.scale * _CLUE_TYPE < _SMALLEST_CLUE:
                place = page.rows[0].start
                raise InputError(
                    f"puzzle {first + place} of the book ({entries[place].clues.size}) would have "
                    f"clues under {_SMALLEST_CLUE} pt on {self.paper} paper; choose a larger "
                    "paper, or leave it out"
                )
            rows = [
                [
                    {
                        "number": str(first + place),
                        "facts": self._facts(entries[place]),
                        "drawing": inked(drawings[place], page.scale, MARGIN),
                    }
                    for place in row
                ]
                for row in page.rows
            ]
            yield {"rows": rows, "spare": page.spare}

    def _facts(self, entry: Entry) -> str:
        """What stands above a puzzle. Its title would give the picture away."""
        size = " \N{MULTIPLICATION SIGN} ".join(map(str, entry.clues.size))
        grade = entry.difficulty and self.say(entry.difficulty)
        return " · ".join(filter(None, (size, grade, self._date(entry.date))))

    def _date(self, text: str) -> str:
        try:
            date = datetime.date.fromisoformat(text)
        except ValueError:
            return as_text(text)
        return self.say("date", day=date.day, month=self.say(f"month_{date.month}"), year=date.year)

    def _solution(self, number: int, entry: Entry) -> Data:
        side = share(self.sizes.body_width, self.solutions_across, self.sizes.solution_gutter)
        scale = side / (CELL * max(entry.clues.size))
        title = as_text(entry.title_in(self.messages.language))
        return {
            "number": str(number),
            "title": title if len(title) <= _LONGEST_TITLE else f"{title[:_LONGEST_TITLE]}…",
            "drawing": inked(draw_picture(entry.goal or ()), scale),
        }


def _ranges(numbers: Sequence[int]) -> str:
    """Rising numbers, as in `1–3, 7`."""
    runs = groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    spans = ([number for _, number in run] for _, run in runs)
    return ", ".join(f"{span[0]}–{span[-1]}" if span[1:] else str(span[0]) for span in spans)
