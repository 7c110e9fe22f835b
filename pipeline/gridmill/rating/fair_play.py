"""A player's share of best moves beside that of each AI level: evidence, and no verdict."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from gridmill.errors import InputError
from gridmill.rating.settings import FairPlaySettings
from gridmill.rating.shares import Estimate, Sample, Tally, sample

_LIMITS = (
    "This is evidence for a person to weigh, not a verdict. Strong players find many best moves "
    "unaided, and help on a few moves would not show.",
    "The intervals cover chance alone. Games that were picked because they looked strong "
    "overstate a player's usual share, so include all recent games.",
    "The best move is the one with the most points plus the value of the tiles kept. That is how "
    "hard chooses, while expert looks further ahead, so a stronger level can have a lower share.",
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
    """Each tally is one game's, as `review/agreement.py` counts it."""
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
