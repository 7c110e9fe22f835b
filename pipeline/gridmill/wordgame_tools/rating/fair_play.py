"""A player's share of best moves beside that of each AI level: evidence, and no verdict."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import NormalDist
from typing import Literal

from gridmill.support.errors import InputError
from gridmill.wordgame_tools.rating.settings import FairPlaySettings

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


_LIMITS = (
    "This is evidence for a person to weigh, not a verdict. Strong players find many best moves "
    "unaided, and help on a few moves would not show.",
    "The intervals cover chance alone. Games that were picked because they looked strong "
    "overstate a player's usual share, so include all recent games.",
    "The best move is the one with the most points plus the value of the tiles kept. That is how "
    "hard chooses, while expert looks further ahead, so a stronger level can have a lower share. "
    "Expert chooses by sampling, so even it does not always agree with itself.",
)


@dataclass(frozen=True)
class Comparison:
    level: str
    sample: Sample
    difference: Estimate
    """The player's share less the level's."""
    player_is: Literal["higher", "lower", "unclear"]
    """Unclear while the interval of the difference holds 0."""


@dataclass(frozen=True)
class Report:
    confidence_percent: float
    sample: Sample
    levels: tuple[Comparison, ...]
    cautions: tuple[str, ...]


def compare(
    player: Sequence[Tally], levels: Mapping[str, Sequence[Tally]], settings: FairPlaySettings
) -> Report:
    """Each tally is one game's, as `review/best_move_counts.py` counts it."""
    own = sample(player, settings.confidence_percent)
    if not own.judged:
        raise InputError("none of the player's moves can be judged: that takes whole racks")
    comparisons = tuple(
        _comparison(level, own, sample(tallies, settings.confidence_percent))
        for level, tallies in levels.items()
    )
    few = f"Moves judged: only {own.judged}. Below {settings.few_moves}, luck weighs heavily."
    cautions = (few, *_LIMITS) if own.judged < settings.few_moves else _LIMITS
    return Report(settings.confidence_percent, own, comparisons, cautions)


def _comparison(level: str, own: Sample, theirs: Sample) -> Comparison:
    gap = own.share.minus(theirs.share)
    if gap.low <= 0 <= gap.high:
        return Comparison(level, theirs, gap, "unclear")
    return Comparison(level, theirs, gap, "higher" if gap.low > 0 else "lower")
