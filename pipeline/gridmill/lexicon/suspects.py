"""Finds the words of a dictionary that a person should look at. It only suspects; it drops none."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice

import polars as pl

from gridmill.lexicon.combining import Combined
from gridmill.lexicon.curation import Curated
from gridmill.lexicon.definitions import Glossary
from gridmill.lexicon.inflections import Inflections
from gridmill.lexicon.patterns import starting_with
from gridmill.lexicon.settings import SuspectKind
from gridmill.lexicon.spelling import spell
from gridmill.lexicon.word_list import BARE_WORD
from gridmill.support.text import is_vowel

_NUMERAL = re.compile("M{0,3}(?:CM|CD|D?C{0,3})(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})")
_SHORT = 4  # Tiles.
_COMMON_ENDINGS = 4  # So many of the commonest endings count as inflections.
_EVERYDAY_WORDS = 400  # So many of the most familiar words are suspects only if offensive.
_MOST_PHRASES = 5  # A word in more phrases is no fragment of one.
_MANY_COMPOUNDS = 6  # A word in so many compounds is a real one.
_FREQUENT_WORDS = 10_000  # How far down the ranking missing words are looked for.


@dataclass(frozen=True)
class Suspect:
    word: str
    kind: SuspectKind
    reason: str


def find_suspects(
    combined: Combined,
    curated: Curated,
    offensive: Mapping[str, str],
    familiar: Sequence[str],
    kinds: Collection[str],
) -> list[Suspect]:
    """Lists the suspects with the shortest first, as those are played most.

    `offensive` says of each such word who calls it so. A word in the allow list was looked at, and
    so is no suspect.
    """
    evidence = _Evidence(combined, curated.words)
    seen = {ruling.word for ruling in curated.rulings}
    everyday = set(familiar[:_EVERYDAY_WORDS])
    found = [suspect for suspect in evidence.suspects() if suspect.word not in everyday]
    found += (Suspect(word, "offensive", f"offensive: {why}") for word, why in offensive.items())
    first_of_each = {suspect.word: suspect for suspect in reversed(found) if suspect.kind in kinds}
    suspects = [suspect for word, suspect in first_of_each.items() if word not in seen]
    return sorted(suspects, key=lambda suspect: (len(suspect.word), suspect.word))


def marked_words(name: str, glossary: Glossary, inflections: Inflections) -> dict[str, str]:
    """The words that the file of definitions `name` marks, and their forms, each with a reason."""
    marks, plain = glossary.marks, glossary.spelling.plain
    forms = {
        form: f"{name} marks its headword {plain(base)} as {marks[base]}"
        for form, base in chain(inflections.listed_stems(), glossary.references.items())
        if base in marks
    }
    reasons = forms | {word: f"{name} marks a sense as {kind}" for word, kind in marks.items()}
    return {
        tiles: why for word, why in reasons.items() for tiles in inflections.in_any_tiles({word})
    }


def find_missing(
    combined: Combined, curated: Curated, frequent: Iterable[str], english: Iterable[str]
) -> list[Suspect]:
    """Lists frequent words that could be played, but that no list has in any spelling.

    Text in every language quotes English, so a word that ranks higher in `english` is left out.
    """
    in_english = dict(zip(english, range(_FREQUENT_WORDS), strict=False))
    language = combined.language
    ranks: dict[str, int] = {}
    for rank, entry in enumerate(islice(frequent, _FREQUENT_WORDS), start=1):
        word = spell(entry, language)
        fits = language.ingest.min_length <= len(word) <= language.ingest.max_length
        if (
            fits
            and set(word) <= set(language.alphabet)
            and _has_vowel(entry.upper())
            and in_english.get(entry, rank) >= rank
        ):
            ranks.setdefault(word, rank)
    known = {ruling.word for ruling in curated.rulings}
    for word_list in (*combined.added, *combined.subtracted):
        bare = word_list.entries.select(BARE_WORD).to_series()
        known.update(bare.filter(bare.is_in(list(ranks))))
    return [
        Suspect(word, "missing", f"missing: number {rank:,} by frequency")
        for word, rank in ranks.items()
        if word not in known
    ]


def _has_vowel(word: str) -> bool:
    return any(
        is_vowel(letter) or unicodedata.normalize("NFD", letter)[0] == "Y" for letter in word
    )


class _Evidence:
    """Finds suspects from the word lists alone, with the help of their dropped entries."""

    def __init__(self, combined: Combined, words: Sequence[str]) -> None:
        """`words` are sorted."""
        self._language, self._words, self._sorted = combined.language, set(words), words
        self._backwards = sorted(word[::-1] for word in words)
        columns = ("entry", "word", "reason")
        self._entries = pl.concat(each.entries.select(columns) for each in combined.added)
        self._has_case = self._entries["entry"].str.contains(r"^\p{Ll}").sum() > len(words) / 10
        written = self._entries["entry"]
        self._capitals = set(written.filter(written.str.contains(r"^\p{Lu}+$") & self._has_case))
        self._inflected = {stem for _, stem in combined.inflections.listed_stems()}
        self._endings = _common_endings(self._words)

    def suspects(self) -> Iterator[Suspect]:
        """Yields the strongest kinds of evidence first. A word may come several times."""
        for word in filter(_NUMERAL.fullmatch, self._sorted):
            if len(word) <= 2 * _SHORT and self._stands_alone(word):
                yield Suspect(word, "numeral", "numeral: it reads as a Roman numeral")
        for word in self._without_vowel():
            yield Suspect(word, "abbreviation", "abbreviation: it has no vowel")
        if self._has_case:
            yield from self._by_capitals()
        yield from self._fragments()
        yield from self._by_edges()

    def _by_edges(self) -> Iterator[Suspect]:
        """Yields the short words that start or end as no long word does."""
        plain = self._language.spelling.plain
        starts, ends = _edges(word for word in self._sorted if len(word) > _SHORT + 1)
        if not starts:
            return
        short = (word for word in self._sorted if len(word) <= _SHORT)
        odd = (word for word in short if word[:2] not in starts or word[-2:] not in ends)
        for word in filter(self._stands_alone, odd):
            if word[:2] not in starts:
                why = f"no long word starts with {plain(word[:2])}"
            else:
                why = f"no long word ends in {plain(word[-2:])}"
            yield Suspect(word, "abbreviation", f"abbreviation: {why}")

    def _without_vowel(self) -> Iterator[str]:
        plain = self._language.spelling.plain
        vowels = {tile for tile in self._language.alphabet if _has_vowel(plain(tile))}
        return filter(vowels.isdisjoint, self._sorted) if vowels else iter(())

    def _stands_alone(self, word: str) -> bool:
        """Whether the word has no relatives. Real words inflect, or are found in compounds."""
        if word in self._inflected and word in self._capitals:
            return True  # The listed forms may be those of an abbreviation, such as CPU.
        forms = sum(word + ending in self._words for ending in self._endings)
        stems = (word.removesuffix(ending) for ending in self._endings if word.endswith(ending))
        return not (
            word in self._inflected
            or forms >= 2
            or any(len(stem) >= _SHORT and stem in self._words for stem in stems)
            or self._is_in_many_compounds(word)
        )

    def _is_in_many_compounds(self, word: str) -> bool:
        """Whether the word often makes a third with another that is not short."""
        size = len(word)
        after = (longer[size:] for longer in starting_with(word, self._sorted))
        before = (longer[size:][::-1] for longer in starting_with(word[::-1], self._backwards))
        others = (
            rest for rest in chain(after, before) if len(rest) > _SHORT and rest in self._words
        )
        return size > 1 and len(list(islice(others, _MANY_COMPOUNDS))) == _MANY_COMPOUNDS

    def _by_capitals(self) -> Iterator[Suspect]:
        entry = pl.col("entry")
        bare = pl.col("word").str.replace_all(".", "", literal=True)
        marked = self._entries.filter(entry.str.contains(r"[\p{Lu}.]")).with_columns(word=bare)
        in_small = set(self._entries.filter(~entry.str.contains(r"[\p{Lu}.]"))["word"])
        has_nouns = self._language.ingest.capitals == "nouns"
        for written, word in marked.select("entry", "word").sort("word", "entry").iter_rows():
            if word not in self._words:
                continue
            is_abbreviation = "." in written or not written.istitle()
            kind: SuspectKind = "abbreviation" if is_abbreviation else "name"
            if has_nouns and not is_abbreviation:
                if word not in in_small and self._is_like_a_name(word):
                    yield Suspect(word, kind, f"name: {written} has no form but one in S")
            elif word not in in_small:
                yield Suspect(word, kind, f"{kind}: the list has it only as {written}")
            elif len(word) <= _SHORT and self._stands_alone(word):
                yield Suspect(word, kind, f"{kind}: the list also has it as {written}")

    def _is_like_a_name(self, word: str) -> bool:
        """Whether the word takes S and no other ending: a name has a genitive, but no plural."""
        others = (word + ending for ending in self._endings if ending != "S")
        return word + "S" in self._words and self._words.isdisjoint(others)

    def _fragments(self) -> Iterator[Suspect]:
        phrases = self._entries.filter(pl.col("entry").str.contains(r"^\p{Ll}+( \p{Ll}+)+$"))
        parts = phrases.with_columns(pl.col("word").str.split(" ")).explode("word")
        counted = parts.group_by("word").agg(pl.col("entry").min(), pl.len()).sort("word")
        for word, phrase, count in counted.iter_rows():
            if word in self._words and count <= _MOST_PHRASES and self._stands_alone(word):
                yield Suspect(word, "fragment", f"fragment: it is part of '{phrase}'")


def _common_endings(words: set[str]) -> list[str]:
    """The endings that most often turn one word into another."""
    counts = Counter(
        word[-size:]
        for word in words
        if _SHORT < len(word) <= 2 * _SHORT
        for size in (1, 2)
        if word[:-size] in words
    )
    return sorted(counts, key=lambda ending: (-counts[ending], ending))[:_COMMON_ENDINGS]


def _edges(words: Iterable[str]) -> tuple[set[str], set[str]]:
    """The pairs of tiles that words start with, and those that they end in."""
    pairs = {(word[:2], word[-2:]) for word in words}
    return {start for start, _ in pairs}, {end for _, end in pairs}
