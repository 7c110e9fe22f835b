"""Ridge regression of a turn's equity on the leave before it.

The sums are integers, and the solver uses only single IEEE operations in a fixed order. BLAS would
be faster, but rounds differently from one machine to the next.
"""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from gridmill.wordgame.leaves import LeaveModel, bounded_term, terms_of

Feature = str | tuple[int, int]
"""A term, or a cell of the balance."""

_MEAN = ""
"""The feature of every turn. What it takes up is no leave's merit."""


def fit(
    prior: LeaveModel, turns: Mapping[str, int], equities: Mapping[str, int], ridge: int
) -> LeaveModel:
    """By leave, `turns` says how often it was kept, and `equities` sums the turns that followed."""
    columns: dict[Feature, int] = {_MEAN: 0}
    rows = {
        kept: [columns.setdefault(feature, len(columns)) for feature in _features(prior, kept)]
        for kept in sorted(turns)
    }
    gram = np.zeros((len(columns), len(columns)), np.int64)
    moments = np.zeros(len(columns), np.int64)
    for kept, row in rows.items():
        held = np.array(row)
        gram[held[:, None], held] += turns[kept]
        moments[held] += equities[kept] - turns[kept] * prior.value(kept)
    penalties = [1 if feature == _MEAN else ridge for feature in columns]
    shifts = dict(zip(columns, _solve(gram + np.diag(penalties), moments), strict=True))

    def shifted(feature: Feature, value: int) -> int:
        return bounded_term(value + round(shifts.get(feature, 0)))

    names = sorted({*prior.terms, *(name for name in columns if isinstance(name, str))} - {_MEAN})
    terms = {name: shifted(name, prior.terms.get(name, 0)) for name in sorted(names, key=len)}
    balance = tuple(
        tuple(shifted((vowels, consonants), value) for consonants, value in enumerate(row))
        for vowels, row in enumerate(prior.balance)
    )
    return LeaveModel(prior.vowels, terms, balance)


def _features(model: LeaveModel, kept: str) -> list[Feature]:
    return [_MEAN, model.shape(kept), *terms_of(kept)] if kept else [_MEAN]


def _solve(matrix: NDArray[np.int64], right: NDArray[np.int64]) -> list[float]:
    """Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting."""
    system = np.column_stack([matrix, right]).astype(np.float64)
    for pivot in range(len(right)):
        row = system[pivot, pivot:] / system[pivot, pivot]
        system[:, pivot:] -= system[:, pivot, None] * row
        system[pivot, pivot:] = row
    return [float(value) for value in system[:, -1]]
