"""Fits a model of solving times, in which effort is linear in the weights:

    log seconds = the player's pace + steepness × log effort + size_power × log cells

The pace keeps a fast player who picks hard puzzles from making them look easy. The two powers
are there because effort ranks the puzzles of a size, and is no number of minutes.
"""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indexes = NDArray[np.intp]

_DEGREES_OF_FREEDOM = 3
"""Of the Student's t that errors follow. With so few, a wild time has next to no pull."""
_MOST_TIMES_COUNTED = 30
"""A puzzle has quirks that no weight explains, so all its times count as at most this many."""
_PULL_OF_START = 0.5
"""The inverse variance of a log weight, and of a power, before any time is seen."""
_LEAST_START = 0.5
_LEAST_STEEPNESS = 0.05
_LEAST_SPREAD = 0.02
_MEDIAN_GAP_OF_NORMALS = 0.954
_LONGEST_STEP = 0.5
_MOST_ROUNDS = 60
_SETTLED = 1e-3


@dataclass(frozen=True)
class Observations:
    """Solving times, sorted by player, and what is known of their puzzles."""

    terms: Floats
    """For each puzzle and weight, the effort that one unit of the weight adds."""
    log_cells: Floats
    """For each puzzle."""
    puzzle: Indexes
    """For each time, as are the next two."""
    player: Indexes
    log_seconds: Floats

    def only(self, kept: NDArray[np.bool_]) -> Self:
        """The times that `kept` marks. Puzzles and players keep their numbers."""
        puzzle, player = self.puzzle[kept], self.player[kept]
        return replace(self, puzzle=puzzle, player=player, log_seconds=self.log_seconds[kept])

    def efforts(self, weights: Floats) -> Floats:
        """Each puzzle's effort, plus one so that it has a logarithm."""
        return self.terms @ weights + 1


@dataclass(frozen=True)
class Model:
    weights: Floats
    steepness: float
    size_power: float
    paces: Floats
    """For each player."""

    def errors(self, seen: Observations) -> Floats:
        """For each time, the logarithm of what was seen over what the model expects."""
        by_puzzle = self.steepness * np.log(seen.efforts(self.weights))
        by_puzzle += self.size_power * seen.log_cells
        return seen.log_seconds - by_puzzle[seen.puzzle] - self.paces[seen.player]


def spread_of(errors: Floats, player: Indexes) -> float:
    """The usual size of an error, from gaps between one player's errors, in which pace cancels."""
    gaps = np.abs(np.diff(errors))[np.diff(player) == 0]
    typical = float(np.median(gaps)) if gaps.size else 0.0
    return max(typical / _MEDIAN_GAP_OF_NORMALS, _LEAST_SPREAD)


def losses(errors: Floats, spread: float) -> Floats:
    """The robust loss of each error: a square near 0, and a logarithm far from it."""
    return np.log1p((errors / spread) ** 2 / _DEGREES_OF_FREEDOM)


def trust_in(errors: Floats, spread: Floats | float) -> Floats:
    """The weight of each error in a round of least squares that lowers the robust loss."""
    return (_DEGREES_OF_FREEDOM + 1) / (_DEGREES_OF_FREEDOM * spread**2 + errors**2)


def fit(seen: Observations, start: Floats, free: NDArray[np.bool_]) -> Model:
    """Fits the paces, the powers and the weights that `free` marks.

    Each round is a Gauss-Newton step of reweighted least squares. It moves the logarithms of the
    weights, which keeps them positive. A weak pull towards `start` settles what the times leave
    open, such as the scale of all weights together.
    """
    weights = np.where(free, np.maximum(start, _LEAST_START), start)
    origin = np.array([1.0, 0.0, *np.log(weights[free])])
    values = origin.copy()
    model = Model(weights, 1.0, 0.0, np.zeros(seen.player.max() + 1))
    model = replace(model, paces=medians_by(seen.player, model.errors(seen)))
    share = 1 / (1 + np.bincount(seen.puzzle)[seen.puzzle] / _MOST_TIMES_COUNTED)
    for _ in range(_MOST_ROUNDS):
        errors = model.errors(seen)
        spread = spread_of(errors, seen.player)
        trust = share * trust_in(errors, spread)
        # Taking out each player's mean solves for the paces without a column for each.
        slopes = _slopes(seen, model, free)[seen.puzzle]
        means = np.column_stack([means_by(seen.player, column, trust) for column in slopes.T])
        slopes -= means[seen.player]
        trusted = slopes.T * trust
        step = np.linalg.solve(
            trusted @ slopes + _PULL_OF_START * np.eye(len(values)),
            trusted @ errors + _PULL_OF_START * (origin - values),
        )
        longest = float(np.abs(step).max())
        values += step * _LONGEST_STEP / max(longest, _LONGEST_STEP)
        values[0] = max(values[0], _LEAST_STEEPNESS)
        weights = weights.copy()
        weights[free] = np.exp(values[2:])
        model = Model(weights, values[0], values[1], model.paces)
        model = replace(model, paces=model.paces + means_by(seen.player, model.errors(seen), trust))
        if longest < _SETTLED:
            break
    return model


def medians_by(group: Indexes, values: Floats) -> Floats:
    """The median of each group's values, or 0 for a group without any."""
    ordered = values[np.lexsort((values, group))]
    counts = np.bincount(group)
    starts = np.cumsum(counts) - counts
    middles = ordered[starts + (counts - 1) // 2] + ordered[starts + counts // 2]
    return np.where(counts > 0, middles / 2, 0.0)


def means_by(group: Indexes, values: Floats, trust: Floats) -> Floats:
    """The weighted mean of each group's values, or 0 for a group without any."""
    totals = np.bincount(group, trust)
    return np.bincount(group, trust * values) / np.where(totals > 0, totals, 1.0)


def _slopes(seen: Observations, model: Model, free: NDArray[np.bool_]) -> Floats:
    """For each puzzle, how its log time moves with each power and each free log weight."""
    efforts = seen.efforts(model.weights)
    shares = (seen.terms * model.weights)[:, free] / efforts[:, np.newaxis]
    return np.column_stack([np.log(efforts), seen.log_cells, model.steepness * shares])
