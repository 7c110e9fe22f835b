"""Looks up what a word means. A look-up reads a small index and one small piece."""

from bisect import bisect_right
from dataclasses import dataclass
from os import PathLike

from .bundle_files import Read, fetch, reader
from .editions import read_withheld
from .errors import DataError
from .fields import Field, parse
from .paths import DEFINITIONS_INDEX_FILE, DEFINITIONS_PIECE_FILE
from .spelling import Spelling, capitals, read_spelling
from .word_set import WordSet

FORMAT = 1
BASE_MARK = "→ "
"""Starts the line, `→ BASE: sense`, that a word with senses of its own borrows from its base."""


@dataclass(frozen=True)
class Definition:
    word: str
    headword: str
    """The word itself, or the one that it is an inflection of."""
    definitions: tuple[str, ...]
    credit: str = ""
    """To show with them."""


class Definitions:
    """One language's definitions. Use `load_definitions`."""

    def __init__(self, read: Read, language: str) -> None:
        name = DEFINITIONS_INDEX_FILE.format(language)
        index = parse(fetch(read, name), name, FORMAT)
        self._read, self._language = read, language
        self._starts = [start.text() for start in index["starts"].elements()]
        if self._starts[:1] != [""]:
            raise DataError(name, "starts: the first piece must start at the empty text")
        self._alphabet = index["alphabet"].text() if "alphabet" in index else ""
        self._spelling: Spelling = read_spelling(index)
        # An older release may have been given a later one's list.
        self._blocked = WordSet(read_withheld([read], language, "blocked"))
        self._pieces: dict[int, Field] = {}
        self.credit = index["credit"].prose()
        """Of all the language's definitions."""
        credits = index["credits"].elements() if "credits" in index else []
        self._credits = [credit.prose() for credit in credits] or [self.credit]

    def define(self, word: str) -> Definition | None:
        """What `word` means, if it has a definition. It is spelt as tiles spell it, in any case."""
        word = self._spelling.tiled(capitals(word, self._alphabet))
        piece = self._piece(bisect_right(self._starts, word) - 1)
        forms, headwords = piece["forms"], piece["headwords"]
        headword = forms[word].text() if word in forms else word
        if headword not in headwords or word in self._blocked or headword in self._blocked:
            return None
        stored = (sense.prose() for sense in headwords[headword].elements())
        senses = tuple(sense for sense in stored if not self._is_of_blocked_base(sense))
        credit = self._credits[0]
        if "credits" in piece and headword in piece["credits"]:
            credit = self._credits[piece["credits"][headword].number(0, len(self._credits) - 1)]
        return Definition(
            self._spelling.plain(word), self._spelling.plain(headword), senses, credit
        )

    def _is_of_blocked_base(self, sense: str) -> bool:
        base = sense.removeprefix(BASE_MARK).partition(":")[0]
        return sense.startswith(BASE_MARK) and self._spelling.tiled(base) in self._blocked

    def _piece(self, number: int) -> Field:
        if number not in self._pieces:
            name = DEFINITIONS_PIECE_FILE.format(self._language, number)
            self._pieces[number] = parse(fetch(self._read, name), name, FORMAT)
        return self._pieces[number]


def load_definitions(
    bundle: str | PathLike[str] | Read, language: str = "en"
) -> Definitions | None:
    """Opens a language's definitions, or gives None if the bundle has none. Raises DataError."""
    read = reader(bundle)
    has_any = fetch(read, DEFINITIONS_INDEX_FILE.format(language), if_missing=b"")
    return Definitions(read, language) if has_any else None
