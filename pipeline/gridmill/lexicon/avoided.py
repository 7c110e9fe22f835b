"""Reads the lists of words that computer players avoid, and finds the words that they cover."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from gridmill.lexicon.entries import INVISIBLE
from gridmill.lexicon.patterns import Matcher, Pattern
from gridmill.lexicon.settings import Language
from gridmill.lexicon.word_list import spell
from gridmill.support.errors import InputError
from gridmill.support.files import MEGABYTE, read_text

_LIMIT = 16 * MEGABYTE
_INNOCENT = "!"


@dataclass(frozen=True)
class Coverage:
    """What one entry of a list does to the dictionary's words."""

    file: Path
    line: int
    entry: str
    words: list[str]
    """Those that the AI avoids because of it."""
    spared: list[str]
    """Those that it would cover, but for a line that calls them innocent."""


def read_entries(path: Path, language: Language, marks: str = "") -> Iterator[tuple[int, str]]:
    """Yields the line and the tiles of each entry in one of the AI's lists, if it exists."""
    if not (path.exists() or path.is_symlink()):
        return
    allowed = set(language.alphabet + marks)
    text = re.sub(INVISIBLE, "", read_text(path, _LIMIT, language.characters))
    for number, line in enumerate(text.split("\n"), start=1):
        entry = line.strip().lstrip('"').partition("#")[0].strip().strip('",;\t ')
        is_spelt = allowed.issuperset(entry) and not language.spelling.letters
        tiles = entry if is_spelt else spell(entry, language)
        if not allowed.issuperset(tiles):
            raise _not_one_word(entry, language, path, number)
        if tiles:
            yield number, tiles


def read_coverage(path: Path, language: Language, matcher: Matcher) -> list[Coverage]:
    """Matches each entry of a list of slurs or vulgar words, with its inflections."""
    entries = list(read_entries(path, language, f"*+{_INNOCENT}"))
    patterns = {}
    for line, entry in entries:
        pattern = Pattern.parse(entry.removeprefix(_INNOCENT))
        if not (
            pattern.word and set(pattern.word + "".join(pattern.endings)) <= set(language.alphabet)
        ):
            raise _not_one_word(language.spelling.plain(entry), language, path, line)
        patterns[line] = replace(pattern, is_inflected=not pattern.endings)
    sparing = [patterns[line] for line, entry in entries if entry.startswith(_INNOCENT)]
    avoiding = [patterns[line] for line, entry in entries if not entry.startswith(_INNOCENT)]
    named = {word for pattern in avoiding for word in pattern.spelt_out}
    innocent: set[str] = set()
    for pattern in sparing:
        forms = matcher.matches(pattern)
        # A harmless form of a rude word has no inflections of its own: they are the rude ones.
        is_form_of_rude_word = not (pattern.is_open or forms.isdisjoint(named))
        innocent |= pattern.spelt_out if is_form_of_rude_word else forms
    innocent -= named
    return [
        Coverage(path, line, entry, sorted(words - innocent), sorted(words & innocent))
        for line, entry in entries
        if not entry.startswith(_INNOCENT)
        for words in [matcher.matches(patterns[line])]
    ]


def covered_words(coverage: Sequence[Coverage]) -> list[str]:
    return sorted({word for each in coverage for word in each.words})


def _not_one_word(entry: str, language: Language, path: Path, line: int) -> InputError:
    return InputError(f"expected one {language.name} word a line, found {entry[:60]!r}", path, line)
