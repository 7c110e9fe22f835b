"""Lays puzzles out as boxes and labels on whole pixels, and draws those alike as SVG and PNG."""

import io
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape
from typing import NamedTuple

from gridmill.nonogram.grid import Clues, Picture
from gridmill.support.errors import InputError

PAPER = "#ffffff"
INK = "#1c2430"
CELL = 24
MARGIN = 16
CLUE_TEXT = 14

_FILLED = "#33415c"
_RULE = "#b4bcc8"
_BAND = "#eef1f5"
_HEAVY_EVERY = 5
_THUMBNAIL = 128
_CAPTION_TEXT = 11
_CAPTION_LETTERS = 20
_PNG_SCALE = 2  # Sharp in print and on dense screens.
_MOST_PIXELS = 80_000_000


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
    """The grid with its clues, to print and play. The title names the image, undrawn."""
    rows, columns = ([clue or (0,) for clue in side] for side in clues)
    left = MARGIN + CELL * max(map(len, rows))
    top = MARGIN + CELL * max(map(len, columns))
    right, bottom = left + CELL * len(columns), top + CELL * len(rows)
    drawing = Drawing(right + MARGIN, bottom + MARGIN, title)

    def write(block: int, x: int, y: int) -> None:
        drawing.labels.append(Label(x + CELL // 2, y + CELL * 3 // 4, str(block), CLUE_TEXT))

    for y, clue in zip(range(top, bottom, CELL), rows, strict=True):
        for place, block in enumerate(clue, -len(clue)):
            write(block, left + place * CELL, y)
    for x, clue in zip(range(left, right, CELL), columns, strict=True):
        for place, block in enumerate(clue, -len(clue)):
            write(block, x, top + place * CELL)
    for y in range(top, bottom, 2 * CELL):
        drawing.boxes.append(Box(MARGIN, y, left - MARGIN, CELL, _BAND))
    for x in range(left, right, 2 * CELL):
        drawing.boxes.append(Box(x, MARGIN, CELL, top - MARGIN, _BAND))
    drawing.boxes += _blocks(solution or (), left, top, CELL)
    drawing.boxes += _rules(left, top, *clues.size)
    return drawing


def draw_picture(picture: Picture) -> Drawing:
    """A solution's filled cells, with no clues, grid or margin."""
    return Drawing(CELL * len(picture[0]), CELL * len(picture), boxes=_blocks(picture, 0, 0, CELL))


def draw_sheet(pictures: Sequence[tuple[Picture, str]]) -> Drawing:
    """A contact sheet: each picture small, above its caption."""
    across = math.isqrt(len(pictures) - 1) + 1
    down = -(-len(pictures) // across)
    step_x, step_y = _THUMBNAIL + MARGIN, _THUMBNAIL + 2 * MARGIN
    drawing = Drawing(MARGIN + across * step_x, MARGIN + down * step_y)
    for number, (picture, caption) in enumerate(pictures):
        left, top = MARGIN + number % across * step_x, MARGIN + number // across * step_y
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
        baseline = top + _THUMBNAIL + MARGIN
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
        thin.append(Box(left + x * CELL, top, 1, height * CELL, _RULE))
        if x % _HEAVY_EVERY == 0 or x == width:
            heavy.append(Box(left + x * CELL - 1, top - 1, 2, height * CELL + 2, INK))
    for y in range(height + 1):
        thin.append(Box(left, top + y * CELL, width * CELL, 1, _RULE))
        if y % _HEAVY_EVERY == 0 or y == height:
            heavy.append(Box(left - 1, top + y * CELL - 1, width * CELL + 2, 2, INK))
    return thin + heavy


def as_svg(drawing: Drawing) -> str:
    size = f'width="{drawing.width}" height="{drawing.height}"'
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} '
        f'viewBox="0 0 {drawing.width} {drawing.height}" role="img" shape-rendering="crispEdges">',
        f"<title>{escape(drawing.title or 'Nonogram')}</title>",
        f'<rect {size} fill="{PAPER}"/>',
        *(
            f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{colour}"/>'
            for x, y, width, height, colour in drawing.boxes
        ),
        f'<g font-family="sans-serif" text-anchor="middle" fill="{INK}">',
        *(
            f'<text x="{x}" y="{baseline}" font-size="{points}">{escape(text)}</text>'
            for x, baseline, text, points in drawing.labels
        ),
        "</g>",
        "</svg>",
    ]
    return "\n".join(lines) + "\n"


def as_png(drawing: Drawing) -> bytes:
    """The drawing as PNG, in the font that comes with Pillow."""
    from PIL import Image, ImageDraw, ImageFont

    width, height = _PNG_SCALE * drawing.width, _PNG_SCALE * drawing.height
    if width * height > _MOST_PIXELS:
        raise InputError(f"a PNG of {width:,} by {height:,} pixels is too large; draw less, or SVG")
    image = Image.new("RGB", (width, height), PAPER)
    for box in drawing.boxes:
        edges = (box.x, box.y, box.x + box.width, box.y + box.height)
        left, top, right, bottom = (_PNG_SCALE * edge for edge in edges)
        image.paste(box.colour, (left, top, right, bottom))
    pen = ImageDraw.Draw(image)
    sizes = {label.size for label in drawing.labels}
    fonts = {size: ImageFont.load_default(_PNG_SCALE * size) for size in sizes}
    for x, baseline, text, size in drawing.labels:
        pen.text((_PNG_SCALE * x, _PNG_SCALE * baseline), text, INK, fonts[size], anchor="ms")
    stream = io.BytesIO()
    image.save(stream, "PNG")
    return stream.getvalue()
