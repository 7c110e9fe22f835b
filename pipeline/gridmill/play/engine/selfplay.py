"""Whole games between computer players, played in C++ on any number of threads."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import accumulate

from gridmill._core import engine as core
from gridmill.play.engine import conversions
from gridmill.play.engine.game import NativeGame, engine_for
from gridmill.support.errors import CheckError
from gridmill.support.workers import Progress, no_progress
from gridmill.wordgame.game import Game
from gridmill.wordgame.moves import Move
from gridmill.wordgame.state import Outcome, State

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


def leave_lessons(
    game: NativeGame, deals: range, seed: int, jobs: int, progress: Progress
) -> Iterator[tuple[str, int, int]]:
    """Plays `hard` against itself, and yields what each leave turned out to be worth.

    An item is a leave, how often it was kept, and the sum of the equities of its players' next
    turns, less the replies before them. A leave may come more than once.
    """
    batch = _BATCH_PER_THREAD * max(jobs, 8)
    table = _table(game, ("hard", "hard"), seed, rotate_seats=False)
    for first in deals[::batch]:
        with _audited(seed):
            lessons = table.lessons(first, min(batch, deals.stop - first), jobs, progress)
        yield from lessons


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
