"""Plays a match between two computer players, and says how sure its result is."""

import math
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from gridmill.support.workers import Progress, Workers, no_progress
from gridmill.wordgame_tools.engine import NativeGame, load
from gridmill.wordgame_tools.engine.selfplay import PlayedGame, self_play

Z_95 = 1.96
_BATCHES_PER_WORKER = 8  # Few, since each carries the dictionary.
_LARGEST_BATCH = 20_000


def share_interval(counts: Mapping[float, int]) -> tuple[float, float]:
    """A 95% interval for the mean of independent results between 0 and 1, given their counts.

    Two made-up wins and two losses (after Agresti and Coull) keep a few alike results from
    claiming certainty.
    """
    padded = [*counts.items(), (0.0, 2), (1.0, 2)]
    total = sum(count for _, count in padded)
    mean = sum(result * count for result, count in padded) / total
    variance = sum((result - mean) ** 2 * count for result, count in padded) / total
    margin = Z_95 * math.sqrt(variance / total)
    return round(max(mean - margin, 0), 4), round(min(mean + margin, 1), 4)


@dataclass(frozen=True)
class MatchResult:
    """The result of a match, as the first of the two players sees it."""

    wins: int
    draws: int
    losses: int
    mean_scores: tuple[float, float]
    share: float
    """The share of the games that were won; a draw counts half."""
    interval: tuple[float, float]
    """The share's 95% interval. It counts deals, as a deal's two games are not independent."""
    seconds: float
    """The time spent playing, without loading and without the calls of `keep`."""


@dataclass(frozen=True)
class Match:
    """A series of games between two computer players.

    Each deal is played twice, with the seats swapped, so that much of its luck cancels out.
    """

    players: tuple[str, str]
    games: range
    seed: int
    keep_moves: bool = False

    def play(
        self, game: NativeGame, jobs: int = 1, progress: Progress = no_progress
    ) -> Iterator[PlayedGame]:
        return self_play(
            game,
            self.players,
            len(self.games),
            self.seed,
            start=self.games.start,
            jobs=jobs,
            rotate_seats=True,
            keep_moves=self.keep_moves,
            progress=progress,
        )

    def play_on(
        self, workers: Workers, game: NativeGame, files: Mapping[str, bytes], progress: Progress
    ) -> Iterator[PlayedGame]:
        """Plays the same games as `play` in worker processes, which load `game` from `files`."""
        size = min(len(self.games) // (_BATCHES_PER_WORKER * workers.jobs) + 1, _LARGEST_BATCH)
        parts = (self.games[first : first + size] for first in range(0, len(self.games), size))
        tasks = (
            _Batch(replace(self, games=part), files, game.language, game.rules.name)
            for part in parts
        )
        for played in workers.map(_play_batch, tasks):
            progress(len(played))
            yield from played


def tally(
    games: Iterable[PlayedGame], keep: Callable[[int, PlayedGame], object] | None = None
) -> MatchResult:
    """Adds up a match. `keep` is called with each game's number, from 0, and the game."""
    results: Counter[float] = Counter()
    deals: dict[int, list[float]] = {}
    totals = [0, 0]
    started = time.perf_counter()
    for number, played in enumerate(games):
        winner = played.outcome.winner
        result = 0.5 if winner is None else float(winner == played.seating.index(0))
        results[result] += 1
        deals.setdefault(played.deal, []).append(result)
        for player, score in zip(played.seating, played.scores, strict=True):
            totals[player] += score
        if keep:
            paused = time.perf_counter()
            keep(number, played)
            started += time.perf_counter() - paused
    count = results.total()
    return MatchResult(
        wins=results[1],
        draws=results[0.5],
        losses=results[0],
        mean_scores=(totals[0] / count, totals[1] / count),
        share=round((results[1] + results[0.5] / 2) / count, 4),
        interval=share_interval(Counter(sum(deal) / len(deal) for deal in deals.values())),
        seconds=time.perf_counter() - started,
    )


@dataclass(frozen=True)
class _Batch:
    """A part of a match, with all that a worker needs to load the game."""

    match: Match
    files: Mapping[str, bytes]
    language: str
    rules: str


def _play_batch(batch: _Batch) -> list[PlayedGame]:
    game = load(batch.files.__getitem__, batch.language, batch.rules, anagram_table=True)
    return list(batch.match.play(game))
