"""What the tiles kept on a rack are worth, in hundredths of a point."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import Self

from .fields import Field
from .moves import BLANK
from .rules import RACK_SIZE

FORMAT = 1
POINT = 100
MOST_TERM = 100_000


@dataclass(frozen=True)
class LeaveModel:
    """A leave is worth the sum of its terms, plus its balance. Keeping nothing is worth 0."""

    vowels: str
    terms: Mapping[str, int]
    """`E` counts for a first E, `EE` for a second, and `ER` for holding both. The rest are 0."""
    balance: tuple[tuple[int, ...], ...]
    """By the number of vowels, then of consonants. A blank is neither."""

    @classmethod
    def read(cls, field: Field, alphabet: str) -> Self:
        order = alphabet + BLANK
        vowels = field["vowels"].text()
        if not set(vowels) <= set(alphabet):
            raise field["vowels"].error(f"expected letters of the alphabet, found '{vowels:.70}'")
        known = {face * copies for face in order for copies in range(1, RACK_SIZE + 1)}
        known.update(map("".join, combinations(order, 2)))
        terms = field["terms"].entries()
        if odd := sorted(terms.keys() - known):
            cause = "is neither copies of one tile nor two tiles in tile order"
            raise field["terms"].error(f"{odd[0]!r:.20} {cause}")
        rows = enumerate(field["balance"].elements(RACK_SIZE + 1))
        balance = tuple(tuple(map(_term, row.elements(RACK_SIZE + 1 - i))) for i, row in rows)
        return cls(vowels, {tiles: _term(value) for tiles, value in terms.items()}, balance)

    def value(self, kept: str) -> int:
        """What keeping these tiles is worth. `kept` is in tile order."""
        if not kept:
            return 0
        vowels, consonants = self.shape(kept)
        return self.balance[vowels][consonants] + sum(self.terms.get(t, 0) for t in terms_of(kept))

    def shape(self, kept: str) -> tuple[int, int]:
        """The number of vowels, and of consonants."""
        vowels = sum(face in self.vowels for face in kept)
        return vowels, len(kept) - vowels - kept.count(BLANK)


def terms_of(kept: str) -> Iterator[str]:
    counts = Counter(kept)
    for face, count in counts.items():
        yield from (face * copies for copies in range(1, count + 1))
    yield from map("".join, combinations(counts, 2))


def bounded_term(value: int) -> int:
    return max(-MOST_TERM, min(value, MOST_TERM))


def _term(field: Field) -> int:
    return field.number(-MOST_TERM, MOST_TERM)
