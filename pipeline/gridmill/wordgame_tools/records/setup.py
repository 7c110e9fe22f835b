"""Reads and writes the language, rule set, edition and board that a position or record names.

Only Gridmill's own files name them.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from gridmill.support.errors import InputError
from gridmill.wordgame import editions
from gridmill.wordgame.board import Board
from gridmill.wordgame.errors import WordGameError
from gridmill.wordgame.state import State

PREFIX = "gridmill-"
FORMAT = 1
"""The version of everything that is written under `PREFIX`."""


@dataclass(frozen=True)
class Setup:
    language: str | None = None
    rules: str | None = None
    board: Board | None = None
    edition: str | None = None

    @classmethod
    def of(cls, state: State) -> Self:
        return cls(state.language, state.rules, state.board, state.edition)

    def fields(self) -> Iterator[str]:
        """Yields each value as text, for a pragma in GCG or an operation in CGP."""
        rows = "/".join(self.board.rows) if self.board else None
        values = {
            "format": FORMAT,
            "language": self.language,
            "rules": self.rules,
            "edition": self.edition,
            "board": rows,
        }
        if self != Setup():
            yield from (f"{PREFIX}{key} {value}" for key, value in values.items() if value)

    def with_field(self, key: str, value: str) -> Self:
        """Returns a copy with one field read from text. `key` comes without `PREFIX`."""
        match key:
            case "format" if value == str(FORMAT):
                return self
            case "format":
                raise InputError(f"is in format {value[:20]!r}, and this version reads {FORMAT}")
            case "language":
                return replace(self, language=_name(key, value))
            case "rules":
                return replace(self, rules=_name(key, value))
            case "edition":
                return replace(self, edition=_edition(value))
            case "board":
                return replace(self, board=_board(value))
        raise InputError(f"{PREFIX + key[:30]!r} is no part of format {FORMAT}")


def _name(key: str, value: str) -> str:
    if not re.fullmatch(r"[\w-]{1,64}", value):
        raise InputError(f"expected a name after {PREFIX}{key}, found {value[:30]!r}")
    return value


def _edition(value: str) -> str:
    if not re.fullmatch(editions.PATTERN, value):
        expected = f"{editions.DIGITS} hexadecimal digits after {PREFIX}edition"
        raise InputError(f"expected {expected}, found {value[:30]!r}")
    return value


def _board(rows: str) -> Board:
    try:
        return Board(tuple(rows.split("/")))
    except WordGameError as error:
        raise InputError(str(error)) from None
