"""Reads the lists of words that computer players avoid, and finds the words that they cover."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from gridmill.lexicon.entries import INVISIBLE
from gridmill.lexicon.inflections import Inflections
from gridmill.lexicon.patterns import Matcher, Pattern
from gridmill.lexicon.settings import Language
from gridmill.lexicon.spelling import spell
from gridmill.support.errors import InputError
from gridmill.support.files import MEGABYTE, is_present, read_text
from gridmill.wordgame.word_set import SPARES, WordSet, is_pattern

_LIMIT = 16 * MEGABYTE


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
    if not is_present(path):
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


def read_word_set(path: Path, language: Language, inflections: Inflections) -> WordSet:
    """All that a list of slurs or vulgar words covers, in this dictionary or in any other."""
    return _word_set(_read_patterns(path, language), language, inflections)


def read_coverage(path: Path, language: Language, matcher: Matcher) -> list[Coverage]:
    """Matches each entry of a list of slurs or vulgar words, with its inflections."""
    lines = _read_patterns(path, language)
    avoided = _word_set(lines, language, matcher.inflections)
    coverage = []
    for line in lines:
        if not line.spares:
            words = matcher.matches(line.pattern)
            covered = avoided.among(words)
            coverage.append(
                Coverage(path, line.number, line.entry, sorted(covered), sorted(words - covered))
            )
    return coverage


class _Line(NamedTuple):
    number: int
    entry: str
    pattern: Pattern
    spares: bool


def _read_patterns(path: Path, language: Language) -> list[_Line]:
    lines = []
    for number, entry in read_entries(path, language, f"*+{SPARES}"):
        pattern = Pattern.parse(entry.removeprefix(SPARES))
        if not (
            pattern.word and set(pattern.word + "".join(pattern.endings)) <= set(language.alphabet)
        ):
            raise _not_one_word(language.spelling.plain(entry), language, path, number)
        inflected = replace(pattern, is_inflected=not pattern.endings)
        lines.append(_Line(number, entry, inflected, entry.startswith(SPARES)))
    return lines


def _word_set(lines: list[_Line], language: Language, inflections: Inflections) -> WordSet:
    avoiding = [line.pattern for line in lines if not line.spares]
    named = inflections.in_any_tiles({word for pattern in avoiding for word in pattern.spelt_out})
    sparing: set[str] = set()
    for pattern in (line.pattern for line in lines if line.spares):
        forms = pattern.entries(inflections, language.alphabet)
        # A harmless form of a rude word has no inflections of its own: they are the rude ones.
        sparing |= forms if forms.isdisjoint(named) else inflections.in_any_tiles(pattern.spelt_out)
    innocent = WordSet(sparing)
    entries = {entry for each in avoiding for entry in each.entries(inflections, language.alphabet)}
    patterns = set(filter(is_pattern, entries))
    words = named | {word for word in entries - patterns if word not in innocent}
    # Engines get these entries, so an innocent word that no pattern covers is left out.
    matched = WordSet(patterns).among(sparing)
    exceptions = (SPARES + entry for entry in sparing if is_pattern(entry) or entry in matched)
    return WordSet(sorted({*words, *patterns, *exceptions}))


def covered_words(coverage: Sequence[Coverage]) -> list[str]:
    return sorted({word for each in coverage for word in each.words})


def _not_one_word(entry: str, language: Language, path: Path, line: int) -> InputError:
    return InputError(f"expected one {language.name} word a line, found {entry[:60]!r}", path, line)
