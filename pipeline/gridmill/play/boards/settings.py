"""The values of `configs/boards.yaml`."""

from typing import Annotated, Literal

import msgspec

from gridmill.support.settings import Settings

MOST_BOARDS = 1_000_000

BoardCount = Annotated[int, msgspec.Meta(ge=0, le=MOST_BOARDS)]
SquareCount = Annotated[int, msgspec.Meta(ge=0)]
Symmetry = Literal["both_diagonals", "one_diagonal", "all_eight"]


class Bonuses(Settings, frozen=True):
    triple_word: SquareCount
    double_word: SquareCount
    triple_letter: SquareCount
    double_letter: SquareCount


class BoardRules(Settings, frozen=True):
    symmetry: Symmetry
    clear_beside_centre: bool
    bonuses: Bonuses


class BoardSettings(BoardRules, frozen=True):
    count: BoardCount
    fixed: tuple[str, ...]
