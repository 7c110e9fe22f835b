"""Learns what leaves and boards are worth: `hard` plays itself, and a regression fits the results.

The sums are integers, and the solver uses only single IEEE operations in a fixed order. BLAS would
be faster, but rounds differently from one machine to the next.
"""

from dataclasses import replace
from itertools import product

import numpy as np
from numpy.typing import NDArray

from gridmill.support.workers import Progress, no_progress
from gridmill.wordgame.knowledge import knowledge_of
from gridmill.wordgame.leaves import LeaveModel, bounded_term
from gridmill.wordgame.moves import BLANK
from gridmill.wordgame.outlook import BOARD_TERMS, MOST_VARIANCE, TIMED_BAG, Outlook
from gridmill.wordgame.rng import Rng
from gridmill.wordgame.rules import RACK_SIZE
from gridmill.wordgame_tools.ai.leave_files import Values, prior_model
from gridmill.wordgame_tools.ai.settings import PriorSettings, TrainingSettings
from gridmill.wordgame_tools.engine import NativeGame
from gridmill.wordgame_tools.engine.selfplay import Equations, equations_of

# The places of the values in the equations: `TermPlaces` of cpp/wordgame/ai/lessons.hpp.
_CONSTANT = 0
_BOARD = range(1, 1 + BOARD_TERMS)
_TIMING = range(_BOARD.stop, _BOARD.stop + TIMED_BAG * RACK_SIZE)
_BALANCE = range(_TIMING.stop, _TIMING.stop + (RACK_SIZE + 1) ** 2)
_FIRST_TILES = _BALANCE.stop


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
) -> Values:
    """Learns the values of a game's rule set over several generations of self-play.

    `jobs`, the lists of avoided words and the values that `game` has now do not change the result.
    """
    start = prior_model(game.tiles, prior)
    knowledge = replace(knowledge_of(game), leaves=start, outlook=None, slurs=b"", vulgar=b"")
    earlier = None
    for generation, games in enumerate(games_by_generation(training)):
        # A stream of its own keeps the training's deals out of matches with the same seed.
        deals_seed = Rng(seed, "training", generation).state
        learner = replace(game, knowledge=knowledge)
        equations = equations_of(learner, games, deals_seed, jobs, progress)
        if earlier:
            equations = Equations(*map(np.add, equations, earlier))
        # The prior plays too poorly for its games to be kept.
        earlier = equations if generation else None
        values = fit(start, game.tiles.alphabet + BLANK, equations, training.ridge)
        knowledge = replace(knowledge, leaves=values.leaves, outlook=values.outlook)
    return values


def fit(prior: LeaveModel, faces: str, equations: Equations, ridge: int) -> Values:
    """Solves the equations, with a pull towards `prior`.

    The rack's values come first and stand alone, since `hard` looks at no board. The board's values
    then explain what is left.
    """
    groups = _tile_groups(faces)
    values = np.zeros(len(equations.right), np.int64)
    values[_FIRST_TILES:] = [prior.terms.get(group, 0) for group in groups]
    for vowels, row in enumerate(prior.balance):
        values[_BALANCE.start + vowels * (RACK_SIZE + 1) :][: len(row)] = row
    _adjust(values, [_CONSTANT, *range(_TIMING.start, len(values))], equations, ridge)
    _adjust(values, list(_BOARD), equations, ridge)

    terms = [bounded_term(int(value)) for value in values]
    by_group = {
        group: value for group, value in zip(groups, terms[_FIRST_TILES:], strict=True) if value
    }
    balance = _rows(terms, _BALANCE, RACK_SIZE + 1)
    leaves = LeaveModel(
        prior.vowels,
        {group: by_group[group] for group in sorted(sorted(by_group), key=len)},
        tuple(row[: RACK_SIZE + 1 - vowels] for vowels, row in enumerate(balance)),
    )
    board = tuple(terms[place] for place in _BOARD)
    timing = _rows(terms, _TIMING, RACK_SIZE)
    return Values(leaves, Outlook(-terms[_CONSTANT], timing, board, *_variances(equations.errors)))


def _tile_groups(faces: str) -> list[str]:
    copies = [face * count for face, count in product(faces, range(1, RACK_SIZE + 1))]
    return copies + [earlier + face for at, face in enumerate(faces) for earlier in faces[:at]]


def _rows(terms: list[int], places: range, width: int) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(terms[first : first + width]) for first in places[::width])


def _adjust(values: NDArray[np.int64], places: list[int], equations: Equations, ridge: int) -> None:
    """Changes the values in these places to fit the equations. The others stay as they are."""
    matrix = equations.matrix
    seen = np.array([place for place in places if matrix[place, place]], np.intp)
    pull = np.diag(np.where(seen == _CONSTANT, 1, ridge))
    unexplained = equations.right[seen] - matrix[seen] @ values
    values[seen] += np.rint(_solve(matrix[np.ix_(seen, seen)] + pull, unexplained)).astype(np.int64)


def _solve(matrix: NDArray[np.int64], right: NDArray[np.int64]) -> NDArray[np.float64]:
    """Solves a linear system by Gauss-Jordan elimination.

    The matrix is positive definite, so it needs no pivoting.
    """
    system = np.column_stack([matrix, right]).astype(np.float64)
    for pivot in range(len(right)):
        row = system[pivot, pivot:] / system[pivot, pivot]
        system[:, pivot:] -= system[:, pivot, None] * row
        system[pivot, pivot:] = row
    return system[:, -1]


def _variances(errors: NDArray[np.int64]) -> tuple[int, int]:
    """Fits a line to the variance of the errors: its height at an empty bag, and its slope."""
    turns = bags = bag_squares = squares = bags_by_squares = 0
    for bag, (count, total, sum_of_squares) in enumerate(errors.tolist()):
        around_mean = sum_of_squares - total * total // max(count, 1)
        turns += count
        bags += count * bag
        bag_squares += count * bag * bag
        squares += around_mean
        bags_by_squares += around_mean * bag
    slope = (turns * bags_by_squares - bags * squares) // max(turns * bag_squares - bags * bags, 1)
    height = (squares - slope * bags) // max(turns, 1)
    return min(max(height, 1), MOST_VARIANCE), min(max(slope, 0), MOST_VARIANCE)
