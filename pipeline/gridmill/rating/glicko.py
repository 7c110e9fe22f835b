"""Mark Glickman's Glicko-2, with a weight on each game. Greek names are those of his method."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from gridmill.errors import InputError

_SCALE = 400 / math.log(10)
_TOLERANCE = 1e-6
# Keeps an expected score off 0 and 1, where a game's variance would be infinite.
_MOST_LOG_ODDS = 30.0


@dataclass(frozen=True)
class Rating:
    rating: float
    deviation: float
    volatility: float

    def __post_init__(self) -> None:
        is_finite = math.isfinite(self.rating + self.deviation + self.volatility)
        if not (is_finite and self.deviation > 0 and self.volatility > 0):
            raise InputError(f"expected finite numbers, the last two above 0, found {self}")


class Encounter(NamedTuple):
    opponent: Rating
    score: float
    """1 for a win, 0.5 for a draw, 0 for a loss."""
    weight: float = 1.0


def update(player: Rating, encounters: Sequence[Encounter], tau: float) -> Rating:
    """The rating after one period. The order of `encounters` changes no digit."""
    if not encounters:
        return idle(player, 1)
    informations, surprises = [], []
    for opponent, score, weight in encounters:
        g = _damping(opponent.deviation)
        expected = _logistic(g * (player.rating - opponent.rating) / _SCALE)
        informations.append(weight * g * g * expected * (1 - expected))
        surprises.append(weight * g * (score - expected))
    variance, surprise = 1 / math.fsum(informations), math.fsum(surprises)
    phi = player.deviation / _SCALE
    sigma = _volatility(player.volatility, phi**2 + variance, variance * surprise, tau)
    phi = 1 / math.sqrt(1 / (phi**2 + sigma**2) + 1 / variance)
    return Rating(player.rating + _SCALE * phi**2 * surprise, _SCALE * phi, sigma)


def idle(player: Rating, periods: int) -> Rating:
    """The rating after periods without a game: the same, but less sure."""
    growth = _SCALE * player.volatility * math.sqrt(periods)
    return replace(player, deviation=math.hypot(player.deviation, growth))


def expected_score(player: Rating, opponent: Rating) -> float:
    """From 0 to 1, allowing for the doubt about both ratings."""
    g = _damping(math.hypot(player.deviation, opponent.deviation))
    return _logistic(g * (player.rating - opponent.rating) / _SCALE)


def _damping(deviation: float) -> float:
    return 1 / math.sqrt(1 + 3 * (deviation / _SCALE / math.pi) ** 2)


def _logistic(log_odds: float) -> float:
    return 1 / (1 + math.exp(-max(-_MOST_LOG_ODDS, min(log_odds, _MOST_LOG_ODDS))))


def _volatility(sigma: float, spread: float, delta: float, tau: float) -> float:
    """The likeliest volatility, by the Illinois method on x = ln(volatility²)."""
    prior = math.log(sigma**2)

    def slope(x: float) -> float:
        total = spread + math.exp(x)
        return math.exp(x) * (delta**2 - total) / (2 * total**2) - (x - prior) / tau**2

    # The first term of the slope stays above -1/2, so the root lies within tau²/2 below the prior.
    a = prior
    b = math.log(delta**2 - spread) if delta**2 > spread else prior - max(tau, tau**2)
    at_a, at_b = slope(a), slope(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * at_a / (at_b - at_a)
        at_c = slope(c)
        a, at_a = (b, at_b) if at_c * at_b <= 0 else (a, at_a / 2)
        b, at_b = c, at_c
    return math.exp(a / 2)
