"""`dictionaries/CODE.json`: what a bundle says about one of its dictionaries."""

import hashlib
from collections.abc import Sequence
from typing import Literal

import msgspec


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


def hash_words(words: Sequence[str]) -> str:
    """The SHA-256 of what `dict words` prints."""
    return hashlib.sha256("\n".join([*words, ""]).encode()).hexdigest()
