"""Whole games between computer players, played in C++ on any number of threads."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from gridmill._core import engine as core
from gridmill.support.errors import CheckError
from gridmill.support.workers import Progress, no_progress
from gridmill.wordgame.game import Game
from gridmill.wordgame.moves import Move
from gridmill.wordgame.state import Outcome, State
from gridmill.wordgame_tools.engine import conversions
from gridmill.wordgame_tools.engine.game import NativeGame, engine_for

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

PLAYERS = tuple(core.PLAYERS)
LEVELS = tuple(core.PLAYERS_WITH_KNOWLEDGE)
"""The opponents for people. `greedy` is a yardstick that knows nothing, so it plays slurs too."""

# Threads idle at the end of a batch, and its moves are all in memory at once.
_BATCH_PER_THREAD = 512


@dataclass(frozen=True)
class PlayedGame:
    seed: int
    deal: int
    """The index that, with the seed, picked the board and shuffled the bag."""
    seating: tuple[int, ...]
    """For each seat, which of the given players had it."""
    scores: tuple[int, ...]
    outcome: Outcome
    moves: tuple[Move, ...]
    """Empty unless they were asked for."""

    def states(self, game: Game) -> list[State]:
        """The state before each of `moves`, and after the last."""
        board = game.random_board(self.seed, self.deal)
        first = game.start(self.seed, len(self.seating), board, self.deal)
        return list(accumulate(self.moves, game.apply, initial=first))

    def replay(self, game: Game) -> State:
        """The state after `moves`, with its history."""
        return self.states(game)[-1]


def self_play(
    game: NativeGame,
    players: Sequence[str],
    games: int,
    seed: int,
    *,
    start: int = 0,
    jobs: int = 1,
    rotate_seats: bool = False,
    keep_moves: bool = False,
    progress: Progress = no_progress,
) -> Iterator[PlayedGame]:
    """Plays games from number `start` on, each on its `random_board`. `jobs` changes none.

    Game `i` is deal `i`. With `rotate_seats`, a deal is played once for each player to open.
    Raises CheckError if a game loses a tile or a point, or if the referee refuses a move.
    """
    batch = _BATCH_PER_THREAD * max(jobs, 1)
    table = _table(game, players, seed, rotate_seats)
    for first in range(start, start + games, batch):
        with _audited(seed):
            played = table.play(
                first, min(batch, start + games - first), jobs, keep_moves, progress
            )
        for one in played:
            yield PlayedGame(
                seed=seed,
                deal=one["deal"],
                seating=tuple(one["seating"]),
                scores=tuple(one["scores"]),
                outcome=conversions.outcome(one["outcome"]),
                moves=tuple(conversions.chosen(*move) for move in one["moves"]),
            )


class Equations(NamedTuple):
    """What games teach about values: `Equations` of cpp/wordgame/ai/lessons.hpp."""

    matrix: "NDArray[np.int64]"
    right: "NDArray[np.int64]"
    errors: "NDArray[np.int64]"


def equations_of(
    game: NativeGame, games: int, seed: int, jobs: int, progress: Progress
) -> Equations:
    """Plays `hard` against itself, and sums up what its turns turned out to be worth."""
    import numpy as np

    table = _table(game, ("hard", "hard"), seed, rotate_seats=False)
    with _audited(seed):
        sums = table.equations(games, jobs, progress)
    matrix, right, errors = (np.frombuffer(data, np.int64) for data in sums)
    return Equations(matrix.reshape(len(right), -1), right, errors.reshape(-1, 3))


def _table(
    game: NativeGame, players: Sequence[str], seed: int, rotate_seats: bool
) -> core.SelfPlay:
    engine = engine_for(game, *players)
    boards = game.boards[1:] or game.boards
    with conversions.translated_errors():
        return core.SelfPlay(engine, players, boards, conversions.wrapped(seed), rotate_seats)


@contextmanager
def _audited(seed: int) -> Iterator[None]:
    try:
        with conversions.translated_errors():
            yield
    except core.BrokenGame as error:
        raise CheckError(f"self-play from seed {seed} went wrong in {error}") from None
