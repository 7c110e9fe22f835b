"""The values of `configs/rating.yaml`."""

from itertools import pairwise
from typing import Annotated

from msgspec import Meta

from gridmill.settings import Settings

_Points = Annotated[float, Meta(ge=0, le=10_000)]
_Deviation = Annotated[float, Meta(ge=1, le=1_000)]
_Weight = Annotated[float, Meta(ge=0.01, le=1)]


class Start(Settings, frozen=True):
    rating: _Points
    deviation: _Deviation
    volatility: Annotated[float, Meta(ge=0.001, le=1)]


class Tier(Settings, frozen=True):
    name: Annotated[str, Meta(min_length=1)]
    rating: _Points


class FairPlaySettings(Settings, frozen=True):
    confidence_percent: Annotated[float, Meta(ge=50, le=99.99)]
    level_games: Annotated[int, Meta(ge=2, le=100_000)]
    few_moves: Annotated[int, Meta(ge=0)]


class RatingSettings(Settings, frozen=True):
    start: Start
    tau: Annotated[float, Meta(ge=0.01, le=2)]
    period_days: Annotated[int, Meta(ge=1, le=3_660)]
    pair_weight_of_three: _Weight
    pair_weight_of_four: _Weight
    provisional_deviation: _Deviation
    tiers: Annotated[tuple[Tier, ...], Meta(min_length=1)]
    rivalry_games: Annotated[int, Meta(ge=1)]
    fair_play: FairPlaySettings

    def __post_init__(self) -> None:
        for lower, higher in pairwise(self.tiers):
            if higher.rating <= lower.rating:
                raise ValueError(f"tiers must rise, but {higher.name} is not above {lower.name}")

    def pair_weight(self, players: int) -> float:
        return {2: 1.0, 3: self.pair_weight_of_three, 4: self.pair_weight_of_four}[players]

    def tier(self, rating: float) -> str:
        """By the whole number that players are shown."""
        reached = [tier for tier in self.tiers if round(rating) >= tier.rating]
        return (reached[-1] if reached else self.tiers[0]).name
