"""`configs/review.yaml`, the fitted `configs/chances/`, and the bundle's file that holds both."""

from itertools import pairwise
from typing import Annotated, Literal

from msgspec import Meta

from gridmill.support.settings import Settings

Points = Annotated[int, Meta(ge=0, le=10_000)]
Percent = Annotated[int, Meta(ge=1, le=100)]
Unseen = Annotated[int, Meta(ge=1, le=100_000)]
Players = Annotated[int, Meta(ge=2, le=4)]
LEAST_DOUBLING, MOST_DOUBLING, MOST_TURN = 50, 100_000, 100_000


class Brilliance(Settings, frozen=True):
    genius_above: Points
    brilliant_score: Points
    brilliant_margin: Points
    inaccuracy: Points
    mistake: Points
    blunder: Points

    def __post_init__(self) -> None:
        if not 0 < self.inaccuracy < self.mistake < self.blunder:
            raise ValueError("expected 0 < inaccuracy < mistake < blunder")


class ChanceLost(Settings, frozen=True):
    """In points of a hundred."""

    inaccuracy: Percent = 2
    mistake: Percent = 5
    blunder: Percent = 12

    def __post_init__(self) -> None:
        if not self.inaccuracy < self.mistake < self.blunder:
            raise ValueError("expected inaccuracy < mistake < blunder")


class TurningPoints(Settings, frozen=True):
    swing: Percent
    most: Annotated[int, Meta(ge=0, le=100)]


class Band(Settings, frozen=True):
    """The model while at most `unseen` tiles are unseen. Both others are hundredths of a point."""

    unseen: Unseen
    doubling: Annotated[int, Meta(ge=LEAST_DOUBLING, le=MOST_DOUBLING)]
    """The lead that doubles the odds."""
    turn: Annotated[int, Meta(ge=-MOST_TURN, le=MOST_TURN)]
    """What being on turn is worth, against being last in line."""


class Chances(Settings, frozen=True):
    players: dict[Players, Annotated[list[Band], Meta(min_length=1)]]

    def __post_init__(self) -> None:
        if 2 not in self.players:
            raise ValueError("players needs the bands for 2")
        for bands in self.players.values():
            _check_rising([band.unseen for band in bands], "unseen")


class ReviewSettings(Settings, frozen=True):
    brilliance: Brilliance
    turning_points: TurningPoints
    bands: Annotated[list[Unseen], Meta(min_length=1)]
    fallback: Chances
    chance_lost: ChanceLost = ChanceLost()

    def __post_init__(self) -> None:
        _check_rising(self.bands, "bands")


class StoredReview(Settings, frozen=True):
    format: Literal[1]
    brilliance: Brilliance
    turning_points: TurningPoints
    fallback: Chances
    chances: dict[str, Chances]
    chance_lost: ChanceLost = ChanceLost()

    def chances_in(self, language: str) -> Chances:
        return self.chances.get(language, self.fallback)


def _check_rising(numbers: list[int], name: str) -> None:
    if any(first >= second for first, second in pairwise(numbers)):
        raise ValueError(f"{name} must rise from each to the next")
