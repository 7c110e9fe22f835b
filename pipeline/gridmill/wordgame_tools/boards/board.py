"""A board, and the files in which a bundle keeps boards."""

from typing import Literal

import msgspec

from gridmill.wordgame_tools.boards.settings import BoardCount, BoardRules

SIDE = 15
CENTRE = (SIDE // 2, SIDE // 2)
PLAIN = "."
MARKS = {"T": "triple_word", "D": "double_word", "t": "triple_letter", "d": "double_letter"}


class Board(msgspec.Struct, frozen=True):
    rows: tuple[str, ...]


class StoredRules(BoardRules, frozen=True, kw_only=True, omit_defaults=True):
    random_boards: BoardCount
    format: Literal[1]
    fixed: tuple[str, ...] | None = None
    """The fixed board's rows, so that an app can start a game without the list of boards."""
