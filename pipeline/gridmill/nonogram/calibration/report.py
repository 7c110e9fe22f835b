"""Says how each puzzle went: its median time, the expected one, and whether it is an outlier."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import median
from typing import NamedTuple

import msgspec
import numpy as np

from gridmill.nonogram.calibration.expectations import expectations
from gridmill.nonogram.calibration.times import Time
from gridmill.nonogram.grade import effort_of
from gridmill.nonogram.grid import Clues
from gridmill.nonogram.settings import Grading
from gridmill.support.errors import InputError


class KnownPuzzle(NamedTuple):
    """A puzzle that a time can name."""

    id: str
    clues: Clues
    date: str = ""
    place: str = ""
    """Where the lock has it, such as `big/2027-01-09` or `easy-017`."""


class Outcome(msgspec.Struct, frozen=True):
    """How one puzzle went: a line of the report's JSON."""

    id: str
    date: str | None
    place: str | None
    size: str
    effort: int
    players: int
    median_seconds: float
    expected_seconds: float | None
    """For the players who solved it. None if none of them solved another puzzle."""
    ratio: float | None
    """The median over the expected time. None if there are too few times to judge."""
    outlier: bool

    @property
    def when(self) -> str:
        return self.place or self.date or ""

    @property
    def verdict(self) -> str:
        if self.ratio is None:
            return "too few times"
        if not self.outlier:
            return ""
        if self.ratio > 1:
            return f"{self.ratio:.1f}× too long"
        return f"{1 / self.ratio:.1f}× too short"


def outcomes_of(times: Mapping[KnownPuzzle, Sequence[Time]], grading: Grading) -> list[Outcome]:
    """An outcome for each puzzle, by date and then by place. Raises InputError without times."""
    if not times:
        raise InputError("no row has a usable time, so there is nothing to report")
    puzzles = sorted(times, key=lambda one: (not one.date, one.date, one.place, one.id))
    efforts = [effort_of(one.clues, grading) for one in puzzles]
    medians = [median(time.seconds for time in times[one]) for one in puzzles]
    comparisons = _compare(
        [times[one] for one in puzzles], medians, efforts, [one.clues.size.cells for one in puzzles]
    )
    return [
        Outcome(
            id=one.id,
            date=one.date or None,
            place=one.place or None,
            size=str(one.clues.size),
            effort=effort,
            players=len(times[one]),
            median_seconds=_rounded(seconds),
            expected_seconds=found.expected and _rounded(found.expected),
            ratio=found.ratio and _rounded(found.ratio),
            outlier=found.is_outlier,
        )
        for one, effort, seconds, found in zip(puzzles, efforts, medians, comparisons, strict=True)
    ]


def clock(seconds: float | None) -> str:
    """A time as `1:35` or `2:01:35`, or a dash for none."""
    if seconds is None:
        return "-"
    minutes, rest = divmod(round(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"


class _Comparison(NamedTuple):
    expected: float | None = None
    ratio: float | None = None
    is_outlier: bool = False


def _compare(
    times: Sequence[Sequence[Time]], medians: list[float], efforts: list[int], cells: list[int]
) -> list[_Comparison]:
    # A player's only time cannot tell a slow player from a slow puzzle.
    solved = Counter(time.player for some in times for time in some)
    solves = sorted(
        (time.player, number, time.seconds)
        for number, some in enumerate(times)
        for time in some
        if solved[time.player] > 1
    )
    comparisons = [_Comparison()] * len(times)
    if not solves:
        return comparisons
    names, numbers, seconds = zip(*solves, strict=True)
    players = {name: number for number, name in enumerate(Counter(names))}
    traits = np.column_stack([np.log1p(efforts), np.log(cells)])
    player = np.array([players[name] for name in names])
    found = expectations(traits, np.array(numbers), player, np.log(seconds))
    for number in set(numbers):
        if found.is_judged[number]:
            ratio, is_outlier = float(np.exp(found.excess[number])), bool(found.is_outlier[number])
            comparisons[number] = _Comparison(medians[number] / ratio, ratio, is_outlier)
        else:
            # The median of so few may itself be a wild time, so nothing is derived from it.
            own = [players[time.player] for time in times[number] if time.player in players]
            expected = np.median(np.exp(found.paces[own] + found.trend[number]))
            comparisons[number] = _Comparison(float(expected))
    return comparisons


def _rounded(value: float) -> float:
    """Six digits, which unlike a fixed number of decimals turns no time into 0."""
    return float(f"{value:.6g}")
