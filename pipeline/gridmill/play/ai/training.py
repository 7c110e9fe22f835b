"""Learns leave values by self-play: `hard` plays itself, and a regression fits what followed.

The sums are integers, and the solver uses only single IEEE operations in a fixed order. BLAS would
be faster, but rounds differently from one machine to the next.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from gridmill.play.ai.leave_files import fingerprints, model_file, prior_model
from gridmill.play.ai.settings import PriorSettings, TrainingSettings
from gridmill.play.engine import NativeGame
from gridmill.play.engine.selfplay import leave_lessons
from gridmill.support.workers import Progress, no_progress
from gridmill.wordgame.knowledge import knowledge_of
from gridmill.wordgame.leaves import LeaveModel, bounded_term, terms_of
from gridmill.wordgame.rng import Rng

Feature = str | tuple[int, int]
"""What gets a value: a group of tiles, or a pair of vowel and consonant counts."""

_MEAN = ""
"""A feature that every turn has. It absorbs the mean equity, which no leave has earned."""


def fit(
    prior: LeaveModel, turns: Mapping[str, int], equities: Mapping[str, int], ridge: int
) -> LeaveModel:
    """Fits leave values to what happened in play, by ridge regression towards `prior`.

    For each leave, `turns` says how often it was kept, and `equities` sums the equity of the turns
    that followed.
    """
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
    """Solves a linear system by Gauss-Jordan elimination.

    The matrix is positive definite, so it needs no pivoting.
    """
    system = np.column_stack([matrix, right]).astype(np.float64)
    for pivot in range(len(right)):
        row = system[pivot, pivot:] / system[pivot, pivot]
        system[:, pivot:] -= system[:, pivot, None] * row
        system[pivot, pivot:] = row
    return [float(value) for value in system[:, -1]]


def games_by_generation(training: TrainingSettings) -> list[int]:
    """Lists each generation's number of games: half as many as the next one's."""
    return [max(training.games >> later, 1) for later in reversed(range(training.generations))]


def train(
    game: NativeGame,
    prior: PriorSettings,
    training: TrainingSettings,
    seed: int,
    jobs: int = 1,
    progress: Progress = no_progress,
) -> LeaveModel:
    """Learns leave values over several generations of self-play.

    `jobs`, the lists of avoided words and the values that `game` has now do not change the result.
    """
    unfiltered = replace(knowledge_of(game), slurs=b"", vulgar=b"")
    model = start = prior_model(game.tiles, prior)
    for generation, games in enumerate(games_by_generation(training)):
        # A stream of its own keeps the training's deals out of matches with the same seed.
        deals_seed = Rng(seed, "training", generation).state
        learner = replace(game, knowledge=replace(unfiltered, leaves=model))
        turns: Counter[str] = Counter()
        equities: Counter[str] = Counter()
        for kept, count, equity in leave_lessons(learner, range(games), deals_seed, jobs, progress):
            turns[kept] += count
            equities[kept] += equity
        model = fit(start, turns, equities, training.ridge)
    return model


def trained_file(
    game: NativeGame, model: LeaveModel, training: TrainingSettings, seed: int
) -> bytes:
    """Writes trained values as JSON, with the settings that they were learnt under."""
    learnt = {
        "alphabet": game.tiles.alphabet,
        **fingerprints(game.rules, game.tiles),
        "seed": seed,
        "generations": training.generations,
        "games": training.games,
        "ridge": training.ridge,
    }
    return model_file(model, game.language, learnt)
