"""Finds a word's inflections: from a Hunspell source, and from the language's usual endings."""

import re
from collections.abc import Callable, Iterator, Sequence

import polars as pl


class Ending:
    """A rule such as `S`, which is added, or `Y/IES`, which replaces what is before the slash.

    A dot stands for any one letter, and for the same on both sides: `./..ING` doubles the last.
    """

    def __init__(self, rule: str) -> None:
        old, _, new = rule.rpartition("/")
        self._old, self._new = old, new
        self._stem_ends, self._form_ends = _at_end(old), _at_end(new)

    def inflect(self, stem: str) -> str | None:
        return _replaced(stem, self._stem_ends, self._new)

    def stem_of(self, form: str) -> str | None:
        return _replaced(form, self._form_ends, self._old)


def _at_end(text: str) -> re.Pattern[str]:
    pattern = re.escape(text).replace(r"\.", "(.)", 1).replace(r"\.", r"\1")
    return re.compile(f"(?<=.){pattern}$")


def _replaced(word: str, end: re.Pattern[str], new: str) -> str | None:
    if not (match := end.search(word)):
        return None
    return word[: match.start()] + (new.replace(".", match[1]) if end.groups else new)


class Inflections:
    """What is known of one language's inflections. All words are in tiles."""

    def __init__(
        self,
        endings: Sequence[str] = (),
        entries: Sequence[pl.DataFrame] = (),
        tilings: Callable[[str], set[str]] = lambda word: {word},
    ) -> None:
        """`entries` are those of word lists. A list knows its stems if it has a `headword`."""
        self._tilings = tilings
        self._endings = list(map(Ending, endings))
        with_stems = [each.select("headword", "word") for each in entries if "headword" in each]
        self._families = pl.concat(with_stems) if with_stems else None

    @property
    def knows_any(self) -> bool:
        return bool(self._endings) or self._families is not None

    def in_any_tiles(self, words: set[str]) -> set[str]:
        """The words, however a list shares their letters out over tiles."""
        return {tiles for word in words for tiles in self._tilings(word)}

    def listed(self, word: str) -> set[str]:
        """The forms that a source gives for a stem, or for the stems of an inflected word."""
        if self._families is None:
            return set()
        forms = self._families.filter(pl.col("headword") == word)
        if forms.is_empty():
            stems = self._families.filter(pl.col("word") == word)["headword"]
            forms = self._families.filter(pl.col("headword").is_in(stems.implode()))
        return set(forms["word"])

    def possible(self, word: str) -> set[str]:
        """The word, its listed forms, and all that the endings make of it, word or not."""
        return {word, *self.listed(word), *self.by_endings(word)}

    def by_endings(self, stem: str) -> Iterator[str]:
        """Yields all that the endings make of a stem, word or not."""
        return filter(None, (ending.inflect(stem) for ending in self._endings))

    def listed_stems(self) -> Iterator[tuple[str, str]]:
        """Yields each inflected form that a source knows, with a stem of it."""
        if self._families is not None:
            inflected = self._families.filter(pl.col("word") != pl.col("headword"))
            yield from zip(inflected["word"], inflected["headword"], strict=True)

    def possible_stems(self, form: str) -> Iterator[str]:
        """Yields what is left without each ending that fits, word or not."""
        return filter(None, (ending.stem_of(form) for ending in self._endings))
