"""Solving times of simulated players, who follow weights that a fit should find again."""

import math
import random
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from gridmill.nonogram.calibration.report import KnownPuzzle, outcomes_of
from gridmill.nonogram.calibration.times import Time
from gridmill.nonogram.grade import effort_of
from gridmill.nonogram.grid import Clues
from gridmill.nonogram.settings import Grading


class Crowd(NamedTuple):
    """Players whose speeds have a standard deviation of a factor 2."""

    players: int = 200
    puzzles_each: int = 30
    noise: float = 0.25
    """The standard deviation of one log time."""
    quirks: float = 0.05
    """The same, of what a puzzle adds for everybody."""
    outliers: float = 0.1
    """The share of times that are 5 to 50 times too long or, for a third of them, too short."""
    choosy: bool = True
    """Whether each keeps to a third of the puzzles: the faster the player, the harder."""


def planted_in(grading: Grading) -> Grading:
    """Weights that differ from `grading` by a factor of up to 4."""
    return replace(
        grading,
        overlap=grading.overlap * 3,
        out_of_reach=grading.out_of_reach // 2,
        per_switch=grading.per_switch // 2,
        per_cell_short=grading.per_cell_short * 2,
    )


def simulate(
    puzzles: Sequence[Clues], truth: Grading, crowd: Crowd, seed: int
) -> dict[Clues, list[Time]]:
    rng = random.Random(seed)
    efforts = {clues: max(effort_of(clues, truth), 1) for clues in puzzles}
    usual = {
        clues: effort**0.9 * clues.size.cells**0.3 * rng.lognormvariate(0, crowd.quirks)
        for clues, effort in efforts.items()
    }
    by_effort = sorted(efforts, key=efforts.__getitem__)
    speeds = sorted(rng.lognormvariate(0, math.log(2)) for _ in range(crowd.players))
    width = len(by_effort) // 3 if crowd.choosy else len(by_effort)
    times: dict[Clues, list[Time]] = {}
    for rank, speed in enumerate(speeds):
        first = (len(by_effort) - width) * rank // (crowd.players - 1)
        for clues in rng.sample(by_effort[first : first + width], crowd.puzzles_each):
            seconds = usual[clues] / speed * rng.lognormvariate(0, crowd.noise)
            if rng.random() < crowd.outliers:
                seconds *= rng.uniform(5, 50) ** rng.choice((1, 1, -1))
            times.setdefault(clues, []).append(Time(0, "", f"simulated {rank}", seconds))
    return times


def with_odd_days(
    times: Mapping[Clues, list[Time]], factors: Mapping[Clues, float]
) -> dict[KnownPuzzle, list[Time]]:
    """The times as a report takes them, with all those of some puzzles multiplied."""
    return {
        KnownPuzzle(f"{number:03}", clues): [
            time._replace(seconds=time.seconds * factors.get(clues, 1)) for time in some
        ]
        for number, (clues, some) in enumerate(times.items())
    }


def report_errors(
    days: Sequence[Clues], length: int, grading: Grading, crowd: Crowd, runs: int
) -> tuple[float, float]:
    """The share of odd days that reports miss, and the share of ordinary days that they mark.

    Each run takes `length` days in a row. One in seven takes three times too long or too short.
    """
    missed = marked = 0
    odd_days = length // 7
    for seed in range(runs):
        rng = random.Random(f"odd days {seed}")
        first = rng.randrange(len(days) - length)
        period = days[first : first + length]
        factors = {clues: rng.choice((3, 1 / 3)) for clues in rng.sample(period, odd_days)}
        times = with_odd_days(simulate(period, planted_in(grading), crowd, seed), factors)
        odd = {puzzle.id for puzzle in times if puzzle.clues in factors}
        found = {one.id for one in outcomes_of(times, grading) if one.outlier}
        missed += odd_days - len(odd & found)
        marked += len(found - odd)
    return missed / (runs * odd_days), marked / (runs * (length - odd_days))
