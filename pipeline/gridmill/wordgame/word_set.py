"""Words that are named by a list, whichever dictionary has them."""

import re
from collections.abc import Iterable, Iterator

ANY_LETTERS = "*"
SPARES = "!"


class WordSet:
    """The words that some entries cover. cpp/wordgame/movegen/word_set.hpp is its twin.

    An entry is a word, or a pattern with `*` for any letters at its start, its end or both. One
    that begins with `!` spares words from the patterns, but never a word that an entry spells out.
    """

    def __init__(self, entries: Iterable[str] = ()) -> None:
        self.entries = tuple(entries)
        covering = [entry for entry in self.entries if not entry.startswith(SPARES)]
        sparing = [entry[1:] for entry in self.entries if entry.startswith(SPARES)]
        self.words = frozenset(entry for entry in covering if not is_pattern(entry))
        self._patterns = _Patterns(covering)
        self._spared_words, self._spared_patterns = frozenset(sparing), _Patterns(sparing)

    def __bool__(self) -> bool:
        return bool(self.words or self._patterns)

    def __contains__(self, word: str) -> bool:
        return word in self.words or (self._patterns.match(word) and not self._spares(word))

    def among(self, words: Iterable[str]) -> set[str]:
        """Those of `words` that it covers."""
        if not self._patterns:
            return set(self.words.intersection(words))
        listed = list(words)
        matched = {word for word in self._patterns.among(listed) if not self._spares(word)}
        return matched | self.words.intersection(listed)

    @property
    def patterns(self) -> list[str]:
        """The entries beside the words that are spelt out."""
        return [entry for entry in self.entries if entry not in self.words]

    def _spares(self, word: str) -> bool:
        return word in self._spared_words or self._spared_patterns.match(word)


def is_pattern(entry: str) -> bool:
    return entry.startswith(ANY_LETTERS) or entry.endswith(ANY_LETTERS)


class _Patterns:
    """The patterns among some entries, sorted by kind, so that a whole dictionary is soon tried."""

    def __init__(self, entries: list[str]) -> None:
        starts, ends, middles = [], [], []
        for entry in filter(is_pattern, entries):
            if not (letters := entry.removeprefix(ANY_LETTERS).removesuffix(ANY_LETTERS)):
                continue
            if not entry.startswith(ANY_LETTERS):
                starts.append(letters)
            elif not entry.endswith(ANY_LETTERS):
                ends.append(letters)
            else:
                middles.append(letters)
        self._starts, self._ends = tuple(starts), tuple(ends)
        self._middles = re.compile("|".join(map(re.escape, middles))) if middles else None
        self._in_lines = [*(f"\n{s}" for s in starts), *(f"{e}\n" for e in ends), *middles]

    def __bool__(self) -> bool:
        return bool(self._starts or self._ends or self._middles)

    def among(self, words: list[str]) -> Iterator[str]:
        """Searches all the words as one text, which is far quicker than trying each."""
        text = "\n".join(["", *words, ""])
        for wanted in self._in_lines:
            at = text.find(wanted)
            while at >= 0:
                end = text.index("\n", at + 1)
                yield text[text.rindex("\n", 0, at + 1) + 1 : end]
                at = text.find(wanted, end)

    def match(self, word: str) -> bool:
        if word.startswith(self._starts) or word.endswith(self._ends):
            return True
        return bool(self._middles and self._middles.search(word))
