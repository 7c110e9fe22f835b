"""Decides what a look-up shows for a word, from a language's files of definitions in order."""

import textwrap
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from gridmill.lexicon.definitions import BASE_LETTERS, Entry, Glossary, usual_tiles
from gridmill.lexicon.grammar import is_plural, may_be_form, part_of_speech
from gridmill.lexicon.inflections import Inflections
from gridmill.wordgame.definitions import BASE_MARK
from gridmill.wordgame.word_set import WordSet

_MANY_FORMS = 1000
_SAMPLE_WORDS = 10_000

_Rule = Callable[[str, str, str, str | None], bool]


class _Base(NamedTuple):
    """The headword of a form."""

    word: str
    sense: str
    """Its first sense of a part of speech that has the form."""


class Headwords:
    """Finds each word's entry. All words are in tiles.

    The first file that explains a word wins, with senses or with a headword that any file defines.
    A word on one of the `warned` lists gets only that list's text, and lends its senses to no form.
    """

    def __init__(
        self,
        code: str,
        glossaries: Sequence[Glossary],
        words: Sequence[str],
        inflections: Inflections,
        warned: Mapping[WordSet, str],
    ) -> None:
        self._code, self._glossaries, self._inflections = code, glossaries, inflections
        self._words, self._warned, self._spelling = set(words), warned, glossaries[0].spelling
        defined = {word for glossary in glossaries for word in glossary.senses}
        self._file_of: dict[str, int] = {}
        for number, glossary in reversed(list(enumerate(glossaries))):
            forms = (form for form, to in glossary.references.items() if to in defined)
            self._file_of |= dict.fromkeys([*glossary.senses, *forms], number)
        self._stems = {form: stem for form, stem in inflections.listed_stems() if stem in defined}
        self._names_forms = [self._names_regular_forms(each, words) for each in glossaries]
        # Most words have no stem that takes guesses, and trying every ending on each is slow.
        open_stems = filter(self._takes_guesses, self._file_of)
        self._guessable = {form for stem in open_stems for form in inflections.by_endings(stem)}

    def entries(self) -> Iterator[tuple[str, Entry]]:
        """Yields each word that has an entry, in order."""
        # A word whose tiles are spelt out is also found by its letters.
        usual = {word: word for word in self._words}
        if self._spelling.letters:
            usual = {word: usual_tiles(word, self._spelling) for word in self._words}
            usual |= {alias: alias for alias in usual.values()}
        for word in sorted(usual):
            if entry := self._entry(word, usual[word]):
                yield word, entry

    def _entry(self, word: str, usual: str) -> Entry | None:
        if warning := self._warning(word) or (usual != word and self._warning(usual)):
            return Entry(usual, [warning], ())
        if self._senses(usual):
            return self._own_entry(usual)
        headword = self._named_headword(usual) or self._stems.get(word)
        if not headword and usual in self._guessable:
            base = self._guess(usual, may_be_form, self._takes_guesses)
            headword = base.word if base else None
        return self._own_entry(headword) if headword and self._lends(headword) else None

    def _own_entry(self, word: str) -> Entry:
        """A word's own senses, with one of its base if it is also a form."""
        senses, file = self._senses(word), self._file_of[word]
        if not (base := self._base_beside_senses(word)):
            return Entry(word, senses, (file,))
        sense = textwrap.shorten(base.sense, BASE_LETTERS, placeholder="…")
        line = f"{BASE_MARK}{self._spelling.plain(base.word)}: {sense}"
        leads = word in self._glossaries[file].forms_first
        files = tuple(sorted({file, self._file_of[base.word]}))
        return Entry(word, [line, *senses] if leads else [*senses, line], files)

    def _base_beside_senses(self, word: str) -> _Base | None:
        if named := self._named_headword(word):
            if named == word or not self._lends(named):
                return None
            return self._fitting(word, named, may_be_form) or _Base(named, self._senses(named)[0])
        return self._guess(word, is_plural, self._lends) if self._takes_guesses(word) else None

    def _warning(self, word: str) -> str | None:
        for listed, text in self._warned.items():
            if word in listed:
                return text
        return None

    def _senses(self, word: str) -> list[str]:
        file = self._file_of.get(word)
        return [] if file is None else self._glossaries[file].senses.get(word, [])

    def _named_headword(self, word: str) -> str | None:
        file = self._file_of.get(word)
        return None if file is None else self._glossaries[file].references.get(word)

    def _lends(self, headword: str) -> bool:
        return bool(self._senses(headword)) and not self._warning(headword)

    def _takes_guesses(self, word: str) -> bool:
        return word in self._file_of and not self._names_forms[self._file_of[word]]

    def _guess(self, form: str, rule: _Rule, is_open: Callable[[str], bool]) -> _Base | None:
        """The longest stem that fits, so that BATHED is from BATHE.

        There is none if a longer word that no file explains would fit as well.
        """
        stems = list(self._inflections.possible_stems(form))
        bases = filter(None, (self._fitting(form, stem, rule) for stem in filter(is_open, stems)))
        if not (base := max(bases, key=lambda base: len(base.word), default=None)):
            return None
        unknown = (stem for stem in stems if stem in self._words and stem not in self._file_of)
        part = part_of_speech(base.sense)
        rivals = (stem for stem in unknown if len(stem) > len(base.word))
        return (
            None if part and any(self._obeys(rule, form, stem, part) for stem in rivals) else base
        )

    def _fitting(self, form: str, stem: str, rule: _Rule) -> _Base | None:
        for sense in self._senses(stem):
            if self._obeys(rule, form, stem, part_of_speech(sense)):
                return _Base(stem, sense)
        return None

    def _obeys(self, rule: _Rule, form: str, stem: str, part: str | None) -> bool:
        plain = self._spelling.plain
        return rule(self._code, plain(form).lower(), plain(stem).lower(), part)

    def _names_regular_forms(self, glossary: Glossary, words: Sequence[str]) -> bool:
        """Whether a file names the headword of most forms that a guess would find, as WordNet's.

        Such a file leaves a form out for a reason, so its words get no guesses.
        """
        if len(glossary.references) < _MANY_FORMS:
            return False
        named = [
            word in glossary.references
            for word in words[:: 1 + len(words) // _SAMPLE_WORDS]
            if word not in glossary.senses
            and self._guess(word, may_be_form, glossary.senses.__contains__)
        ]
        return sum(named) > len(named) / 2
