"""Fits the win chances to self-play by maximum likelihood, one band of unseen tiles at a time.

The floats here meet only + - * and /, in a fixed order, so every platform gets the same fit.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gridmill.support.workers import Progress, no_progress
from gridmill.wordgame_tools.engine import NativeGame
from gridmill.wordgame_tools.engine.selfplay import self_play
from gridmill.wordgame_tools.review.chances import STEPS, Standing, from_seat, halved
from gridmill.wordgame_tools.review.settings import LEAST_DOUBLING, MOST_DOUBLING, MOST_TURN, Band

LEVEL = "hard"

_LN_2 = 0.6931471805599453
_NEWTON_STEPS = 10
_LEAST_SAMPLES = 100
# A weak pull toward zero keeps the fit finite where the leader always won.
_RIDGE = 0.01


class Sample(NamedTuple):
    standing: Standing
    winners: tuple[int, ...]
    """1 for each who came first, in the order of the standing's scores."""


def samples(
    game: NativeGame,
    players: int,
    games: int,
    seed: int,
    jobs: int = 1,
    progress: Progress = no_progress,
) -> Iterator[Sample]:
    """The standing before every turn of `games` games."""
    for played in self_play(game, [LEVEL] * players, games, seed, jobs=jobs, keep_moves=True):
        winners = [int(rank == 1) for rank in played.outcome.ranks]
        for state in played.states(game)[:-1]:
            sizes = [len(rack) for rack in state.racks]
            standing = Standing.of(state.scores, sizes, len(state.bag), state.to_move)
            yield Sample(standing, from_seat(winners, state.to_move))
        progress(1)


def fit(found: Iterable[Sample], limits: Sequence[int]) -> list[Band]:
    """Fits a band for each limit of unseen tiles.

    A band with too few samples joins the next one, or is left out if it is the last.
    """
    by_band: defaultdict[int, Counter[Sample]] = defaultdict(Counter)
    for (scores, unseen), winners in found:
        limit = limits[min(bisect_left(limits, unseen), len(limits) - 1)]
        leads = tuple(score - scores[0] for score in scores)
        by_band[limit][Sample(Standing(leads, 0), winners)] += 1
    bands = []
    pending: Counter[Sample] = Counter()
    for limit in limits:
        pending += by_band[limit]
        if pending.total() >= _LEAST_SAMPLES:
            bands.append(_fit_band(pending, limit))
            pending = Counter()
    return bands


def _fit_band(counts: Counter[Sample], unseen: int) -> Band:
    slope = bonus = 0.0  # Doublings of the odds: for a point, and for being on turn.
    for _ in range(_NEWTON_STEPS):
        slope_step, bonus_step = _newton_step(counts, slope, bonus)
        slope, bonus = slope + slope_step, bonus + bonus_step
        if abs(slope_step) < slope / 200 and abs(bonus_step) < 1 / 200:
            break
    doubling = max(LEAST_DOUBLING, round(100 / max(slope, 100 / MOST_DOUBLING)))
    return Band(unseen, doubling, max(-MOST_TURN, min(MOST_TURN, round(bonus * doubling))))


def _newton_step(counts: Counter[Sample], slope: float, bonus: float) -> tuple[float, float]:
    """How far Newton's method moves the slope and the bonus toward the likeliest fit.

    x is a player's lead, and y is 1 on turn and falls to 0 for the last in line.
    """
    error_x, error_y = -_RIDGE * slope, -_RIDGE * bonus
    xx, xy, yy = _RIDGE, 0.0, _RIDGE
    for ((leads, _), winners), count in counts.items():
        last = len(leads) - 1
        points = [(lead, (last - place) / last) for place, lead in enumerate(leads)]
        strengths = [slope * x + bonus * y for x, y in points]
        top = max(strengths)
        weights = [halved(round((top - own) * STEPS)) for own in strengths]
        total, shared_by = sum(weights), sum(winners)
        mean_x = mean_y = 0.0
        for (x, y), weight, won in zip(points, weights, winners, strict=True):
            chance = weight / total
            mean_x, mean_y = mean_x + chance * x, mean_y + chance * y
            error_x += count * (won / shared_by - chance) * x
            error_y += count * (won / shared_by - chance) * y
            xx += count * chance * x * x
            xy += count * chance * x * y
            yy += count * chance * y * y
        xx -= count * mean_x * mean_x
        xy -= count * mean_x * mean_y
        yy -= count * mean_y * mean_y
    scale = _LN_2 * (xx * yy - xy * xy)
    return (yy * error_x - xy * error_y) / scale, (xx * error_y - xy * error_x) / scale
