"""Lays puzzles out as boxes and labels on whole pixels, which SVG and PNG then draw alike."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gridmill.nonogram.grid import Clues, Picture

PAPER = "#ffffff"
INK = "#1c2430"

_FILLED = "#33415c"
_RULE = "#b4bcc8"
_BAND = "#eef1f5"
_CELL = 24
_MARGIN = 16
_HEAVY_EVERY = 5
_CLUE_TEXT = 14
_THUMBNAIL = 128
_CAPTION_TEXT = 11
_CAPTION_LETTERS = 20


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    colour: str


class Label(NamedTuple):
    x: int
    """The middle of the text."""
    baseline: int
    text: str
    size: int


@dataclass
class Drawing:
    width: int
    height: int
    title: str = ""
    boxes: list[Box] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)


def draw_puzzle(clues: Clues, solution: Picture | None = None, title: str = "") -> Drawing:
    """The grid with its clues, to print and play. The title names the image and is not drawn,
    since it tends to give the picture away."""
    rows, columns = ([clue or (0,) for clue in side] for side in clues)
    left = _MARGIN + _CELL * max(map(len, rows))
    top = _MARGIN + _CELL * max(map(len, columns))
    right, bottom = left + _CELL * len(columns), top + _CELL * len(rows)
    drawing = Drawing(right + _MARGIN, bottom + _MARGIN, title)

    def write(block: int, x: int, y: int) -> None:
        drawing.labels.append(Label(x + _CELL // 2, y + _CELL * 3 // 4, str(block), _CLUE_TEXT))

    for y, clue in zip(range(top, bottom, _CELL), rows, strict=True):
        for place, block in enumerate(clue, -len(clue)):
            write(block, left + place * _CELL, y)
    for x, clue in zip(range(left, right, _CELL), columns, strict=True):
        for place, block in enumerate(clue, -len(clue)):
            write(block, x, top + place * _CELL)
    for y in range(top, bottom, 2 * _CELL):
        drawing.boxes.append(Box(_MARGIN, y, left - _MARGIN, _CELL, _BAND))
    for x in range(left, right, 2 * _CELL):
        drawing.boxes.append(Box(x, _MARGIN, _CELL, top - _MARGIN, _BAND))
    drawing.boxes += _blocks(solution or (), left, top, _CELL)
    drawing.boxes += _rules(left, top, *clues.size)
    return drawing


def draw_sheet(pictures: Sequence[tuple[Picture, str]]) -> Drawing:
    """A contact sheet: each picture small, above its caption."""
    across = math.isqrt(len(pictures) - 1) + 1
    down = -(-len(pictures) // across)
    step_x, step_y = _THUMBNAIL + _MARGIN, _THUMBNAIL + 2 * _MARGIN
    drawing = Drawing(_MARGIN + across * step_x, _MARGIN + down * step_y)
    for number, (picture, caption) in enumerate(pictures):
        left, top = _MARGIN + number % across * step_x, _MARGIN + number // across * step_y
        cell = _THUMBNAIL // max(len(picture), len(picture[0]))
        width, height = cell * len(picture[0]), cell * len(picture)
        x, y = left + (_THUMBNAIL - width) // 2, top + _THUMBNAIL - height
        drawing.boxes += [
            Box(x - 1, y - 1, width + 2, height + 2, _RULE),
            Box(x, y, width, height, PAPER),
            *_blocks(picture, x, y, cell),
        ]
        if len(caption) > _CAPTION_LETTERS:
            caption = caption[: _CAPTION_LETTERS - 2] + "..."
        baseline = top + _THUMBNAIL + _MARGIN
        drawing.labels.append(Label(left + _THUMBNAIL // 2, baseline, caption, _CAPTION_TEXT))
    return drawing


def _blocks(picture: Picture, left: int, top: int, cell: int) -> list[Box]:
    return [
        Box(left + block.start() * cell, top + y * cell, len(block[0]) * cell, cell, _FILLED)
        for y, row in enumerate(picture)
        for block in re.finditer("#+", row)
    ]


def _rules(left: int, top: int, width: int, height: int) -> list[Box]:
    """Thin lines, then heavy ones over them: around the grid, and to count by."""
    thin, heavy = [], []
    for x in range(width + 1):
        thin.append(Box(left + x * _CELL, top, 1, height * _CELL, _RULE))
        if x % _HEAVY_EVERY == 0 or x == width:
            heavy.append(Box(left + x * _CELL - 1, top - 1, 2, height * _CELL + 2, INK))
    for y in range(height + 1):
        thin.append(Box(left, top + y * _CELL, width * _CELL, 1, _RULE))
        if y % _HEAVY_EVERY == 0 or y == height:
            heavy.append(Box(left - 1, top + y * _CELL - 1, width * _CELL + 2, 2, INK))
    return thin + heavy
