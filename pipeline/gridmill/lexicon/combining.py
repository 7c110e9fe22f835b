"""Joins a language's lists: those that add words, less those that take them out."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import polars as pl

from gridmill.lexicon.inflections import Inflections
from gridmill.lexicon.settings import FurtherList, Language
from gridmill.lexicon.word_list import REASONS, WordList, read_word_list
from gridmill.support.errors import InputError


@dataclass(frozen=True)
class Combined:
    """A language's words before its allow and deny lists, and the lists that they come from."""

    language: Language
    added: list[WordList]
    subtracted: list[WordList]
    words: list[str]
    """Distinct, and in code point order."""
    dropped: dict[str, int]

    @property
    def notices(self) -> list[str]:
        return [notice for each in (*self.added, *self.subtracted) for notice in each.notices]

    @cached_property
    def inflections(self) -> Inflections:
        entries = [each.entries for each in self.added]
        return Inflections(self.language.endings_in_tiles, entries, self.language.tilings)


def read_further(folder: Path, further: FurtherList, language: Language) -> WordList:
    """Reads a further list. Its entry under `lists` has the keys that settle its layout."""
    try:
        return read_word_list(folder / further.source, language.reading(further))
    except InputError as error:
        cause = re.sub(
            r"ingest\.(layout|column|skip_lines) \(.*?\)", r"its \1 under 'lists'", error.cause
        )
        raise InputError(cause, error.file, error.line) from None


def read_lists(folder: Path, language: Language) -> Combined:
    """Reads all the lists of a language, which lie in `folder`."""
    added = [read_word_list(folder / language.source, language)]
    subtracted: list[WordList] = []
    for further in language.lists:
        word_list = read_further(folder, further, language)
        (added if further.action == "add" else subtracted).append(word_list)
    if not language.lists:
        return Combined(language, added, [], added[0].words, added[0].dropped)
    dropped = {reason: sum(each.dropped[reason] for each in added) for reason in REASONS}
    every = pl.concat(pl.Series(each.words) for each in added)
    words = every.unique().sort()
    dropped["repeat"] += len(every) - len(words)
    if subtracted:
        unwanted = pl.concat(pl.Series(each.words) for each in subtracted)
        # By letters, since only one of the lists may spell a word's tiles out.
        letters = dict(language.spelling.letters)
        own, others = (
            each.str.replace_many(letters) if letters else each for each in (words, unwanted)
        )
        kept = words.filter(~own.is_in(others.implode()))
        if kept.is_empty():
            raise InputError("takes out every word", subtracted[-1].path)
        dropped["subtracted"], words = len(words) - len(kept), kept
    return Combined(language, added, subtracted, words.to_list(), dropped)
