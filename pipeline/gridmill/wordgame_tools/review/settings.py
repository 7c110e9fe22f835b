"""`configs/review.yaml`, and the bundle's file that holds it."""

from typing import Annotated, Literal

from msgspec import Meta

from gridmill.support.settings import Settings

Points = Annotated[int, Meta(ge=0, le=10_000)]
Percent = Annotated[int, Meta(ge=1, le=100)]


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


class ReviewSettings(Settings, frozen=True):
    brilliance: Brilliance
    turning_points: TurningPoints
    chance_lost: ChanceLost = ChanceLost()


# The bundles of 0.1 and 0.2 have further keys here, which nothing reads.
class StoredReview(Settings, frozen=True, forbid_unknown_fields=False):
    format: Literal[1]
    brilliance: Brilliance
    turning_points: TurningPoints
    chance_lost: ChanceLost = ChanceLost()
