"""Joins solving times to their puzzles, and fits the weights of the effort."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import msgspec

from gridmill.nonogram.calibration.times import Time, TimeSheet
from gridmill.nonogram.calibration.weights import FittedWeights, Measures, Solve, fit_weights
from gridmill.nonogram.grade import measures_of
from gridmill.nonogram.grid import Clues
from gridmill.nonogram.line_solver import line_solve
from gridmill.nonogram.settings import Grading
from gridmill.support.cells import Notes


@dataclass(frozen=True)
class Calibration:
    """A fit, and the data behind it."""

    times: int
    puzzles: int
    players: int
    current: Grading
    fitted: Grading
    fit: FittedWeights


def first_times(sheet: TimeSheet, known: Mapping[str, Clues]) -> dict[Clues, list[Time]]:
    """Each player's first time, by puzzle. The sheet's notes say why others are skipped."""
    by_player: dict[Clues, dict[str, Time]] = {}

    @cache  # Clues are slow to hash, and a puzzle has thousands of times.
    def firsts_of(id: str) -> dict[str, Time] | None:
        return by_player.setdefault(known[id], {}) if line_solve(known[id]).solved else None

    for time in sheet.times:
        if time.id not in known:
            sheet.notes.repeated(time.line, "skipped, as no puzzle has the id {!r}", time.id)
        elif (firsts := firsts_of(time.id)) is None:
            sheet.notes.repeated(time.line, "skipped, as {!r} is not line-solvable", time.id)
        elif (first := firsts.setdefault(time.player, time)) is not time:
            cause = "skipped, as this player already solved this puzzle on line {}"
            sheet.notes.repeated(time.line, cause, first.line)
    return {clues: list(firsts.values()) for clues, firsts in by_player.items()}


def without_lone_times(
    times: Mapping[Clues, Sequence[Time]], notes: Notes
) -> dict[Clues, list[Time]]:
    """The times that a fit can use: those of players who solved several puzzles."""
    solved = Counter(time.player for some in times.values() for time in some)
    for time in sorted(
        time for some in times.values() for time in some if solved[time.player] == 1
    ):
        cause = "skipped, as the only time of {!r} shows no more than that player's speed"
        notes.repeated(time.line, cause, time.player)
    return {
        clues: kept
        for clues, some in times.items()
        if (kept := [time for time in some if solved[time.player] > 1])
    }


def calibrate(
    times: Mapping[Clues, Sequence[Time]], grading: Grading, reference: Sequence[Clues] = ()
) -> Calibration:
    """Fits the weights of `grading`. Raises InputError if there are too few times.

    The `reference` puzzles, or else the timed ones, keep their median effort, so that the
    efforts in the schedule keep their meaning.
    """
    timed = sorted(times)  # The order of the file must not decide which puzzles share a fold.
    reference = reference or timed

    @cache
    def measures(clues: Clues) -> Measures:
        return measures_of(clues, grading)

    solves = [
        Solve(number, time.player, time.seconds)
        for number, clues in enumerate(timed)
        for time in times[clues]
    ]
    names = measures(timed[0]) if timed else {}
    fit = fit_weights(
        solves,
        [measures(clues) for clues in timed],
        [clues.size.cells for clues in timed],
        {name: getattr(grading, name) for name in names},
        [measures(clues) for clues in reference],
    )
    fitted = msgspec.structs.replace(grading, **fit.weights)
    return Calibration(
        times=len(solves),
        puzzles=len(timed),
        players=len({solve.player for solve in solves}),
        current=grading,
        fitted=fitted,
        fit=fit,
    )
