"""A match between two computer players."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from gridmill.native import NativeGame
from gridmill.native.selfplay import PlayedGame, self_play
from gridmill.workers import Progress, no_progress


@dataclass(frozen=True)
class MatchResult:
    """As the first of the two players sees it."""

    wins: int
    draws: int
    losses: int
    mean_scores: tuple[float, float]
    seconds: float
    """Of play alone: without loading, and without the time that `keep` takes."""


def play_match(
    game: NativeGame,
    players: tuple[str, str],
    games: int,
    seed: int,
    *,
    jobs: int = 1,
    keep: Callable[[int, PlayedGame], object] | None = None,
    progress: Progress = no_progress,
) -> MatchResult:
    """Each deal is played twice, with the seats swapped, so that much of its luck cancels out.

    `keep` is given each game with its moves, and its number from 0.
    """
    wins = draws = 0
    totals = [0, 0]
    started = time.perf_counter()
    keeping = 0.0
    played_games = self_play(
        game,
        players,
        games,
        seed,
        jobs=jobs,
        rotate_seats=True,
        keep_moves=keep is not None,
        progress=progress,
    )
    for number, played in enumerate(played_games):
        winner = played.outcome.winner
        draws += winner is None
        wins += winner == played.seating.index(0)
        for player, score in zip(played.seating, played.scores, strict=True):
            totals[player] += score
        if keep:
            paused = time.perf_counter()
            keep(number, played)
            keeping += time.perf_counter() - paused
    seconds = time.perf_counter() - started - keeping
    means = totals[0] / games, totals[1] / games
    return MatchResult(wins, draws, games - wins - draws, means, seconds)
