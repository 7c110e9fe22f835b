"""Lays a grid over a figure and weighs its pixels, for the search in cpp/nonogram/tracing.cpp.

A picture's error is the weight of the pixels that it gets wrong. Thin strokes and narrow gaps weigh
most, since a figure is known by them. All sums are of integers, so that ties fall the same way
everywhere.
"""

from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from gridmill._core import repair as core
from gridmill.nonogram.grid import Picture, Size, cut_into_rows
from gridmill.nonogram.importing.figure import FULL, Numbers, box_sums
from gridmill.nonogram.verdict import Cell

_Cells = NDArray[np.bool_]

_PIXELS = 12  # Along a cell's side.
_NUDGES = (0, 2, -2, 4, -4, 6)  # In pixels: how far each side of the grid is moved inwards.
_BOLD_REACHES = (0, 2, 4, 8, 14)
_BOLD_THRESHOLDS = (40, 28, 16, 4)  # In percent of a cell.
_PLAIN_THRESHOLDS = range(5, 100, 5)
_THINNEST_STROKE = 8  # In pixels. A figure of thinner lines is thickened.
_DETAIL_WEIGHT = 8


class Canvas:
    """The figure, scaled to a whole number of cells, and what each pixel of it weighs."""

    def __init__(self, ink: Image.Image, size: Size, margin: int) -> None:
        self.size = size
        room = (size.width - 2 * margin, size.height - 2 * margin)
        scale = min(room[0] / ink.width, room[1] / ink.height)
        self.width, self.height = (max(1, round(side * scale)) for side in ink.size)
        scaled = ink.resize((self.width * _PIXELS, self.height * _PIXELS), _filter(scale))
        amounts = np.pad(np.asarray(scaled, dtype=np.int64), _PIXELS)
        mirrors = [axis for axis in (0, 1) if _is_mirrored(amounts, axis)]
        for axis in mirrors:
            amounts = (amounts + np.flip(amounts, axis) + 1) // 2

        self._thick = thick = _thickened(amounts)
        around = box_sums(thick, _PIXELS) // (2 * _PIXELS + 1) ** 2
        weights = FULL + _DETAIL_WEIGHT * (thick - around) ** 2 // FULL
        ink_table, all_table = _table(weights * thick), _table(weights * FULL)
        whole = self._sums(weights * FULL)

        shares = self._sums(amounts)
        self._inked = shares >= FULL  # One pixel's worth, so that a hairline counts.
        gains = 2 * self._sums(weights * thick) - whole
        cuts = [shares * 100 >= shares.max() * threshold for threshold in _PLAIN_THRESHOLDS]
        self.plain = _picture_of(max(cuts, key=lambda cells: gains[cells].sum()))

        step = _PIXELS // 4
        self.search = core.Canvas(
            size.width,
            size.height,
            self.plain,
            ink_table.tobytes(),
            all_table.tobytes(),
            ink_table.shape[1],
            int(whole.mean()) // 100,
            _placings(self.height),
            _placings(self.width),
            0 in mirrors,
            1 in mirrors,
            _picture_of(thick[step // 2 :: step, step // 2 :: step] > FULL // 2),
        )

    def bold_drafts(self) -> list[Picture]:
        """The figure in ever wider strokes, which line solving finds easier than thin ones."""
        drafts = [self.plain]
        for reach in _BOLD_REACHES:
            shares = self._sums(box_sums(self._thick, reach) > FULL // 2) * 100 // _PIXELS**2
            drafts += [_picture_of(shares >= threshold) for threshold in _BOLD_THRESHOLDS]
        return drafts

    def lost(self, cells: Picture) -> list[Cell]:
        """Where in the whole grid the figure has ink, with no filled cell there or next to it."""
        top, left = self._corner
        filled = np.array([[sign == "#" for sign in row] for row in cells])
        is_lost = self._inked & ~box_sums(filled, 1)
        return [(top + y, left + x) for y, x in np.argwhere(is_lost).tolist()]

    def picture(self, cells: Picture) -> Picture:
        """The cells in the middle of the whole grid."""
        top, left = self._corner
        rows = ("",) * top + cells + ("",) * (self.size.height - self.height - top)
        return tuple(("." * left + row).ljust(self.size.width, ".") for row in rows)

    @property
    def _corner(self) -> Cell:
        return (self.size.height - self.height) // 2, (self.size.width - self.width) // 2

    def _sums(self, pixels: Numbers | _Cells) -> Numbers:
        """Each cell's sum."""
        inside = pixels[_PIXELS:-_PIXELS, _PIXELS:-_PIXELS]
        strips = inside.reshape(self.height, _PIXELS, -1).sum(axis=1)
        sums: Numbers = strips.reshape(self.height, self.width, _PIXELS).sum(axis=2)
        return sums


def _picture_of(cells: _Cells) -> Picture:
    return cut_into_rows(np.where(cells, b"#", b".").tobytes().decode(), cells.shape[1])


@cache
def _placings(cells: int) -> list[list[int]]:
    """The lines of the grid, for each pair of nudges of two opposite sides."""
    nudges = [(0, 0)] if cells == 1 else product(_NUDGES, _NUDGES)
    return [_grid_lines(cells, start, end).tolist() for start, end in nudges]


def _filter(cells_a_pixel: float) -> Image.Resampling:
    """A small image is enlarged smoothly, unless it is as coarse as pixel art."""
    is_enlarged = 1 / _PIXELS < cells_a_pixel < 1 / 3
    return Image.Resampling.BILINEAR if is_enlarged else Image.Resampling.BOX


def _table(values: Numbers) -> Numbers:
    """A summed-area table, in which any rectangle's sum takes four look-ups."""
    return np.pad(values, (1, 0)).cumsum(0).cumsum(1)


def _grid_lines(cells: int, start: int, end: int) -> Numbers:
    """The pixels at which cells meet. Rounding from the middle keeps mirrored placings mirrored."""
    reach = (cells * _PIXELS - start - end) // 2
    middle = _PIXELS + start + reach
    return middle + (np.arange(-cells, cells + 1, 2) * reach / cells).round().astype(np.int64)


def _is_mirrored(amounts: Numbers, axis: int) -> bool:
    misfit = np.abs(amounts - np.flip(amounts, axis)) > FULL * 3 // 4
    return bool(misfit.sum() * FULL * 100 < amounts.sum())


def _thickened(amounts: Numbers) -> Numbers:
    """A drawing in lines too thin to fill a cell, with those lines made wider."""
    outline = sum(np.abs(np.diff(amounts, axis=axis)).sum() for axis in (0, 1))
    amounts = amounts * FULL // max(1, amounts.max())
    stroke = 2 * amounts.sum() // max(1, outline)
    if stroke * 2 > _THINNEST_STROKE:
        return amounts
    reach = int(_THINNEST_STROKE - stroke + 1) // 2
    return np.minimum(FULL, box_sums(amounts, reach) // reach)
