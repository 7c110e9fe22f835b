"""The values of `configs/rating.yaml`, and the part of them that a bundle has."""

from itertools import pairwise
from typing import Annotated, Literal

from msgspec import Meta, structs

from gridmill import _core
from gridmill.support.settings import Settings
from gridmill.wordgame_tools.rating.glicko import Bounds

_Points = Annotated[float, Meta(ge=0, le=10_000)]
_Deviation = Annotated[float, Meta(ge=1, le=1_000)]
_Volatility = Annotated[float, Meta(ge=0.001, le=1)]
_Weight = Annotated[float, Meta(ge=0.01, le=1)]


class Start(Settings, frozen=True):
    rating: _Points
    deviation: _Deviation
    volatility: _Volatility


class Tier(Settings, frozen=True):
    name: Annotated[str, Meta(min_length=1)]
    rating: _Points


class FairPlaySettings(Settings, frozen=True):
    confidence_percent: Annotated[float, Meta(ge=50, le=99.99)]
    level_games: Annotated[int, Meta(ge=2, le=100_000)]
    few_moves: Annotated[int, Meta(ge=0)]
    expert_games: Annotated[int, Meta(ge=2, le=100_000)] = 6


class RatingRules(Settings, frozen=True):
    """All that decides a rating and its tier."""

    start: Start
    tau: Annotated[float, Meta(ge=0.01, le=2)]
    period_days: Annotated[int, Meta(ge=1, le=3_660)]
    pair_weight_of_three: _Weight
    pair_weight_of_four: _Weight
    provisional_deviation: _Deviation
    tiers: Annotated[tuple[Tier, ...], Meta(min_length=1)]
    min_rating: _Points | None = None
    max_rating: _Points | None = None
    max_change: Annotated[float, Meta(ge=1, le=10_000)] = 700.0
    min_deviation: _Deviation | None = None
    max_volatility: _Volatility | None = None

    def __post_init__(self) -> None:
        for lower, higher in pairwise(self.tiers):
            if higher.rating <= lower.rating:
                raise ValueError(f"tiers must rise, but {higher.name} is not above {lower.name}")
        bounds = self.bounds()
        if not bounds.min_rating <= self.start.rating <= bounds.max_rating:
            raise ValueError("start.rating must lie between min_rating and max_rating")
        if bounds.min_deviation > min(self.start.deviation, self.provisional_deviation):
            raise ValueError("min_deviation is above start.deviation or provisional_deviation")
        if bounds.max_volatility < self.start.volatility:
            raise ValueError("max_volatility is below start.volatility")

    def bounds(self) -> Bounds:
        """Gives the bounds in force. One that is not set follows `start`, to suit any scale."""
        start = self.start
        return Bounds(
            min_rating=start.rating - 1100 if self.min_rating is None else self.min_rating,
            max_rating=start.rating + 2500 if self.max_rating is None else self.max_rating,
            max_change=self.max_change,
            min_deviation=self.min_deviation
            or min(30.0, start.deviation, self.provisional_deviation / 2),
            max_deviation=start.deviation,
            max_volatility=self.max_volatility or max(0.1, start.volatility),
        )

    def pair_weight(self, players: int) -> float:
        return {2: 1.0, 3: self.pair_weight_of_three, 4: self.pair_weight_of_four}[players]

    def tier(self, rating: float) -> str:
        """Names the tier of a rating, rounded to the whole number that players are shown."""
        return self.tiers[_core.rating.tier_of(rating, [tier.rating for tier in self.tiers])].name


class StoredRating(RatingRules, frozen=True, kw_only=True):
    """The rules as a bundle has them, with every bound worked out."""

    format: Literal[1]
    min_rating: Annotated[float, Meta(ge=-1_100, le=10_000)]
    max_rating: Annotated[float, Meta(ge=0, le=12_500)]
    max_change: Annotated[float, Meta(ge=1, le=10_000)]
    min_deviation: Annotated[float, Meta(ge=0.5, le=1_000)]
    max_volatility: _Volatility


class RatingSettings(RatingRules, frozen=True, kw_only=True):
    rivalry_games: Annotated[int, Meta(ge=1)]
    fair_play: FairPlaySettings

    def stored(self) -> StoredRating:
        values = structs.asdict(self) | self.bounds()._asdict()
        return StoredRating(format=1, **{key: values[key] for key in RatingRules.__struct_fields__})
