"""An entry that stands for several words: with their inflections, or their compounds."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import polars as pl

from gridmill.lexicon.inflections import Inflections

_SYNTAX = re.compile(r"(\*?)([^*+]+)(?:(\*)|(\+)|((?:\+[^*+]+)+))?")


@dataclass(frozen=True)
class Pattern:
    """`WORD`; with inflections, `WORD+` or `WORD+S+ED`; in compounds, `WORD*` or `*WORD`."""

    word: str
    is_inflected: bool = False
    endings: tuple[str, ...] = ()
    may_follow: bool = False
    """Whether other letters may stand before it."""
    may_lead: bool = False

    @classmethod
    def parse(cls, text: str) -> Self:
        """Reads text in tiles. What is no pattern is taken as it stands."""
        if not (match := _SYNTAX.fullmatch(text)):
            return cls(text)
        before, word, after, plus, endings = match.groups("")
        return cls(word, bool(plus), tuple(endings.split("+")[1:]), bool(before), bool(after))

    @property
    def is_one_word(self) -> bool:
        return not (self.is_inflected or self.endings or self.is_open)

    @property
    def is_open(self) -> bool:
        return self.may_follow or self.may_lead

    @property
    def spelt_out(self) -> set[str]:
        return {self.word + ending for ending in ("", *self.endings)}

    def forms(self, inflections: Inflections) -> set[str]:
        """The word and its inflections in any tiles, whether or not a dictionary has them."""
        forms = inflections.in_any_tiles(self.spelt_out)
        if self.is_inflected and not self.may_lead:
            return inflections.in_any_tiles(set().union(*map(inflections.possible, forms)))
        return forms

    def entries(self, inflections: Inflections, alphabet: str) -> set[str]:
        """The pattern as engines read it, which know no inflections: entries of a `WordSet`."""
        before, after = "*" * self.may_follow, "*" * self.may_lead
        forms = filter(set(alphabet).issuperset, self.forms(inflections))
        return {before + form + after for form in forms}


class Matcher:
    """Finds the words of one dictionary that patterns cover."""

    def __init__(self, words: Sequence[str], inflections: Inflections) -> None:
        self._words, self.inflections = words, inflections

    def matches(self, pattern: Pattern) -> set[str]:
        forms = pattern.forms(self.inflections)
        if not pattern.is_open:
            return forms & self._set
        if not pattern.may_follow:
            return {word for form in forms for word in starting_with(form, self._sorted)}
        words = self._series
        any_form = "|".join(map(pl.escape_regex, sorted(forms)))
        end = "" if pattern.may_lead else "$"
        return set(words.filter(words.str.contains(f"(?:{any_form}){end}")))

    @cached_property
    def _set(self) -> set[str]:
        return set(self._words)

    @cached_property
    def _sorted(self) -> list[str]:
        return sorted(self._words)

    @cached_property
    def _series(self) -> pl.Series:
        return pl.Series(self._words, dtype=pl.String)


def starting_with(start: str, words: Sequence[str]) -> Iterator[str]:
    """Yields those of the sorted `words` that have this start."""
    at = bisect_left(words, start)
    while at < len(words) and words[at].startswith(start):
        yield words[at]
        at += 1
