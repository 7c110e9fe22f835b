"""`dictionaries/CODE.json`: what a bundle says about one of its dictionaries."""

import hashlib
from collections.abc import Sequence
from typing import Annotated, Literal

import msgspec
from msgspec import UNSET, UnsetType

from gridmill.wordgame.spelling import Spelling


class SourceCredit(msgspec.Struct, frozen=True):
    file: str
    origin: str
    version: str
    sha256: str
    licence: str
    licence_file: str | None
    """Its path in the bundle."""
    notice: str


class CurationCounts(msgspec.Struct, frozen=True):
    """What the allow and deny lists did."""

    allowed: int = 0
    denied: int = 0
    no_effect: int = 0
    in_both: int = 0


class FurtherSource(msgspec.Struct, frozen=True):
    action: Literal["add", "subtract"]
    source: SourceCredit


class DictionarySummary(msgspec.Struct, frozen=True):
    format: Literal[1]
    name: str
    alphabet: str
    words: int
    words_sha256: str
    states: int
    dropped: dict[str, int]
    source: SourceCredit
    curation: CurationCounts = CurationCounts()
    further_sources: list[FurtherSource] | UnsetType = UNSET
    spellings: dict[str, str] | UnsetType = UNSET
    """The letters of each symbol in the alphabet that stands for several."""
    has_kwg: bool | UnsetType = UNSET
    """False if the words are too many for a `.kwg`."""


class _Spelt(msgspec.Struct):
    spellings: dict[Annotated[str, msgspec.Meta(min_length=1, max_length=1)], str] = {}


def spelling_in(summary: bytes) -> Spelling:
    """The tiles of several letters that a summary names; none if it cannot be read."""
    try:
        return Spelling(msgspec.json.decode(summary, type=_Spelt).spellings)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return Spelling()


def hash_words(words: Sequence[str]) -> str:
    """The SHA-256 of the words, each on a line."""
    return hashlib.sha256("\n".join([*words, ""]).encode()).hexdigest()
