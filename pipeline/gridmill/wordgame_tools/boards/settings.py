"""The values of `configs/boards.yaml`."""

from typing import Annotated, Literal

import msgspec

from gridmill.support.settings import Settings

MOST_BOARDS = 1_000_000
NO_LIMIT = 10_000
"""More than any board can stack."""

BoardCount = Annotated[int, msgspec.Meta(ge=0, le=MOST_BOARDS)]
SquareCount = Annotated[int, msgspec.Meta(ge=0)]
Limit = Annotated[int, msgspec.Meta(ge=1, le=NO_LIMIT)]
Symmetry = Literal["both_diagonals", "one_diagonal", "all_eight"]


class Bonuses(Settings, frozen=True):
    triple_word: SquareCount
    double_word: SquareCount
    triple_letter: SquareCount
    double_letter: SquareCount


class Limits(Settings, frozen=True, omit_defaults=True):
    """How far bonuses may stack, and what makes it pay to open. Each default lifts its limit."""

    opening: Limit = NO_LIMIT
    word: Limit = NO_LIMIT
    short_word: Limit = NO_LIMIT
    tile: Limit = NO_LIMIT
    min_opening_tile: Limit = 1
    clear_flanks: Annotated[int, msgspec.Meta(ge=0, le=7)] = 0


class BoardRules(Settings, frozen=True):
    symmetry: Symmetry
    clear_beside_centre: bool
    bonuses: Bonuses
    limits: Limits | None = None


class BoardSettings(BoardRules, frozen=True, kw_only=True):
    count: BoardCount
    fixed: tuple[str, ...]
