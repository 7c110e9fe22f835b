"""Turns solving times into whole weights, and tests them on puzzles that they have not seen."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridmill.nonogram.calibration.model import (
    Floats,
    Model,
    Observations,
    fit,
    losses,
    medians_by,
    spread_of,
)
from gridmill.nonogram.settings import MAX_WEIGHT
from gridmill.support.errors import InputError

FOLDS = 5
LEAST_PUZZLES = 40
LEAST_TIMES = 200
LEAST_PUZZLES_A_WEIGHT = 10
"""A weight that counts in fewer of the timed puzzles keeps its value."""
_STANDARD_ERRORS = 2
"""A gain must be this many times its standard error, or it may be luck."""
_OUTLIER_SPREADS = 4

Measures = Mapping[str, float]
"""What `measures_of` gives for one puzzle."""


class Solve(NamedTuple):
    """One time. `puzzle` is an index into the measures."""

    puzzle: int
    player: str
    seconds: float


@dataclass(frozen=True)
class Score:
    """How well some weights foretell the times of held-out puzzles."""

    loss: float
    """The mean robust loss of a puzzle's times, averaged over the puzzles."""
    median_error_percent: float
    """Of a single time."""
    rank_correlation: float
    """Of effort with time among puzzles of a size, allowing for the players' paces."""


@dataclass(frozen=True)
class FittedWeights:
    weights: dict[str, int]
    unfitted: list[str]
    """The weights that count in too few of the timed puzzles."""
    outliers: int
    """The times that are so far from the fit that they hardly count."""
    current: Score
    fitted: Score
    is_better: bool
    """Whether the held-out loss falls by more than luck explains."""


def fit_weights(
    solves: Sequence[Solve],
    measures: Sequence[Measures],
    cells: Sequence[int],
    current: Mapping[str, int],
    reference: Sequence[Measures],
) -> FittedWeights:
    """Fits weights under which the `reference` puzzles keep their median effort.

    `measures` and `cells` describe the timed puzzles. Raises InputError if there are too few.
    """
    if len(measures) < LEAST_PUZZLES or len(solves) < LEAST_TIMES:
        raise InputError(
            f"too little to fit on: a fit needs {LEAST_TIMES} times of {LEAST_PUZZLES} puzzles, "
            f"and the usable rows have {len(solves):,} of {len(measures):,}; "
            "'gridmill nonogram report' shows how each puzzle went, from a week of times"
        )
    names = list(current)
    solves = sorted(solves, key=lambda solve: (solve.player, solve.puzzle))
    numbers = {player: n for n, player in enumerate(Counter(solve.player for solve in solves))}
    seen = Observations(
        _table(measures, names),
        np.log(cells),
        np.array([solve.puzzle for solve in solves]),
        np.array([numbers[solve.player] for solve in solves]),
        np.log([solve.seconds for solve in solves]),
    )
    start, scale = np.array([current[name] for name in names], float), _table(reference, names)
    model = _whole_model(seen, start, scale)
    errors = model.errors(seen)
    spread = spread_of(errors, seen.player)
    before, after, is_better = _cross_validate(seen, start, scale)
    is_free = _free(seen)
    return FittedWeights(
        weights={name: int(weight) for name, weight in zip(names, model.weights, strict=True)},
        unfitted=[name for name, free in zip(names, is_free, strict=True) if not free],
        outliers=int(np.count_nonzero(np.abs(errors) > _OUTLIER_SPREADS * spread)),
        current=before,
        fitted=after,
        is_better=is_better,
    )


def rank_correlation(one: Floats, other: Floats, group: Floats) -> float:
    """Spearman's correlation, with ranks taken within each group. 0 if either side never varies."""
    first, second = _centred_ranks(one, group), _centred_ranks(other, group)
    lengths = np.linalg.norm(first) * np.linalg.norm(second)
    return float(first @ second / lengths) if lengths else 0.0


def _centred_ranks(values: Floats, group: Floats) -> Floats:
    ranks = np.zeros(len(values))
    for members in (group == label for label in np.unique(group)):
        _, place, ties = np.unique(values[members], return_inverse=True, return_counts=True)
        ranks[members] = (np.cumsum(ties) - ties / 2)[place] / len(place) - 0.5
    return ranks


def _table(measures: Sequence[Measures], names: Sequence[str]) -> Floats:
    return np.array([[puzzle[name] for name in names] for puzzle in measures], float)


def _free(seen: Observations) -> NDArray[np.bool_]:
    counts = np.count_nonzero(seen.terms[np.unique(seen.puzzle)], axis=0)
    return np.asarray(counts >= LEAST_PUZZLES_A_WEIGHT)


def _with_fixed(seen: Observations, weights: Floats) -> Model:
    return fit(seen, weights, np.zeros(len(weights), bool))


def _whole_model(seen: Observations, start: Floats, reference: Floats) -> Model:
    """The best fit that has whole weights and keeps the median effort of `reference`."""
    free = _free(seen)
    exact = fit(seen, start, free).weights
    exact *= np.median(reference @ start + 1) / np.median(reference @ exact + 1)
    exact = np.where(free, np.minimum(exact, MAX_WEIGHT), start)
    # Small weights count many times over, so they are rounded together, and make up for each other.
    roundings = np.array(list(product(*(np.unique([np.floor(w), np.ceil(w)]) for w in exact))))
    drifts = np.log((roundings @ reference.T + 1) / (reference @ exact + 1))
    return _with_fixed(seen, roundings[np.argmin((drifts**2).sum(axis=1))])


def _cross_validate(
    seen: Observations, start: Floats, reference: Floats
) -> tuple[Score, Score, bool]:
    """Scores the current and the fitted weights on each fold in turn, from a fit on the others."""
    count = len(seen.terms)
    errors = np.full((2, len(seen.puzzle)), np.nan)
    efforts = np.zeros((2, count))
    for fold in range(FOLDS):
        is_held = np.arange(count) % FOLDS == fold
        training = seen.only(~is_held[seen.puzzle])
        # A time cannot be foretold for a player whose pace is unknown.
        tested = is_held[seen.puzzle] & np.isin(seen.player, training.player)
        models = _with_fixed(training, start), _whole_model(training, start, reference)
        for side, model in enumerate(models):
            errors[side, tested] = model.errors(seen.only(tested))
            efforts[side, is_held] = seen.efforts(model.weights)[is_held]
    is_tested = ~np.isnan(errors[0])
    held, errors = seen.only(is_tested), errors[:, is_tested]
    puzzles, times = np.unique(held.puzzle, return_counts=True)
    if len(puzzles) < LEAST_PUZZLES:
        raise InputError("too little to test a fit on: too few players solved the same puzzles")

    # Both sides are held to the spread and the paces of the current weights, which favours those.
    spread, paces = spread_of(errors[0], held.player), _with_fixed(seen, start).paces
    lengths = medians_by(held.puzzle, held.log_seconds - paces[held.player])[puzzles]
    loss = [np.bincount(held.puzzle, losses(side, spread))[puzzles] / times for side in errors]
    before, after = (
        Score(
            round(float(loss[side].mean()), 3),
            round(100 * float(np.expm1(np.median(np.abs(errors[side])))), 1),
            round(rank_correlation(efforts[side, puzzles], lengths, seen.log_cells[puzzles]), 3),
        )
        for side in (0, 1)
    )
    gains = loss[0] - loss[1]
    luck = _STANDARD_ERRORS * gains.std(ddof=1) / np.sqrt(len(gains))
    return before, after, bool(gains.mean() > luck and after.loss < before.loss)
