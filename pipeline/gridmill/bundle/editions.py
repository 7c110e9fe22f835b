"""Works out a language's edition: the name of a game's words, tiles and rules."""

import hashlib
import json
from typing import Annotated, Any, Literal

import msgspec

from gridmill.bundle.contents import Bundle
from gridmill.bundle.layout import RULES_FILE, SUMMARY_FILE, TILES_FILE
from gridmill.lexicon.summary import DictionarySummary
from gridmill.wordgame.editions import DIGITS, PATTERN


class Withheld(msgspec.Struct, frozen=True):
    """What a release keeps out of the games of every edition, as entries of a `WordSet`."""

    blocked: list[str]
    """Refused."""
    denied: list[str]
    """Avoided by the AI."""
    slurs: list[str]
    """The patterns of that list of the AI. Its words have a file of their own."""
    vulgar: list[str]


class EditionFile(msgspec.Struct, frozen=True):
    format: Literal[1]
    language: str
    edition: Annotated[str, msgspec.Meta(pattern=rf"\A{PATTERN}\Z")]
    withheld: Withheld | msgspec.UnsetType = msgspec.UNSET
    """No part of the edition. It is here since every app fetches this file."""


class _Rules(msgspec.Struct):
    rule_sets: dict[str, dict[str, Any]]


class _Tiles(msgspec.Struct):
    alphabet: str
    rule_sets: dict[str, Any]
    spellings: dict[str, str] = {}


def edition_of(bundle: Bundle, code: str) -> EditionFile:
    """Hashes all that decides whether a move is legal and what it scores.

    A state holds its own board, so no board counts, not even that of a rule set.
    """
    rule_sets = bundle.json(RULES_FILE, _Rules).rule_sets
    for rules in rule_sets.values():
        rules.pop("board", None)
    parts = {
        "language": code,
        "words": bundle.json(SUMMARY_FILE.format(code), DictionarySummary).words_sha256,
        "tiles": msgspec.to_builtins(bundle.json(TILES_FILE.format(code), _Tiles)),
        "rules": rule_sets,
    }
    digest = hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()
    return EditionFile(1, code, digest[:DIGITS])
