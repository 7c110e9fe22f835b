"""Lays out the plot of effort by weekday, in whole numbers, so that it is the same everywhere."""

import itertools
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from gridmill.preview.calendar import Day
from gridmill.schedule.settings import WEEKDAYS

_MOST_STEPS = 8
_SIDE_MARGIN_PERCENT = 15


@dataclass(frozen=True)
class Column:
    weekday: str
    days: Sequence[Day]

    @property
    def efforts(self) -> list[int]:
        return [day.locked.puzzle.effort for day in self.days]

    @property
    def median(self) -> int:
        return statistics.median_low(self.efforts)

    @property
    def sizes(self) -> list[str]:
        sizes = sorted({day.locked.puzzle.size for day in self.days})
        return [f"{width}×{height}" for width, height in sizes]

    def across(self, index: int) -> str:
        """Places a day horizontally, as a percentage.

        Days run from left to right in their column, so that a drift over time shows.
        """
        margin = _SIDE_MARGIN_PERCENT * 10
        return _percent(margin + (1000 - 2 * margin) * (2 * index + 1) // (2 * len(self.days)))


@dataclass(frozen=True)
class Plot:
    columns: Sequence[Column]
    ticks: range

    def down(self, effort: int) -> str:
        return _percent(1000 - 1000 * effort // self.ticks[-1])


def plot_effort(days: Sequence[Day]) -> Plot:
    columns = [
        Column(name.capitalize(), [day for day in days if day.date.weekday() == index])
        for index, name in enumerate(WEEKDAYS)
    ]
    return Plot(columns, _ticks(max((day.locked.puzzle.effort for day in days), default=0)))


def _ticks(highest: int) -> range:
    """Round numbers from 0 to just above `highest`."""
    steps = (digit * 10**power for power in itertools.count() for digit in (1, 2, 5))
    step = next(step for step in steps if step * _MOST_STEPS > highest)
    return range(0, highest + step + 1, step)


def _percent(thousandths: int) -> str:
    return f"{thousandths // 10}.{thousandths % 10}%"
