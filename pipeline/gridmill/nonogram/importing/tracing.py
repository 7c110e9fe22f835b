"""Searches for the picture that is truest to a figure, among those that line solving finishes.

The work is counted in steps, never in time, so every machine finds the same picture.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import product

from PIL import Image

from gridmill.nonogram.grid import Picture, Size
from gridmill.nonogram.importing.canvas import Canvas, Draft
from gridmill.nonogram.repair.fewest_changes import Trials
from gridmill.nonogram.verdict import Cell

# What a cell that line solving leaves open costs: in a careful round, then in a hasty one.
_PER_OPEN_CELL = (4, 30)
_STEPS = 25
_VARIED_DRAFTS = 20
# With a larger share of its cells changed, it would be another picture.
_MOST_CHANGED = 1 / 3


@dataclass(frozen=True)
class Tracing:
    picture: Picture
    plain: Picture
    """The figure scaled to the grid and cut at its best threshold, with nothing moved or mended."""
    lost: tuple[Cell, ...] = ()
    """Where the figure has a part that the picture does not come near, in reading order."""

    @property
    def changes(self) -> list[Cell]:
        cells = product(range(len(self.plain)), range(len(self.plain[0])))
        return [(y, x) for y, x in cells if self.picture[y][x] != self.plain[y][x]]


def trace(ink: Image.Image, size: Size, margin: int = 0) -> Tracing | None:
    """Finds a line-solvable picture without a pinwheel; None if there is none near the figure."""
    canvas = Canvas(ink, size, margin)
    search = _Search(canvas)
    starts = canvas.drafts() + canvas.bold_drafts()
    for per_open_cell in _PER_OPEN_CELL:
        search.mend(starts, per_open_cell)
    search.pare()
    found = search.best and search.tracing(search.best)
    return found if found and len(found.changes) <= size.cells * _MOST_CHANGED else None


def near_tracings(ink: Image.Image, size: Size) -> Iterator[Picture]:
    """Sound pictures of the figure, the truest first. They differ in grade and effort."""
    canvas = Canvas(ink, size, 0)
    drafts = canvas.drafts()
    everywhere = set(product(range(size.height), range(size.width)))
    for start in drafts[:_VARIED_DRAFTS]:
        drafts += canvas.mendings(start, everywhere)
    ranked = sorted(drafts, key=lambda draft: draft.cost)
    for picture in dict.fromkeys(canvas.picture(draft.cells) for draft in ranked):
        if not Trials(picture).amount_of_trouble(()):
            yield picture


class _Search:
    """Keeps the cheapest sound picture of all that it is shown or reaches by mending."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.best: Draft | None = None
        self._best_cost = math.inf
        self._troubles: dict[bytes, int] = {}

    def mend(self, starts: list[Draft], per_open_cell: int) -> None:
        """Changes the most promising draft near where line solving is stuck, step by step."""
        queue: list[tuple[int, bytes, Draft]] = []
        seen: set[bytes] = set()
        offers = starts
        for _ in range(_STEPS):
            for draft in offers:
                if draft.key not in seen and draft.cost < self._best_cost:
                    seen.add(draft.key)
                    if trouble := self._judge(draft):
                        heappush(queue, (draft.cost + per_open_cell * trouble, draft.key, draft))
            while queue and queue[0][2].cost >= self._best_cost:
                heappop(queue)
            if not queue:
                return
            *_, draft = heappop(queue)
            offers = self.canvas.mendings(draft, self._trials(draft).near_trouble(()))

    def pare(self) -> None:
        """Takes back each change that the best picture is cheaper without, and still sound."""
        before = math.inf
        while self.best and self._best_cost < before:
            before = self._best_cost
            for cell in self.tracing(self.best).changes:
                for draft in self.canvas.mendings(self.best, {cell}):
                    if draft.cost < self.best.cost:
                        self._judge(draft)

    def tracing(self, draft: Draft) -> Tracing:
        picture, plain = self.canvas.picture(draft.cells), self.canvas.picture(self.canvas.plain)
        return Tracing(picture, plain, tuple(self.canvas.lost(draft.cells)))

    def _judge(self, draft: Draft) -> int:
        """How far a draft is from sound. One that is sound may become the best."""
        if draft.key not in self._troubles:
            self._troubles[draft.key] = self._trials(draft).amount_of_trouble(())
        if not self._troubles[draft.key]:
            cost = draft.cost + self.canvas.cost_of_parts(draft.cells)
            if cost < self._best_cost:
                self.best, self._best_cost = draft, cost
        return self._troubles[draft.key]

    def _trials(self, draft: Draft) -> Trials:
        return Trials(self.canvas.picture(draft.cells))
