"""Mark Glickman's Glicko-2, with a weight on each game. Greek names are those of his method."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from gridmill.support.errors import InputError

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
    """One game against one opponent."""

    opponent: Rating
    score: float
    """1 for a win, 0.5 for a draw, 0 for a loss."""
    weight: float = 1.0


class Bounds(NamedTuple):
    """The limits on what one period may do to a rating.

    Without them, a run of upsets feeds on itself: it raises the volatility, which makes the rating
    overshoot, which makes the next games upsets too.
    """

    min_rating: float
    max_rating: float
    max_change: float
    min_deviation: float
    max_deviation: float
    max_volatility: float


def update(player: Rating, encounters: Sequence[Encounter], tau: float, bounds: Bounds) -> Rating:
    """The rating after a period with games. The order of `encounters` changes no digit."""
    # A stored rating may come from other bounds.
    before = _clamp(player.rating, bounds.min_rating, bounds.max_rating)
    sigma = min(player.volatility, bounds.max_volatility)
    informations, surprises = [], []
    for opponent, score, weight in encounters:
        g = _damping(opponent.deviation)
        expected = _logistic(g * (before - opponent.rating) / _SCALE)
        informations.append(weight * g * g * expected * (1 - expected))
        surprises.append(weight * g * (score - expected))
    variance, surprise = 1 / math.fsum(informations), math.fsum(surprises)
    phi = player.deviation / _SCALE
    sigma = _volatility(sigma, phi**2 + variance, variance * surprise, tau)
    sigma = min(sigma, bounds.max_volatility)
    phi = 1 / math.sqrt(1 / (phi**2 + sigma**2) + 1 / variance)
    change = _clamp(_SCALE * phi**2 * surprise, -bounds.max_change, bounds.max_change)
    return Rating(
        _clamp(before + change, bounds.min_rating, bounds.max_rating),
        _clamp(_SCALE * phi, bounds.min_deviation, bounds.max_deviation),
        sigma,
    )


def idle(player: Rating, periods: int) -> Rating:
    """The rating after periods without a game: the same, but less sure."""
    growth = _SCALE * player.volatility * math.sqrt(periods)
    return replace(player, deviation=math.hypot(player.deviation, growth))


def expected_score(player: Rating, opponent: Rating) -> float:
    """Predicts the player's score, from 0 to 1, allowing for the doubt about both ratings."""
    g = _damping(math.hypot(player.deviation, opponent.deviation))
    return _logistic(g * (player.rating - opponent.rating) / _SCALE)


def _clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def _damping(deviation: float) -> float:
    return 1 / math.sqrt(1 + 3 * (deviation / _SCALE / math.pi) ** 2)


def _logistic(log_odds: float) -> float:
    return 1 / (1 + math.exp(-_clamp(log_odds, -_MOST_LOG_ODDS, _MOST_LOG_ODDS)))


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
