"""Lays out the plot of effort: a row for each weekday, with its dots stacked in bands."""

import itertools
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from gridmill.preview.calendar import Day
from gridmill.schedule.settings import WEEKDAYS

_MOST_STEPS = 8
_BANDS_PER_STEP = 2
_USUAL_PERCENT = 95
# An effort above this share of the usual ones' highest is off the scale, and so cannot flatten it.
_OUTLIER_PERCENT = 150


@dataclass(frozen=True)
class Row:
    weekday: str
    days: Sequence[Day]
    """By rising effort."""

    @property
    def efforts(self) -> list[int]:
        return [_effort(day) for day in self.days]

    @property
    def median(self) -> int:
        return statistics.median_low(self.efforts)

    @property
    def sizes(self) -> list[str]:
        sizes = sorted({day.locked.puzzle.size for day in self.days})
        return [f"{width}×{height}" for width, height in sizes]


@dataclass(frozen=True)
class Plot:
    rows: Sequence[Row]
    ticks: range

    @property
    def bands(self) -> range:
        """The lowest effort of each band."""
        return range(0, self.ticks[-1], self.ticks.step // _BANDS_PER_STEP)

    @property
    def outliers(self) -> list[Day]:
        return [day for row in self.rows for day in self.off_scale(row)]

    def stacks(self, row: Row) -> list[list[Day]]:
        """The row's days in each band."""
        step = self.bands.step
        return [[day for day in row.days if low <= _effort(day) < low + step] for low in self.bands]

    def off_scale(self, row: Row) -> list[Day]:
        return [day for day in row.days if _effort(day) >= self.ticks[-1]]

    def across(self, effort: int) -> str:
        """Places an effort on the scale, as a percentage."""
        thousandths = min(1000, 1000 * effort // self.ticks[-1])
        return f"{thousandths // 10}.{thousandths % 10}%"


def plot_effort(days: Sequence[Day]) -> Plot:
    rising = sorted(days, key=_effort)
    rows = [
        Row(name.capitalize(), [day for day in rising if day.date.weekday() == index])
        for index, name in enumerate(WEEKDAYS)
    ]
    efforts = [_effort(day) for day in rising] or [0]
    usual = efforts[(len(efforts) - 1) * _USUAL_PERCENT // 100]
    highest = max(effort for effort in efforts if 100 * effort <= _OUTLIER_PERCENT * usual)
    return Plot([row for row in rows if row.days], _ticks(highest))


def _effort(day: Day) -> int:
    return day.locked.puzzle.effort


def _ticks(highest: int) -> range:
    """Round numbers from 0 to just above `highest`."""
    steps = (digit * 10**power for power in itertools.count() for digit in (10, 20, 50))
    step = next(step for step in steps if step * _MOST_STEPS > highest)
    return range(0, highest + step + 1, step)
