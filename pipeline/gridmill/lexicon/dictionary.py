"""Look-ups and searches in a `.dawg`, `.kwg` or `.pack` file."""

import re
import string
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from os import PathLike
from pathlib import Path
from typing import Self

import msgspec

from gridmill import _core
from gridmill._core.dictionary import alphabet_of
from gridmill.lexicon.settings import MAX_ALPHABET
from gridmill.support.errors import InputError
from gridmill.support.files import MEGABYTE, read_bytes
from gridmill.support.text import ligature_letters
from gridmill.wordgame.spelling import Spelling, capital_of

MAX_WORDS = 10_000_000
KWG_TILE_ORDER = (
    "a .kwg holds tile numbers and no alphabet; other engines expect their own tile order, "
    "and read wrong words unless it is {alphabet}"
)

_FORMATS = {
    ".dawg": _core.dictionary.Format.dawg,
    ".kwg": _core.dictionary.Format.kwg,
    ".pack": _core.dictionary.Format.pack,
}
SUFFIXES = tuple(_FORMATS)
_MAX_BYTES = {".dawg": 256 * MEGABYTE, ".kwg": 16 * MEGABYTE, ".pack": 256 * MEGABYTE}
_BLANKS = str.maketrans("._", "??")
_SURROGATE = re.compile("[\ud800-\udfff]")  # How an argument that is not UTF-8 arrives.


class Dictionary(_core.dictionary.Reader):
    """A read-only set of words. Queries take any letter case; results come in code point order.

    `in` and `len` are inherited, so that a look-up runs no Python code.
    """

    def __init__(self, data: bytes, suffix: str, alphabet: str) -> None:
        """Use `open` or `from_bytes`."""
        super().__init__(data, _FORMATS[suffix], alphabet)
        self._alphabet = alphabet_of(self)
        self._suffix = suffix

    @classmethod
    def open(cls, path: str | PathLike[str], alphabet: str | None = None) -> Self:
        """Checks the whole file, and raises InputError if it is damaged or no dictionary.

        A `.kwg` names no alphabet. It gets `alphabet`, else `alphabet_beside(path)`, else A to Z.
        """
        path = Path(path)
        data = read_bytes(path, _MAX_BYTES.get(path.suffix.lower(), max(_MAX_BYTES.values())))
        return cls.from_bytes(data, path, alphabet or alphabet_beside(path))

    @classmethod
    def from_bytes(
        cls, data: bytes, name: str | PathLike[str], alphabet: str | None = None
    ) -> Self:
        """Opens a dictionary that is in memory.

        `name` is for errors, and its suffix gives the format. Without one, all are tried.
        """
        alphabet = alphabet or string.ascii_uppercase
        check_alphabet(alphabet)
        named = Path(name).suffix.lower()
        for suffix in [named] if named in SUFFIXES else SUFFIXES:
            try:
                return cls(bytes(data), suffix, alphabet)
            except ValueError as error:
                if suffix == named:
                    raise InputError(str(error), name) from None
        raise InputError("not a .dawg, .kwg or .pack file; 'dict build' compiles a list", name)

    def __iter__(self) -> Iterator[str]:
        for letter in sorted(self._alphabet):
            yield from self._starting_with(letter, sys.maxsize)

    def has_prefix(self, prefix: str) -> bool:
        """Whether any word starts with `prefix`."""
        return bool(self._starting_with(self._spell(prefix), 1))

    def starting_with(self, prefix: str) -> list[str]:
        return self._starting_with(self._spell(prefix), sys.maxsize)

    def prefixes(self, text: str) -> list[str]:
        """The words that `text` starts with."""
        spelt = self._spell(text)
        return [spelt[:end] for end in range(1, len(spelt) + 1) if spelt[:end] in self]

    def match(self, pattern: str) -> list[str]:
        """The words that fit: `?`, `.` or `_` is any one letter, and `*` any run, even of none."""
        return self._matching(self._query(pattern, "pattern", "?*"))

    def anagrams(self, rack: str, *, partial: bool = False) -> list[str]:
        """The words made of all the rack or, if `partial`, of some. `?`, `.` or `_` is a blank."""
        return self._anagrams(self._query(rack, "rack", "?"), partial)

    def _spell(self, typed: str) -> str:
        return as_stored(typed, self._alphabet)

    def _query(self, typed: str, kind: str, wildcards: str) -> str:
        query = self._spell(typed.strip()).translate(_BLANKS)
        if strays := [symbol for symbol in query if not (symbol.isalpha() or symbol in wildcards)]:
            allowed = " or ".join(wildcards)
            raise InputError(f"expected a {kind} of letters and {allowed}, found {strays[0]!r}")
        if len(query) > (longest := _core.dictionary.LONGEST_PATTERN):
            raise InputError(f"expected a {kind} of at most {longest} symbols, found {len(query)}")
        return query


def format_of(dictionary: Dictionary) -> str:
    """The suffix of the format that was read, whatever the file was called."""
    return dictionary._suffix


def as_stored(typed: str, alphabet: str) -> str:
    """Text as a dictionary would hold it: upper case, with accents composed but kept."""

    def spell(letter: str) -> str:
        # Upper case alone would miss ß as a tile of its own, and œ as the tiles O and E.
        for spelling in (letter, capital_of(letter, alphabet)):
            if spelling in alphabet:
                return spelling
        return "".join(map(spell, ligature_letters(letter, alphabet))) or letter.upper()

    return "".join(map(spell, unicodedata.normalize("NFC", _SURROGATE.sub("\ufffd", typed))))


def spell_queries(
    words: Iterable[str],
    dictionary: Dictionary,
    spelling: Spelling,
    by_rules: Callable[[list[str]], dict[str, str]],
) -> dict[str, str]:
    """Spells typed words in the dictionary's tiles.

    `by_rules` spells those with a character that is no tile. It is called only if there are any,
    so most look-ups do not wait for a language's rules to load.
    """
    alphabet = alphabet_of(dictionary)
    spelt = {word: spelling.tiled(as_stored(word.strip(), alphabet)) for word in words}
    if odd := [word for word, tiles in spelt.items() if not set(tiles) <= set(alphabet)]:
        spelt |= by_rules(odd)
    for word, tiles in spelt.items():
        if spelling.letters and "[" not in word and tiles not in dictionary:
            spelt[word] = listed_tiles(spelling.plain(tiles), dictionary, spelling) or tiles
    return spelt


def listed_tiles(letters: str, dictionary: Dictionary, spelling: Spelling) -> str | None:
    """The word with these letters, however its list shared them out over tiles."""
    starts = [("", letters)]
    while starts:
        tiles, rest = starts.pop()
        if not rest and tiles in dictionary:
            return tiles
        if rest:
            for symbol, tile in [(rest[0], rest[0]), *spelling.letters.items()]:
                if rest.startswith(tile) and dictionary.has_prefix(tiles + symbol):
                    starts.append((tiles + symbol, rest[len(tile) :]))
    return None


class _NamesAlphabet(msgspec.Struct):
    alphabet: str


def alphabet_beside(path: Path) -> str | None:
    """For a `.kwg`, the alphabet in the `.json` or else the `.pack` of the same name, if sound."""
    if path.suffix.lower() != ".kwg":
        return None
    try:
        summary = read_bytes(path.with_suffix(".json"), MEGABYTE)
        return msgspec.json.decode(summary, type=_NamesAlphabet).alphabet
    except (InputError, msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        pass
    try:
        return alphabet_of(Dictionary.open(path.with_suffix(".pack")))
    except InputError:
        return None


def check_alphabet(alphabet: str) -> None:
    if not (alphabet.isalpha() and len(set(alphabet)) == len(alphabet) <= MAX_ALPHABET):
        cause = f"expected an alphabet of 1 to {MAX_ALPHABET} different letters"
        raise InputError(f"{cause}, found {alphabet[: 2 * MAX_ALPHABET]!r}")
