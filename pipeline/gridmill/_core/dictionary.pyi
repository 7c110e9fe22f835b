from typing import ClassVar

LONGEST_PATTERN: int

class Format:
    dawg: ClassVar[Format]
    kwg: ClassVar[Format]
    pack: ClassVar[Format]

class Reader:
    """The base of `Dictionary`, whose `_spell` method `in` calls for unknown non-ASCII letters."""

    def __init__(self, file: bytes, format: Format, alphabet: str, /) -> None:
        """Raises ValueError with what is wrong with the file."""

    def __contains__(self, word: object, /) -> bool: ...
    def __len__(self) -> int: ...
    def _starting_with(self, prefix: str, limit: int, /) -> list[str]: ...
    def _matching(self, pattern: str, /) -> list[str]: ...
    def _anagrams(self, rack: str, partial: bool, /) -> list[str]: ...

def alphabet_of(reader: Reader, /) -> str:
    """In tile order. For a .dawg, the letters that its words use."""

def has_sound_gaddag(reader: Reader, /) -> bool:
    """Whether it is a .kwg whose GADDAG spells exactly the splits of its words."""
