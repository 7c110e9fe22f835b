"""Which words are familiar, and which no computer player makes."""

from collections.abc import Iterable


class Vocabulary:
    def __init__(self, familiar: bytes, slurs: bytes) -> None:
        """Takes the bytes of a bundle's CODE.familiar.txt and CODE.slurs.txt."""
        self.familiar = familiar.decode(errors="replace").split()
        self.slurs = frozenset(slurs.decode(errors="replace").split())

    def is_clean(self, words: Iterable[str]) -> bool:
        return self.slurs.isdisjoint(words)
