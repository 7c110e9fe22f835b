"""Lays a grid over a figure, drafts pictures from it, and puts a price on how untrue each is.

A picture's error is the weight of the pixels that it gets wrong. Thin strokes and narrow gaps weigh
most, since a figure is known by them. All sums are of integers, so that ties fall the same way
everywhere.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from gridmill.nonogram.grid import Picture, Size, cut_into_rows
from gridmill.nonogram.importing.figure import FULL, Numbers, box_sums
from gridmill.nonogram.repair.shape import Shape
from gridmill.nonogram.verdict import Cell

_Cells = NDArray[np.bool_]
_Placing = tuple[int, int]
"""The nudges of two opposite sides of the grid."""

_PIXELS = 12  # Along a cell's side.
_NUDGES = (0, 2, -2, 4, -4, 6)  # In pixels: how far each side of the grid is moved inwards.
_THRESHOLDS = (50, 44, 56, 38, 62)  # In percent of a cell's weight.
_BOLD_REACHES = (0, 2, 4, 8, 14)
_BOLD_THRESHOLDS = (40, 28, 16, 4)
_PLAIN_THRESHOLDS = range(5, 100, 5)
_THINNEST_STROKE = 8  # In pixels. A figure of thinner lines is thickened.
_DETAIL_WEIGHT = 8
_CLOSE_PERCENT = 5

# What blemishes cost, in percent of the weight of an average cell.
_PER_CHANGE = 8
_PER_FAR_CHANGE = 150  # For each change beyond `_CLOSE_PERCENT` of the cells.
_PER_BARE_SIDE = 200
_PER_UNMIRRORED = 50
_PER_CORNER = 6
_PER_PART = 60
_PER_SPECK = 100  # A lone filled cell, or a hole of one cell, that the figure does not have.

_DRAFTS = 40
_PLACES_A_STEP = 120
_TRIES_A_STEP = 30


@dataclass(frozen=True)
class Draft:
    """The cells under one placing of the grid."""

    cells: _Cells
    gains: Numbers
    """By how much filling each cell lowers the error."""
    cost: int

    @property
    def key(self) -> bytes:
        return self.cells.tobytes()


class Canvas:
    """The figure, scaled to a whole number of cells, and what each pixel of it weighs."""

    def __init__(self, ink: Image.Image, size: Size, margin: int) -> None:
        self.size = size
        room = (size.width - 2 * margin, size.height - 2 * margin)
        scale = min(room[0] / ink.width, room[1] / ink.height)
        self.width, self.height = (max(1, round(side * scale)) for side in ink.size)
        scaled = ink.resize((self.width * _PIXELS, self.height * _PIXELS), _filter(scale))
        amounts = np.pad(np.asarray(scaled, dtype=np.int64), _PIXELS)
        self.mirrors = [axis for axis in (0, 1) if _is_mirrored(amounts, axis)]
        for axis in self.mirrors:
            amounts = (amounts + np.flip(amounts, axis) + 1) // 2

        self._thick = thick = _thickened(amounts)
        around = box_sums(thick, _PIXELS) // (2 * _PIXELS + 1) ** 2
        weights = FULL + _DETAIL_WEIGHT * (thick - around) ** 2 // FULL
        self._ink, self._all = _table(weights * thick), _table(weights * FULL)
        self._percent = int(self._sums(self._all).mean()) // 100

        step = _PIXELS // 4
        self._parts = _parts(thick[step // 2 :: step, step // 2 :: step] > FULL // 2)

        shares = self._sums(_table(amounts))[0]
        self._inked = shares >= FULL  # One pixel's worth, so that a hairline counts.
        gains = (2 * self._sums(self._ink) - self._sums(self._all))[0]
        cuts = [shares * 100 >= shares.max() * threshold for threshold in _PLAIN_THRESHOLDS]
        self.plain: _Cells = max(cuts, key=lambda cells: gains[cells].sum())

    def drafts(self) -> list[Draft]:
        """The cheapest pictures of all thresholds and placings of the grid."""
        found = []
        across = _placings(self.width)
        for down in _placings(self.height):
            ink, whole = self._sums(self._ink, down, across), self._sums(self._all, down, across)
            gains = self._gains(ink, whole)
            cuts = np.concatenate([ink * 100 >= whole * threshold for threshold in _THRESHOLDS])
            found += self._cheapest(cuts, np.tile(gains, (len(_THRESHOLDS), 1, 1)), _DRAFTS)
        distinct: dict[bytes, Draft] = {}
        for draft in sorted(found, key=lambda draft: draft.cost):
            distinct.setdefault(draft.key, draft)
        return list(distinct.values())[:_DRAFTS]

    def bold_drafts(self) -> list[Draft]:
        """The figure in ever wider strokes, which line solving finds easier than thin ones."""
        cuts = []
        for reach in _BOLD_REACHES:
            wider = (box_sums(self._thick, reach) > FULL // 2).astype(np.int64)
            shares = self._sums(_table(wider))[0] * 100 // _PIXELS**2
            cuts += [shares >= threshold for threshold in _BOLD_THRESHOLDS]
        stack = np.array([self.plain, *cuts])
        gains = self._gains(self._sums(self._ink), self._sums(self._all))
        return self._cheapest(stack, np.broadcast_to(gains, stack.shape), len(stack))

    def mendings(self, draft: Draft, near: set[Cell]) -> list[Draft]:
        """The cheapest changes to one cell of `near`, alone or with its mirror images."""
        top, left = self._corner
        moved = sorted((y - top, x - left) for y, x in near)
        places = [(y, x) for y, x in moved if 0 <= y < self.height and 0 <= x < self.width]
        # In a large grid, only the cells that the figure holds least are worth weighing.
        places.sort(key=lambda at: draft.gains[at] if draft.cells[at] else -draft.gains[at])
        del places[_PLACES_A_STEP:]
        alone = np.zeros((len(places), self.height, self.width), dtype=bool)
        for number, (y, x) in enumerate(places):
            alone[number, y, x] = True
        mirrored = alone
        for axis in self.mirrors:
            mirrored = mirrored | np.flip(mirrored, axis + 1)
        mended = draft.cells ^ (np.concatenate([alone, mirrored]) if self.mirrors else alone)
        return self._cheapest(mended, np.broadcast_to(draft.gains, mended.shape), _TRIES_A_STEP)

    def cost_of_parts(self, cells: _Cells) -> int:
        """The price of strokes that broke, and of enclosed areas that came or went."""
        (pieces, areas), (true_pieces, true_areas) = _parts(cells), self._parts
        return _PER_PART * (max(0, pieces - true_pieces) + abs(areas - true_areas))

    def lost(self, cells: _Cells) -> list[Cell]:
        """Where in the whole grid the figure has ink, with no filled cell there or next to it."""
        top, left = self._corner
        is_lost = self._inked & (box_sums(cells.astype(np.int64), 1) == 0)
        return [(top + y, left + x) for y, x in np.argwhere(is_lost).tolist()]

    def picture(self, cells: _Cells) -> Picture:
        """The cells in the middle of the whole grid."""
        top, left = self._corner
        grid = np.zeros((self.size.height, self.size.width), dtype=bool)
        grid[top : top + self.height, left : left + self.width] = cells
        return _picture_of(grid)

    @property
    def _corner(self) -> Cell:
        return (self.size.height - self.height) // 2, (self.size.width - self.width) // 2

    def _gains(self, ink: Numbers, whole: Numbers) -> Numbers:
        gains = (2 * ink - whole) // self._percent
        # A cell that is clearly ink or clearly paper counts for more than two doubtful ones.
        stressed: Numbers = gains * (200 + np.minimum(np.abs(gains), 100)) // 300
        return stressed

    def _cheapest(self, stack: _Cells, gains: Numbers, count: int) -> list[Draft]:
        """The different pictures in a stack that cost least, in error and in blemishes."""
        changes = _counts(stack != self.plain)
        far_changes = np.maximum(0, changes - self.size.cells * _CLOSE_PERCENT // 100)
        sides = (stack[:, 0], stack[:, -1], stack[:, :, 0], stack[:, :, -1])
        is_wrong = np.where(stack, gains < 0, gains > 0)
        costs = (
            _PER_CHANGE * changes
            + _PER_FAR_CHANGE * far_changes
            + _PER_BARE_SIDE * sum(~side.any(axis=1) for side in sides)
            + _PER_UNMIRRORED * sum(_counts(stack != np.flip(stack, a + 1)) for a in self.mirrors)
            + _PER_SPECK * _counts(is_wrong & _is_alone(stack))
            + _PER_CORNER * _corners(stack)
            - np.where(stack, gains, 0).sum(axis=(1, 2))
        )
        found: dict[bytes, Draft] = {}
        for index in np.argsort(costs, kind="stable"):
            if (key := stack[index].tobytes()) not in found and stack[index].any():
                found[key] = Draft(stack[index].copy(), gains[index].copy(), int(costs[index]))
                if len(found) == count:
                    break
        return list(found.values())

    def _sums(
        self, table: Numbers, down: _Placing = (0, 0), across: Sequence[_Placing] = ((0, 0),)
    ) -> Numbers:
        """A stack of each cell's sum, with a layer for each placing `across`."""
        columns = np.array([_grid_lines(self.width, *placing) for placing in across])
        strips = np.diff(table[_grid_lines(self.height, *down)], axis=0)
        return np.diff(strips[:, columns], axis=2).swapaxes(0, 1)


def _picture_of(cells: _Cells) -> Picture:
    return cut_into_rows(np.where(cells, b"#", b".").tobytes().decode(), cells.shape[1])


def _parts(cells: _Cells) -> tuple[int, int]:
    shape = Shape(_picture_of(cells))
    return shape.parts(shape.ink)


def _placings(cells: int) -> list[_Placing]:
    return [(0, 0)] if cells == 1 else list(product(_NUDGES, _NUDGES))


def _counts(stack: _Cells) -> Numbers:
    counts: Numbers = stack.sum(axis=(1, 2))
    return counts


def _corners(stack: _Cells) -> Numbers:
    """How often each picture's outlines turn. Notches and bumps add turns."""
    wide = np.pad(stack, ((0, 0), (1, 1), (1, 1))).astype(np.int8)
    turns: Numbers = np.abs(np.diff(np.diff(wide, axis=1), axis=2)).sum(axis=(1, 2))
    return turns


def _is_alone(stack: _Cells) -> _Cells:
    """Whether each cell differs from all four beside it."""
    wide = np.pad(stack, ((0, 0), (1, 1), (1, 1)))
    beside = (wide[:, :-2, 1:-1], wide[:, 2:, 1:-1], wide[:, 1:-1, :-2], wide[:, 1:-1, 2:])
    alone: _Cells = np.logical_and.reduce([stack != cells for cells in beside])
    return alone


def _filter(cells_a_pixel: float) -> Image.Resampling:
    """A small image is enlarged smoothly, unless it is as coarse as pixel art."""
    is_enlarged = 1 / _PIXELS < cells_a_pixel < 1 / 3
    return Image.Resampling.BILINEAR if is_enlarged else Image.Resampling.BOX


def _table(values: Numbers) -> Numbers:
    """A summed-area table, in which any rectangle's sum takes four look-ups."""
    return np.pad(values, (1, 0)).cumsum(0).cumsum(1)


@cache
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
