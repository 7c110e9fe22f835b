"""Looks through several sources for a puzzle, without waiting long on one that has run dry."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from gridmill.nonogram.generate import Source
from gridmill.nonogram.grade import difficulty_of
from gridmill.nonogram.grid import Size, canonical_key
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import NonogramSettings
from gridmill.schedule.secret import Streams
from gridmill.support.errors import InputError

_BATCH = 32
_FIRST_ROUND = 512
_GROWTH = 4


Tier = tuple[range, Sequence[str]]
"""A range of effort, and the styles to try for it, in order."""


class Supply:
    """A project's candidates, without those that repeat a puzzle that is taken."""

    def __init__(self, nonograms: NonogramSettings, streams: Streams) -> None:
        self.nonograms, self.streams = nonograms, streams
        self._taken: set[bytes] = set()

    def take(self, puzzles: Iterable[Puzzle]) -> None:
        self._taken.update(canonical_key(puzzle.solution) for puzzle in puzzles)

    def candidates(
        self,
        stream: str,
        size: Size,
        tiers: Sequence[Tier],
        allow_copied_out: bool = False,
        persistence: int = 1,
    ) -> Iterator[Puzzle]:
        """New puzzles, until `persistence` times the patience ends. The styles share it."""
        seed = self.streams.seed_of(f"schedule {stream}")
        source = partial(Source, self.nonograms, seed, "schedule", size)
        sources = [
            [source(efforts, name, allow_copied_out) for name in styles]
            for efforts, styles in tiers
            if styles
        ]
        shares = max(map(len, sources), default=1)
        cells = persistence * self.nonograms.search.patience_cells
        patience = max(1, cells // size.cells // shares)
        for key, puzzle in _in_turns(sources, patience):
            if key not in self._taken:
                yield puzzle

    def ran_dry(self, key: str, size: Size, efforts: range, place: str) -> InputError:
        level = difficulty_of(efforts.start, self.nonograms.grading)
        pictures = "styles" if self.nonograms.styles else "pattern"
        return InputError(
            f"schedule.{key} at {size}: too few {level} {size} puzzles: no new one was found for "
            f"{place}. Change the size, the difficulty or the number asked for; or "
            f"schedule.twins, nonograms.{pictures}, nonograms.grading or nonograms.search"
        )


def _in_turns(tiers: Sequence[Sequence[Source]], patience: int) -> Iterator[tuple[bytes, Puzzle]]:
    """Yields keys and puzzles, from at most `patience` candidates of each source.

    The sources take turns, in rounds that grow longer. `tiers` groups them from the best to the
    last resort. The best have the first round to themselves, and then all take part.
    """
    ends: list[int] = []
    while (end := _FIRST_ROUND * _GROWTH ** len(ends)) < patience:
        ends.append(end)
    tried = [0] * len(tiers)
    for number, end in enumerate([*ends, patience]):
        joined = len(tiers) if number > 0 or end == patience else 1
        for tier, sources in enumerate(tiers[:joined]):
            for source in sources:
                for first in range(tried[tier], end, _BATCH):
                    yield from source.batch(range(first, first + _BATCH))
            tried[tier] = end
