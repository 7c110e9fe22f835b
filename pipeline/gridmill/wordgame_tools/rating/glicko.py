"""Mark Glickman's Glicko-2: a rating, and its bounds. The arithmetic is in `cpp/rating/`."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from gridmill import _core
from gridmill.support.errors import InputError


@dataclass(frozen=True)
class Rating:
    rating: float
    deviation: float
    volatility: float

    def __post_init__(self) -> None:
        is_finite = math.isfinite(self.rating + self.deviation + self.volatility)
        if not (is_finite and self.deviation > 0 and self.volatility > 0):
            raise InputError(f"expected finite numbers, the last two above 0, found {self}")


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


def expected_score(player: Rating, opponent: Rating) -> float:
    """Predicts the player's score, from 0 to 1, allowing for the doubt about both ratings."""
    return _core.rating.expected_score(player, opponent)
