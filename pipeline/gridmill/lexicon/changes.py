"""The words that one dictionary gained and lost against another."""

from collections.abc import Iterable
from typing import Self

import msgspec


class WordChanges(msgspec.Struct, frozen=True):
    """The words added and removed.

    Short words come first in both lists, since they change play most.
    """

    old_words: int
    new_words: int
    added: list[str]
    removed: list[str]

    @classmethod
    def between(cls, old: Iterable[str], new: Iterable[str]) -> Self:
        before, after = set(old), set(new)
        return cls(
            len(before), len(after), _short_first(after - before), _short_first(before - after)
        )

    def __bool__(self) -> bool:
        return bool(self.added or self.removed)

    @property
    def percent_lost(self) -> float:
        return 100 * len(self.removed) / self.old_words if self.removed else 0.0


def _short_first(words: set[str]) -> list[str]:
    return sorted(sorted(words), key=len)  # Faster than one sort by both.
