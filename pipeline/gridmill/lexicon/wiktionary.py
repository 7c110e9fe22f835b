"""Turns Wiktionary's entries into a file of definitions for the words of one language."""

import re
import sys
import textwrap
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple

from gridmill.lexicon.settings import Language
from gridmill.lexicon.spelling import spell_in
from gridmill.lexicon.wiktionary_dump import Entry, Sense
from gridmill.lexicon.wiktionary_labels import (
    Offence,
    offence_by_categories,
    offence_by_tags,
    offence_of_sense,
    worst,
)
from gridmill.support.text import small_of

# Any other part of speech is left out: names, abbreviations, affixes, letters and symbols.
_PARTS = {
    "noun": "noun",
    "verb": "verb",
    "adj": "adjective",
    "adv": "adverb",
    "pron": "pronoun",
    "det": "determiner",
    "article": "article",
    "num": "numeral",
    "prep": "preposition",
    "postp": "postposition",
    "conj": "conjunction",
    "intj": "interjection",
    "particle": "particle",
    "contraction": "contraction",
    "phrase": "phrase",
}
# The table of a pronoun or an article lists all the others too.
_PARTS_WITH_FORMS = {"noun", "verb", "adj", "adv"}
_NO_WORD = {"abbreviation", "initialism", "acronym", "misspelling", "romanization", "morpheme"}
_NO_FORM = _NO_WORD | {
    *("table-tags", "inflection-template", "class", "classifier", "counter", "auxiliary"),
    *("auxiliary verb", "transliteration", "transcription", "error-unrecognized-form"),
}
_RARE = {"obsolete", "archaic", "dated", "outdated", "rare", "uncommon"}
_MOST_SENSES = 3
_MOST_BASES = 4
_MOST_STEPS = 3  # From a form to its headword, as from a plural by way of another spelling.
_LONGEST_SENSE = 160  # Characters.
_SPACES = re.compile(r"[\s\x00-\x1f]+")
_WHOLE_CLAUSES = re.compile(rf".{{30,{_LONGEST_SENSE - 1}}}(?:;|(?<=\w{{4}})\.)(?= )")

# How a word is known to be a form of another, the surest first.
_INFLECTION, _SPELLING, _IN_TABLE = range(3)


class _Meaning(NamedTuple):
    """Sorts the best first: the first sense of each entry comes before any second one."""

    is_rare: bool
    is_respelt: bool
    """Whether the entry has an accent or a capital that the word may lack."""
    place: int
    entry: int
    text: str
    is_doubtful: bool
    """Whether the entry is in a category of offence, which may be for this sense."""


class _Base(NamedTuple):
    is_rare: bool
    evidence: int
    entry: int
    word: str


@dataclass(frozen=True)
class Extract:
    text: str
    """The lines of a file of definitions."""
    words: int
    defined: int
    """How many of the `words` have a sense, or a headword with one."""
    marked: int
    """How many are marked as offensive or vulgar."""


def wiktionary_definitions(
    entries: Iterable[Entry], language: Language, words: Iterable[str]
) -> Extract:
    """Keeps what explains `words`, which are in tiles. Memory grows with them, not the entries."""
    wanted = set(map(language.spelling.plain, words))
    found = _Findings(language, wanted)
    for number, entry in enumerate(entries):
        found.add(entry, number)
    headwords = {word: base for word in wanted if (base := found.headword_of(word))}
    small = {ord(letter): small_of(letter, language.characters) for letter in language.characters}
    lines: list[str] = []
    defined, marked = 0, 0
    for word in sorted(wanted.union(headwords.values())):
        texts = found.senses_of(word)
        if word in headwords:
            place = len(texts) if found.has_common_sense(word) else 0
            texts.insert(place, f"= {headwords[word].translate(small)}")
        defined += bool(texts) and word in wanted
        if word in wanted and (offence := found.offence_of(word)):
            texts.append(f"({offence})")
            marked += 1
        lines += (f"{word.translate(small)}\t{text}\n" for text in texts)
    return Extract("".join(lines), len(wanted), defined, marked)


class _Findings:
    """What the entries so far say of the wanted words. Words are in the letters of their tiles."""

    def __init__(self, language: Language, wanted: set[str]) -> None:
        self._language, self._wanted = language, wanted
        self._spell = cache(partial(spell_in, alphabet=language.characters, rules=language.ingest))
        self._meanings: dict[str, list[_Meaning]] = {}
        self._bases: dict[str, list[_Base]] = {}
        self._offences: dict[str, Offence | None] = {}
        self._labelled: set[str] = set()
        """The words with a sense that is labelled, which accounts for a category of offence."""

    def add(self, entry: Entry, number: int) -> None:
        if entry.pos not in _PARTS or not (word := self._letters(entry.word)):
            return
        senses = list(_judged_senses(entry))
        labelled = worst(offence for _, offence in senses)
        by_category = offence_by_categories(entry)
        offence = worst([labelled, by_category])
        self._mark(word, offence)
        if labelled:
            self._labelled.add(word)
        clean = [sense for sense, label in senses if not label and _is_word(entry, sense)]
        has_capital = entry.word != entry.word.lower()
        if has_capital and self._language.ingest.capitals == "drop":
            return
        has_forms = self._add_forms(entry, number, word, offence, clean)
        if word in self._wanted or (has_forms and self._can_be_written(word)):
            self._add_senses(entry, number, word, clean, bool(by_category))

    def senses_of(self, word: str) -> list[str]:
        is_explained = word in self._labelled
        meanings = self._meanings.get(word, ())
        return [each.text for each in meanings if is_explained or not each.is_doubtful]

    def has_common_sense(self, word: str) -> bool:
        return any(not each.is_rare for each in self._meanings.get(word, ()))

    def headword_of(self, word: str) -> str | None:
        """The word whose senses explain this one. Beside its own, only a plain inflection does."""
        bases = self._bases.get(word, [])
        if bases and self.senses_of(word):
            bases = [base for base in bases if base.evidence == _INFLECTION and not base.is_rare]
        found = (base for base in self._followed(bases) if base != word and self.senses_of(base))
        return next(found, None)

    def offence_of(self, word: str) -> Offence | None:
        # A table's forms were marked with their own entry, which spares those of a namesake.
        bases = [base for base in self._bases.get(word, ()) if base.evidence != _IN_TABLE]
        return worst(map(self._offences.get, [word, *self._followed(bases)]))

    def _followed(self, bases: list[_Base], steps: int = _MOST_STEPS) -> Iterator[str]:
        """Yields each base and, if it has no senses itself, what it is a form of."""
        for base in bases:
            yield base.word
            if steps > 1 and base.word not in self._meanings:
                yield from self._followed(self._bases.get(base.word, []), steps - 1)

    def _add_forms(
        self, entry: Entry, number: int, word: str, offence: Offence | None, clean: list[Sense]
    ) -> bool:
        """Notes the wanted words in the entry's tables, and tells whether there are any."""
        # The table on a form's page is that of its headword.
        if entry.pos not in _PARTS_WITH_FORMS or all(sense.form_of for sense in entry.senses):
            return False
        has_forms = False
        is_rare = all(_is_rare(entry, sense) for sense in clean)
        for form in entry.forms:
            letters = self._letters(form.form)
            if letters != word and letters in self._wanted and _NO_FORM.isdisjoint(form.tags):
                has_forms, own_offence = True, offence_by_tags(form)
                self._mark(letters, own_offence or offence)
                if clean and not own_offence:
                    is_rare_form = is_rare or not _RARE.isdisjoint(form.tags)
                    self._add_base(letters, _Base(is_rare_form, _IN_TABLE, number, word))
        return has_forms

    def _add_senses(
        self, entry: Entry, number: int, word: str, senses: list[Sense], is_doubtful: bool
    ) -> None:
        meanings = list(self._meanings.get(word, ()))
        written = entry.word.lower() if self._language.ingest.capitals == "nouns" else entry.word
        is_respelt = written != word.lower()
        for place, sense in enumerate(senses):
            is_rare = _is_rare(entry, sense)
            links = sense.form_of or sense.alt_of
            if links and (base := self._letters(links[0].word)):
                evidence = _INFLECTION if sense.form_of else _SPELLING
                if base != word:
                    self._add_base(word, _Base(is_rare, evidence, number, sys.intern(base)))
            elif sense.glosses and (gloss := _shortened(sense.glosses[-1])):
                text = f"({_PARTS[entry.pos]}) {gloss}"
                if all(text != each.text for each in meanings):
                    meaning = _Meaning(is_rare, is_respelt, place, number, text, is_doubtful)
                    meanings = sorted([*meanings, meaning])[:_MOST_SENSES]
        if meanings:
            self._meanings[word] = meanings

    def _add_base(self, word: str, base: _Base) -> None:
        known = self._bases.get(word, [])
        if not any(each.word == base.word and each <= base for each in known):
            others = [each for each in known if each.word != base.word]
            self._bases[word] = sorted([*others, base])[:_MOST_BASES]

    def _mark(self, word: str, offence: Offence | None) -> None:
        if offence:
            self._offences[word] = worst([offence, self._offences.get(word)])

    def _letters(self, written: str) -> str:
        """Spells a word. A phrase gives nothing, and so does an abbreviation such as SOB."""
        if " " in written or written[1:] != written[1:].lower():
            return ""
        return "".join(map(self._spell, unicodedata.normalize("NFC", written)))

    def _can_be_written(self, word: str) -> bool:
        """Whether a file of definitions takes this as a headword, though nobody may play it."""
        tiles = self._language.spelling.tiled(word)
        is_short = len(tiles) <= self._language.ingest.max_length
        return is_short and set(tiles) <= set(self._language.alphabet)


def _judged_senses(entry: Entry) -> Iterator[tuple[Sense, Offence | None]]:
    """Yields each sense with its offence, or that of the entry or of a sense that it is in."""
    of_entry = offence_by_tags(entry)
    of_glosses: dict[tuple[str, ...], Offence | None] = {}
    for sense in entry.senses:
        glosses = tuple(sense.glosses)
        offence = worst([of_entry, offence_of_sense(sense), of_glosses.get(glosses[:-1])])
        if glosses:
            of_glosses[glosses] = offence
        yield sense, offence


def _is_word(entry: Entry, sense: Sense) -> bool:
    """Whether a sense is that of a real word. A clipping such as AD is tagged as abbreviated."""
    return "clipping" in sense.tags or _NO_WORD.isdisjoint(entry.tags + sense.tags)


def _is_rare(entry: Entry, sense: Sense) -> bool:
    return not _RARE.isdisjoint(entry.tags + sense.tags)


def _shortened(gloss: str) -> str:
    """A gloss on one line, cut after a clause if it is long. One that heads a list is nothing."""
    text = _SPACES.sub(" ", gloss[: 10 * _LONGEST_SENSE]).strip()
    if len(text) <= _LONGEST_SENSE:
        return "" if text.endswith(":") else text
    if clauses := _WHOLE_CLAUSES.match(text):
        return clauses[0].removesuffix(";")
    return textwrap.shorten(text, _LONGEST_SENSE, placeholder="…")
