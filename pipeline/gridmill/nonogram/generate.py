"""Makes line-solvable, graded puzzles to order, which `proof/` has yet to prove unique."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from gridmill._core import nonogram as core
from gridmill.nonogram.grade import bounds, weights
from gridmill.nonogram.grid import Size
from gridmill.nonogram.ladder import TECHNIQUES, Technique
from gridmill.nonogram.puzzle import Puzzle, puzzle_id
from gridmill.nonogram.settings import (
    DIFFICULTIES,
    MAX_EFFORT,
    Difficulty,
    Grading,
    NonogramSettings,
)
from gridmill.nonogram.styles import FREE_STYLES

ANY_EFFORT = range(MAX_EFFORT)

# No style takes over from a free one, so it gets this many whole searches at least.
_FREE_SEARCHES = 6

# The techniques in each of the engine's bit sets.
_NAMES = [
    tuple(name for rung, name in enumerate(TECHNIQUES) if needed >> rung & 1)
    for needed in range(1 << len(TECHNIQUES))
]


@dataclass(frozen=True)
class Order:
    """What a puzzle must be."""

    size: Size
    difficulty: Difficulty | None = None
    efforts: range = ANY_EFFORT
    technique: Technique | None = None
    """It is needed, and in an easy puzzle no harder one is. Only with `exact_fit` may the clues
    give every row, or every column, away."""


def parse_efforts(text: str) -> range:
    """Reads `MIN..MAX`, with both ends included. Either may be left out."""
    ends = re.fullmatch(r"\s*([0-9]{0,9})\s*\.\.\s*([0-9]{0,9})\s*", text)
    if not ends:
        raise ValueError(f"expected MIN..MAX, such as 80..120, 80.. or ..120, not '{text}'")
    efforts = range(int(ends[1] or 0), int(ends[2]) + 1 if ends[2] else MAX_EFFORT)
    if not efforts:
        raise ValueError(f"the least effort ({ends[1]}) is above the greatest ({ends[2]})")
    return efforts


class Found(NamedTuple):
    puzzles: list[tuple[bytes, Puzzle]]
    """Each with its canonical key."""
    steps: int
    """The pictures that were tried for them."""
    repeats: int = 0
    """The pictures that were left out as known."""


@dataclass(frozen=True)
class Source:
    """An endless, numbered row of candidates. Each depends on these fields and its index alone.

    A candidate that meets the order as drawn takes one step. One that fails takes a whole search,
    which is hundreds or thousands.
    """

    settings: NonogramSettings
    seed: int
    purpose: str
    order: Order
    style: str

    @property
    def patience(self) -> int:
        """The steps without a new puzzle after which this source counts as dry."""
        steps = self.settings.search.patience_cells // self.order.size.cells
        searches = _FREE_SEARCHES if self.style in FREE_STYLES else 1
        return max(steps, searches * self._recipe().most_steps)

    def batch(self, indexes: range) -> Iterator[tuple[bytes, Puzzle]]:
        """Yields the canonical key and the puzzle for each of these candidates that succeeds."""
        yield from self.search(indexes).puzzles

    def search(
        self,
        indexes: range,
        steps: int | None = None,
        known: Container[bytes] | None = None,
        may_vary: bool = False,
    ) -> Found:
        """Tries these candidates in order, and begins no other once `steps` are spent.

        Those whose canonical key is `known` are left out. With `may_vary`, a style that takes
        flips looks for a new picture a few cells from such a one.
        """
        purpose = f"{self.purpose} {self.style}"
        kept, spent, repeats = core.generate(
            self._recipe(), self.seed, purpose, indexes.start, len(indexes), steps, known, may_vary
        )
        puzzles = []
        for key, picture, rows, columns, level, effort, needed in kept:
            grid = *self.order.size, rows, columns, picture
            grade = DIFFICULTIES[level], effort
            puzzles.append(
                (key, Puzzle(puzzle_id(picture), *grid, *grade, self.style, _NAMES[needed]))
            )
        return Found(puzzles, spent, repeats)

    def _recipe(self) -> core.Recipe:
        return _recipe(self.order, self.style, self.settings.grading)


@lru_cache(maxsize=1024)
def _recipe(order: Order, style: str, grading: Grading) -> core.Recipe:
    order.size.require_supported()
    return core.Recipe(
        *order.size,
        difficulty=DIFFICULTIES.index(order.difficulty) if order.difficulty else None,
        min_effort=order.efforts.start,
        max_effort=order.efforts.stop - 1,
        technique=TECHNIQUES.index(order.technique) if order.technique else None,
        style=style,
        weights=weights(grading),
        bounds=bounds(grading),
    )
