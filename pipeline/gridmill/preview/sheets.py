"""Shares sheets of paper among a week's puzzles, so that no clue prints too small to read.

Lengths are in millimetres, and a scale is the millimetres that a pixel of a drawing takes.
The sizes here agree with static/week.css.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from gridmill.nonogram.drawing import CELL, CLUE_TEXT, MARGIN, Drawing, draw_puzzle
from gridmill.preview.calendar import Day

# What A4 and Letter both leave under the heading.
_WIDTH, _HEIGHT = 186, 236
_GAP = 6
_CAPTION_WIDTH, _CAPTION_HEIGHT = 36, 11
_CREDIT_LETTERS_PER_LINE, _CREDIT_LINE_HEIGHT = 110, 4
_BORDER = 1  # The pixels of a grid's outline that lie outside its cells.

_POINT = 25.4 / 72
_SMALLEST = 7.2 * _POINT / CLUE_TEXT  # A browser's rounding must not take a clue under 7 points.
_LARGEST = 9 / CELL
_STEPS = 40
_SCALES = [_LARGEST - (_LARGEST - _SMALLEST) * step / _STEPS for step in range(_STEPS + 1)]


@dataclass(frozen=True)
class Panel:
    """A puzzle on a sheet, or a part of one that is too large for any sheet."""

    day: Day
    drawing: Drawing
    across: range
    down: range
    """The pixels of the drawing that show."""
    part: str = ""
    scale: float = _SMALLEST

    @property
    def width(self) -> float:
        return len(self.across) * self.scale

    @property
    def room(self) -> float:
        """The width that it needs with its caption."""
        return max(self.width, _CAPTION_WIDTH)

    @property
    def height(self) -> float:
        return len(self.down) * self.scale + _CAPTION_HEIGHT


Row = list[Panel]
Sheet = list[Row]


def lay_out(days: Sequence[Day]) -> list[Sheet]:
    """Puts the days, in order, on the fewest sheets, and then draws them as large as fits."""
    panels = [panel for day in days for panel in _panels(day)]
    fewest = len(_pack(panels, _SMALLEST))
    sheets = _largest(panels, fewest)
    return [_largest([panel for row in sheet for panel in row], 1)[0] for sheet in sheets]


def _largest(panels: Sequence[Panel], most_sheets: int) -> list[Sheet]:
    layouts = (_pack(panels, scale) for scale in _SCALES)
    return next(sheets for sheets in layouts if len(sheets) <= most_sheets)


def _pack(panels: Sequence[Panel], scale: float) -> list[Sheet]:
    sheets: list[Sheet] = [[]]
    for panel in (_scaled(panel, scale) for panel in panels):
        longer = _with_panel(sheets[-1], panel)
        if sheets[-1] and (panel.part or sheets[-1][-1][-1].part or _height(longer) > _HEIGHT):
            sheets.append([[panel]])
        else:
            sheets[-1] = longer
    return sheets


def _with_panel(sheet: Sheet, panel: Panel) -> Sheet:
    if sheet and sum(other.room + _GAP for other in sheet[-1]) + panel.room <= _WIDTH:
        return [*sheet[:-1], [*sheet[-1], panel]]
    return [*sheet, [panel]]


def _height(sheet: Sheet) -> float:
    rows = sum(max(panel.height for panel in row) + _GAP for row in sheet)
    return rows + sum(_credit_height(panel.day) for row in sheet for panel in row)


def _credit_height(day: Day) -> int:
    credit = day.locked.puzzle.attribution
    lines = math.ceil(len(f"{day.title}: {credit}") / _CREDIT_LETTERS_PER_LINE) if credit else 0
    # A credit of any length leaves room for its puzzle, and runs on to a further page.
    return min(lines * _CREDIT_LINE_HEIGHT, _HEIGHT // 4)


def _free_height(day: Day) -> int:
    """What a sheet leaves for one drawing."""
    return _HEIGHT - _GAP - _CAPTION_HEIGHT - _credit_height(day)


def _scaled(panel: Panel, scale: float) -> Panel:
    if panel.part:
        return panel  # Parts keep one scale, so that they join up.
    fitting = min(_WIDTH / len(panel.across), _free_height(panel.day) / len(panel.down))
    return replace(panel, scale=min(scale, fitting))


def _panels(day: Day) -> Iterator[Panel]:
    drawing = draw_puzzle(day.locked.puzzle.clues)
    columns = _cut(drawing.width, _WIDTH)
    rows = _cut(drawing.height, _free_height(day))
    for row, down in enumerate(rows, 1):
        for column, across in enumerate(columns, 1):
            part = f"part {column} of {len(columns)} across, {row} of {len(rows)} down"
            yield Panel(day, drawing, across, down, part if rows[1:] or columns[1:] else "")


def _cut(pixels: int, room: int) -> list[range]:
    """Cuts one side of a drawing, between cells, into the fewest even parts that fit `room`."""
    cells = (pixels - 2 * MARGIN) // CELL
    parts = math.ceil(cells / ((room / _SMALLEST - 2 * _BORDER) // CELL))
    edges = [MARGIN + CELL * (cells * part // parts) for part in range(parts + 1)]
    return [range(edges[part] - _BORDER, edges[part + 1] + _BORDER) for part in range(parts)]
