"""A share of best moves, and how far it can be trusted."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import NormalDist

Tally = tuple[int, int]
"""One game's best moves, and its moves judged."""


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float

    @classmethod
    def rounded(cls, value: float, low: float, high: float) -> "Estimate":
        return cls(round(value, 4), round(low, 4), round(high, 4))

    def minus(self, other: "Estimate") -> "Estimate":
        """Newcombe's interval for the difference of two independent shares."""
        gap = self.value - other.value
        below = math.hypot(self.value - self.low, other.high - other.value)
        above = math.hypot(self.high - self.value, other.value - other.low)
        return Estimate.rounded(gap, gap - below, gap + above)


@dataclass(frozen=True)
class Sample:
    games: int
    best: int
    judged: int
    share: Estimate


def sample(tallies: Iterable[Tally], confidence_percent: float) -> Sample:
    """With Wilson's interval, widened as far as games differ more than chance would have it."""
    games = [(best, judged) for best, judged in tallies if judged]
    best, judged = sum(game[0] for game in games), sum(game[1] for game in games)
    if not judged:
        return Sample(0, 0, 0, Estimate(0, 0, 1))
    share = best / judged
    moves = judged / _design_effect(games, share, judged)
    z = NormalDist().inv_cdf(0.5 + confidence_percent / 200)
    centre = (share * moves + z * z / 2) / (moves + z * z)
    reach = z * math.sqrt(moves * share * (1 - share) + z * z / 4) / (moves + z * z)
    estimate = Estimate.rounded(share, max(0.0, centre - reach), min(1.0, centre + reach))
    return Sample(len(games), best, judged, estimate)


def _design_effect(games: list[Tally], share: float, judged: int) -> float:
    """How many moves are worth one independent one: those of a game share a board and a mood."""
    if len(games) < 2 or share in (0, 1):
        return 1
    scatter = math.fsum((best - share * moves) ** 2 for best, moves in games)
    return max(1, scatter * len(games) / (len(games) - 1) / (judged * share * (1 - share)))
