"""The files under a bundle's `definitions/CODE/`."""

from typing import Literal

import msgspec

from gridmill.lexicon.summary import SourceCredit

PIECE_BYTES = 40_000
"""With the index, this keeps a look-up under 50 KB."""


class Piece(msgspec.Struct, frozen=True, omit_defaults=True):
    """The definitions of one range of words, with the headwords that its forms lead to."""

    format: Literal[1]
    forms: dict[str, str]
    headwords: dict[str, list[str]]
    credits: dict[str, int] = {}
    """Which of the index's `credits` a headword has, where that is not the first."""


class Index(msgspec.Struct, frozen=True, omit_defaults=True):
    """A word is in the last piece whose start does not come after it, in code point order."""

    format: Literal[1]
    starts: list[str]
    words: int
    credit: str
    """Of all the sources."""
    source: SourceCredit
    alphabet: str
    spellings: dict[str, str] = {}
    credits: list[str] = []
    further_sources: list[SourceCredit] = []

    @property
    def sources(self) -> list[SourceCredit]:
        return [self.source, *self.further_sources]
