"""How much a board favours the first player, and how widely scores swing on it."""

import statistics
from collections import Counter
from dataclasses import dataclass, replace

from gridmill.support.workers import Progress, no_progress
from gridmill.wordgame.board import Board
from gridmill.wordgame_tools.ai.match import share_interval
from gridmill.wordgame_tools.engine import NativeGame
from gridmill.wordgame_tools.engine.selfplay import self_play


@dataclass(frozen=True)
class Fairness:
    rows: tuple[str, ...]
    first_wins: float
    """The first player's share of the games; a draw counts half."""
    interval: tuple[float, float]
    first_lead: float
    """The first player's mean lead at the end, in points."""
    spread: float
    """The standard deviation of that lead."""
    mean_score: float


def measure_board(
    game: NativeGame,
    board: Board,
    games: int,
    seed: int,
    jobs: int = 1,
    progress: Progress = no_progress,
) -> Fairness:
    """Measures a board by letting `hard` play itself on it.

    One seed gives every board the same bags.
    """
    on_board = replace(game, boards=(board,))
    played = self_play(on_board, ["hard"] * 2, games, seed, jobs=jobs, progress=progress)
    scores = [each.scores for each in played]
    leads = [first - second for first, second in scores]
    results = [0.5 if lead == 0 else float(lead > 0) for lead in leads]
    return Fairness(
        rows=tuple(board.rows),
        first_wins=round(statistics.fmean(results), 4),
        interval=share_interval(Counter(results)),
        first_lead=round(statistics.fmean(leads), 1),
        spread=round(statistics.pstdev(leads), 1),
        mean_score=round(statistics.fmean(map(sum, scores)) / 2, 1),
    )
