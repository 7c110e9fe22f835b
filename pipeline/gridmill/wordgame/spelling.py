"""Puts words in an alphabet's capitals, and spells out tiles of several letters, such as CH.

Such a tile is one symbol in dictionaries, states and the engines. Like a letter, the symbol has a
lower case, which stands for a blank.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from .fields import Field

_IN_BRACKETS = r"\[[^\[\]]+\]"
_OWN_CAPITALS = {"i": "İ", "ß": "ẞ"}


@dataclass(frozen=True)
class Spelling:
    """Converts between a language's symbols and letters. Without any, it changes no text."""

    letters: Mapping[str, str] = field(default_factory=dict)
    """What each symbol stands for."""

    def plain(self, text: str) -> str:
        """Text as people read it: CHICO."""
        return text.translate(self._plain) if self.letters else text

    def written(self, text: str) -> str:
        """Text as racks and records have it: [CH]ICO."""
        return text.translate(self._written) if self.letters else text

    def read(self, text: str) -> str:
        """Turns each tile in brackets into its symbol."""
        return re.sub(_IN_BRACKETS, self._symbol, text) if self.letters else text

    def tiled(self, word: str) -> str:
        """Turns a word into tiles. Outside brackets, the longest tile that fits wins."""
        return self._any_tile.sub(self._symbol, word) if self.letters else word

    def _symbol(self, match: re.Match[str]) -> str:
        typed = match[0].strip("[]")
        symbol = self._symbols.get(typed.upper())
        if symbol is None:
            return typed if len(typed) == 1 else match[0]
        return symbol.lower() if typed.islower() else symbol

    @cached_property
    def _symbols(self) -> dict[str, str]:
        return {letters: symbol for symbol, letters in self.letters.items()}

    @cached_property
    def _any_tile(self) -> re.Pattern[str]:
        longest_first = sorted(self._symbols, key=len, reverse=True)
        return re.compile("|".join([_IN_BRACKETS, *map(re.escape, longest_first)]), re.IGNORECASE)

    @cached_property
    def _plain(self) -> dict[int, str]:
        blanks = {symbol.lower(): letters.lower() for symbol, letters in self.letters.items()}
        return {ord(symbol): letters for symbol, letters in {**blanks, **self.letters}.items()}

    @cached_property
    def _written(self) -> dict[int, str]:
        return {code: f"[{letters}]" for code, letters in self._plain.items()}


def capital_of(letter: str, alphabet: str) -> str:
    """As `upper`, but İ and ẞ are the capitals of i and ß in an alphabet that has them."""
    own = _OWN_CAPITALS.get(letter)
    return own if own and own in alphabet else letter.upper()


def capitals(text: str, alphabet: str) -> str:
    return "".join(capital_of(letter, alphabet) for letter in text)


def read_spelling(tiles: Field) -> Spelling:
    """Reads the `spellings` of a tiles file, which only a language with such tiles has."""
    if "spellings" not in tiles:
        return Spelling()
    letters = {symbol: text.text() for symbol, text in tiles["spellings"].entries().items()}
    if not (set(letters) <= set(tiles["alphabet"].text()) and all(letters.values())):
        raise tiles["spellings"].error("expected symbols of the alphabet, each with its letters")
    return Spelling(letters)
