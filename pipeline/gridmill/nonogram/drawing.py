"""Lays puzzles out as boxes and labels on whole pixels, and draws those alike as SVG and PNG.

A puzzle is in solid black alone: a press would print a tint as dots, and a colour from four plates.
"""

import io
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from html import escape
from typing import TYPE_CHECKING, NamedTuple

from gridmill.nonogram.grid import Clues, Picture
from gridmill.nonogram.numerals import numeral
from gridmill.support.errors import InputError

if TYPE_CHECKING:
    from PIL import Image

PAPER = "#ffffff"
INK = "#000000"
CELL = 24
MARGIN = 16
CLUE_TEXT = 14

_FRAME = "#b4bcc8"
_HEAVY_EVERY = 5
_THUMBNAIL = 128
_CAPTION_TEXT = 11
_CAPTION_LETTERS = 20
_SHEET_SCALE = 2  # Sharp on dense screens.
_PRINT_SCALES = range(6, 1, -1)
_UNITS_PER_INCH = 100  # So a cell prints at 6 mm, and the finest scale is 600 dpi.
_MOST_PIXELS = 80_000_000
_LONGEST_KEYWORD = 79

DUBLIN_CORE = {
    "title": "title",
    "author": "creator",
    "copyright": "rights",
    "licence": "license",
    "date": "date",
}
"""The term for each name in a drawing's metadata that has one."""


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
    """Names the file in a viewer, and is not drawn."""
    boxes: list[Box] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    metadata: dict[str, str] = field(default_factory=dict)
    """Texts by name, which the file holds and does not show."""


def draw_puzzle(clues: Clues, solution: Picture | None = None) -> Drawing:
    """The grid with its clues, to print and play."""
    rows, columns = ([clue or (0,) for clue in side] for side in clues)
    left = MARGIN + CELL * max(map(len, rows))
    top = MARGIN + CELL * max(map(len, columns))
    right, bottom = left + CELL * len(columns), top + CELL * len(rows)
    drawing = Drawing(right + MARGIN, bottom + MARGIN)

    def write(block: int, x: int, y: int) -> None:
        drawing.labels.append(Label(x + CELL // 2, y + CELL * 3 // 4, str(block), CLUE_TEXT))

    for y, clue in zip(range(top, bottom, CELL), rows, strict=True):
        for place, block in enumerate(clue, -len(clue)):
            write(block, left + place * CELL, y)
    for x, clue in zip(range(left, right, CELL), columns, strict=True):
        for place, block in enumerate(clue, -len(clue)):
            write(block, x, top + place * CELL)
    drawing.boxes += _blocks(solution or (), left, top, CELL)
    drawing.boxes += _rules(left, top, *clues.size)
    return drawing


def draw_picture(picture: Picture) -> Drawing:
    """A solution's filled cells, with no clues, grid or margin."""
    return Drawing(CELL * len(picture[0]), CELL * len(picture), boxes=_blocks(picture, 0, 0, CELL))


def draw_answer(picture: Picture) -> Drawing:
    """A solution in its grid without clues, to print small and check cell by cell."""
    width, height = len(picture[0]), len(picture)
    boxes = _blocks(picture, MARGIN, MARGIN, CELL) + _rules(MARGIN, MARGIN, width, height)
    return Drawing(CELL * width + 2 * MARGIN, CELL * height + 2 * MARGIN, boxes=boxes)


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
            Box(x - 1, y - 1, width + 2, height + 2, _FRAME),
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
        Box(left + block.start() * cell, top + y * cell, len(block[0]) * cell, cell, INK)
        for y, row in enumerate(picture)
        for block in re.finditer("#+", row)
    ]


def _rules(left: int, top: int, width: int, height: int) -> list[Box]:
    """The grid's lines, which run on between the clues to lead the eye."""
    start, right, bottom = MARGIN - 1, left + width * CELL + 1, top + height * CELL + 1
    return [
        *(Box(x, start, weight, bottom - start, INK) for x, weight in _lines(left, width)),
        *(Box(start, y, right - start, weight, INK) for y, weight in _lines(top, height)),
    ]


def _lines(first: int, cells: int) -> Iterator[tuple[int, int]]:
    """Where each line begins, and its weight: heavy around the grid, and to count by."""
    for cell in range(cells):
        edge = first + cell * CELL
        yield (edge, 1) if cell % _HEAVY_EVERY else (edge - 1, 3)
    yield first + cells * CELL - 2, 3


def as_svg(drawing: Drawing, line_art: bool = False) -> str:
    """With `line_art`, which is for a puzzle or its answer, all is black and needs no font."""
    size = f'width="{drawing.width}" height="{drawing.height}"'
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} '
        f'viewBox="0 0 {drawing.width} {drawing.height}" role="img" shape-rendering="crispEdges">',
        f"<title>{escape(drawing.title or 'Nonogram')}</title>",
        *(_svg_metadata(drawing.metadata) if drawing.metadata else ()),
        f'<rect {size} fill="{PAPER}"/>',
        *(_svg_line_art if line_art else _svg_boxes_and_text)(drawing),
        "</svg>",
    ]
    return "\n".join(lines) + "\n"


def _svg_line_art(drawing: Drawing) -> Iterator[str]:
    # Crisp edges would drop thin lines from a small view. One path leaves no seam without them.
    yield '<g shape-rendering="geometricPrecision">'
    outlines = (f"M{x} {y}h{width}v{height}h-{width}z" for x, y, width, height, _ in drawing.boxes)
    yield f'<path fill="{INK}" d="{"".join(outlines)}"/>'
    yield from (numeral(label.text, label.x, label.baseline) for label in drawing.labels)
    yield "</g>"


def _svg_boxes_and_text(drawing: Drawing) -> Iterator[str]:
    for x, y, width, height, colour in drawing.boxes:
        yield f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{colour}"/>'
    yield f'<g font-family="sans-serif" text-anchor="middle" fill="{INK}">'
    for x, baseline, text, size in drawing.labels:
        yield f'<text x="{x}" y="{baseline}" font-size="{size}">{escape(text)}</text>'
    yield "</g>"


def _svg_metadata(metadata: dict[str, str]) -> Iterator[str]:
    yield '<metadata><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"'
    yield ' xmlns:dcterms="http://purl.org/dc/terms/" xmlns:gridmill="urn:gridmill:">'
    yield '<rdf:Description rdf:about="">'
    for name, text in metadata.items():
        tag = f"dcterms:{DUBLIN_CORE[name]}" if name in DUBLIN_CORE else f"gridmill:{name}"
        yield f"<{tag}>{escape(text)}</{tag}>"
    yield "</rdf:Description></rdf:RDF></metadata>"


def as_png(drawing: Drawing) -> bytes:
    """A puzzle or a picture as line art for print: one bit a pixel, at 600 dpi unless huge."""
    from PIL.PngImagePlugin import PngInfo

    scale = _finest_scale(drawing, _PRINT_SCALES)
    image = _painted(drawing, "1", scale)
    masks = {text: _numeral_mask(text, scale) for text in {label.text for label in drawing.labels}}
    for x, baseline, text, _ in drawing.labels:
        image.paste(INK, (scale * (x - CELL), scale * (baseline - CELL)), masks[text])
    chunks = PngInfo()
    for name, text in {"software": "Gridmill", **drawing.metadata}.items():
        chunks.add_text(name.capitalize()[:_LONGEST_KEYWORD], text)
    stream = io.BytesIO()
    image.save(stream, "PNG", pnginfo=chunks, dpi=(scale * _UNITS_PER_INCH,) * 2)
    return stream.getvalue()


def sheet_as_png(sheet: Drawing) -> bytes:
    """A contact sheet for the screen, in the font that comes with Pillow."""
    from PIL import ImageDraw, ImageFont

    scale = _finest_scale(sheet, [_SHEET_SCALE])
    image = _painted(sheet, "RGB", scale)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(scale * _CAPTION_TEXT)
    for x, baseline, text, _ in sheet.labels:
        pen.text((scale * x, scale * baseline), text, INK, font, anchor="ms")
    stream = io.BytesIO()
    image.save(stream, "PNG")
    return stream.getvalue()


def _finest_scale(drawing: Drawing, scales: Sequence[int]) -> int:
    for scale in scales:
        width, height = scale * drawing.width, scale * drawing.height
        if width * height <= _MOST_PIXELS:
            return scale
    raise InputError(f"a PNG of {width:,} by {height:,} pixels is too large; draw less, or SVG")


def _painted(drawing: Drawing, mode: str, scale: int) -> "Image.Image":
    from PIL import Image

    image = Image.new(mode, (scale * drawing.width, scale * drawing.height), PAPER)
    for x, y, width, height, colour in drawing.boxes:
        image.paste(colour, (scale * x, scale * y, scale * (x + width), scale * (y + height)))
    return image


@lru_cache(maxsize=256)
def _numeral_mask(text: str, scale: int) -> "Image.Image":
    """The pixels of a number, in a square of two cells with the middle of its baseline central."""
    import resvg_py
    from PIL import Image

    side = 2 * CELL
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{scale * side}" height="{scale * side}" '
        f'viewBox="0 0 {side} {side}">{numeral(text, CELL, CELL)}</svg>'
    )
    image = Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg, skip_system_fonts=True)))
    return image.getchannel("A").convert("1", dither=Image.Dither.NONE)
