"""Tells how much longer each puzzle took than its effort and size suggest.

Two steps keep players and puzzles apart. The first splits each log time into the player's pace
and the puzzle's level. The second draws a trend through the levels, in which a puzzle counts
once. A week has too few puzzles to settle the trend alone, so it starts from "time is in
proportion to effort", and leaves that only as far as the times demand.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gridmill.nonogram.calibration.model import (
    Floats,
    Indexes,
    means_by,
    medians_by,
    spread_of,
    trust_in,
)

LEAST_PLAYERS = 5
"""Among fewer, two puzzles that were left open can pass for a slow day."""
LEAST_PUZZLES = 4
"""Among fewer, nothing shows which one is odd."""
_LEAST_RATIO = 2
"""Well under 3, so that noise does not hide a puzzle that took three times too long."""
_STANDARD_ERRORS = 2
_USUAL_POWERS = np.array([1.0, 0.0])
"""Of effort and of cells."""
_DOUBT_OF_POWERS = 0.2
_USUAL_QUIRK = 0.2
"""How far a level is assumed to lie from the trend, until the puzzles show better."""
_PUZZLES_ASSUMED = 5
"""That assumption weighs as much as so many puzzles."""
_MEDIAN_SIZE_OF_NORMALS = 0.6745
_PASSES = 3
_MOST_ROUNDS = 100
_SETTLED = 1e-3


@dataclass(frozen=True)
class Expectations:
    paces: Floats
    """For each player. With a puzzle's trend, it adds up to the log time that is expected."""
    trend: Floats
    """For each puzzle, as are the rest."""
    excess: Floats
    """The log of how much longer it took its players than expected."""
    is_judged: NDArray[np.bool_]
    is_outlier: NDArray[np.bool_]


def expectations(
    traits: Floats, puzzle: Indexes, player: Indexes, log_seconds: Floats
) -> Expectations:
    """Compares the puzzles. `traits` has a row of log effort and log cells for each.

    The other arguments describe the times, sorted by player. Each player has two at least.
    """
    counts = np.bincount(puzzle, minlength=len(traits))
    timed = np.flatnonzero(counts)
    puzzle = np.searchsorted(timed, puzzle)
    trend = traits @ _USUAL_POWERS
    # Groups of players who share no puzzle can be compared only through the trend, so the split
    # is made again from each better trend.
    for _ in range(_PASSES):
        paces, levels, noise = _split(trend[timed], puzzle, player, log_seconds)
        trend = _trend(traits, timed, levels, noise)
    excess, bound = np.zeros(len(traits)), np.zeros(len(traits))
    excess[timed] = levels - trend[timed]
    is_judged = counts >= LEAST_PLAYERS
    if is_judged.sum() < LEAST_PUZZLES:
        is_judged[:] = False
    bound[timed] = _STANDARD_ERRORS * np.maximum(noise, _quirk(excess[is_judged]))
    is_outlier = is_judged & (np.abs(excess) > np.maximum(bound, np.log(_LEAST_RATIO)))
    return Expectations(paces, trend, excess, is_judged, is_outlier)


def _split(
    start: Floats, puzzle: Indexes, player: Indexes, log_seconds: Floats
) -> tuple[Floats, Floats, Floats]:
    """The players' paces, the puzzles' levels, and the standard error of each level."""
    paces = medians_by(player, log_seconds - start[puzzle])
    levels = medians_by(puzzle, log_seconds - paces[player])
    for _ in range(_MOST_ROUNDS):
        errors = log_seconds - paces[player] - levels[puzzle]
        spread = spread_of(errors, player)
        trust = trust_in(errors, spread)
        paces = means_by(player, log_seconds - levels[puzzle], trust)
        before, levels = levels, means_by(puzzle, log_seconds - paces[player], trust)
        if np.abs(levels - before).max() < _SETTLED:
            break
    # A puzzle whose players disagree is less sure than their number suggests.
    own_spread = medians_by(puzzle, np.abs(errors)) / _MEDIAN_SIZE_OF_NORMALS
    return paces, levels, np.maximum(own_spread, spread) / np.sqrt(np.bincount(puzzle))


def _trend(traits: Floats, timed: Indexes, levels: Floats, noise: Floats) -> Floats:
    """Each puzzle's expected level, by a robust regression of the `timed` ones on their traits."""
    usual = traits @ _USUAL_POWERS
    terms = np.column_stack([np.ones(len(traits)), traits])
    known, gaps = terms[timed], levels - usual[timed]
    pull = np.diag([0, _DOUBT_OF_POWERS**-2, _DOUBT_OF_POWERS**-2])
    values = np.array([np.median(gaps), 0, 0])
    for _ in range(_MOST_ROUNDS):
        errors = gaps - known @ values
        trusted = known.T * trust_in(errors, np.hypot(noise, _quirk(errors)))
        before, values = values, np.linalg.solve(trusted @ known + pull, trusted @ gaps)
        if np.abs(values - before).max() < _SETTLED:
            break
    trend: Floats = usual + terms @ values
    return trend


def _quirk(errors: Floats) -> float:
    """How far an ordinary puzzle lies from the trend."""
    seen = np.median(np.abs(errors)) / _MEDIAN_SIZE_OF_NORMALS if errors.size else 0.0
    weights = errors.size, _PUZZLES_ASSUMED
    return float(np.sqrt(np.average([seen**2, _USUAL_QUIRK**2], weights=weights)))
