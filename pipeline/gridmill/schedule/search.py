"""Looks through several sources for a puzzle, without waiting long on one that has run dry."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gridmill.nonogram.generate import ANY_EFFORT, Order, Source
from gridmill.nonogram.grid import Size, canonical_key
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import NonogramSettings, mix_at
from gridmill.nonogram.styles import STYLES, free_styles_at, require_fit
from gridmill.schedule.lock import Place
from gridmill.schedule.secret import Streams
from gridmill.schedule.settings import Pack, Slot, Wishes
from gridmill.support.errors import InputError

_FIRST_ROUND_STEPS = 256
_GROWTH = 4


class Styles(NamedTuple):
    wanted: Sequence[str]
    reserve: Sequence[str] = ()
    """They take over where the wanted ones cannot meet an order."""


class _Row:
    """A source's candidates one by one, and the work that they have taken."""

    def __init__(self, source: Source, sharers: int) -> None:
        self._source, self._indexes = source, itertools.count()
        self.steps, self.patience = 0, max(1, source.patience // sharers)

    def next(self) -> list[tuple[bytes, Puzzle]]:
        index = next(self._indexes)
        found = self._source.search(range(index, index + 1), self.patience)
        self.steps += found.steps
        return found.puzzles


class Supply:
    """A project's candidates, without those that repeat a puzzle that is taken."""

    def __init__(self, nonograms: NonogramSettings, streams: Streams) -> None:
        self.nonograms, self.streams = nonograms, streams
        self._taken: set[bytes] = set()

    def take(self, puzzles: Iterable[Puzzle]) -> None:
        self._taken.update(canonical_key(puzzle.solution) for puzzle in puzzles)

    def candidates(self, stream: str, orders: Sequence[Order], styles: Styles) -> Iterator[Puzzle]:
        """New puzzles, until the patience ends. The first orders and styles are preferred.

        The styles take turns, in rounds that grow longer. The first order's wanted styles have the
        first round to themselves.
        """
        tiers = [(order, names) for names in styles for order in orders]
        rows: list[_Row] = []
        for number in itertools.count():
            for order, names in tiers[:1] if number == 0 else tiers[1:] if number == 1 else ():
                rows += self._rows(stream, order, names)
            for row in rows:
                while row.steps < min(row.patience, _FIRST_ROUND_STEPS * _GROWTH**number):
                    yield from (puzzle for key, puzzle in row.next() if key not in self._taken)
            if number > 0 and all(row.steps >= row.patience for row in rows):
                return

    def mixed(self, stream: str, order: Order, styles: Styles) -> Iterator[Puzzle]:
        """Puzzles, taken or not, from one candidate of each style at a time, until all are dry."""
        for names in styles:
            rows = self._rows(stream, order, names)
            while rows := [row for row in rows if row.steps < row.patience]:
                for row in rows:
                    for _, puzzle in row.next():
                        row.steps = 0
                        yield puzzle

    def _rows(self, stream: str, order: Order, styles: Sequence[str]) -> list[_Row]:
        seed = self.streams.seed_of(f"schedule {stream}")
        sources = (Source(self.nonograms, seed, "schedule", order, style) for style in styles)
        return [_Row(source, len(styles)) for source in sources]


def order_for(wishes: Slot | Pack, size: str) -> Order:
    return Order(Size.parse(size), wishes.difficulty, wishes.efforts)


def styles_for(wishes: Wishes, size: Size, nonograms: NonogramSettings) -> Styles:
    """The styles that a weekday or a pack names, or else the project's, as far as they fit."""
    if not wishes.styles:
        mix = mix_at(nonograms, size)
        return Styles([*mix], [name for name in free_styles_at(size) if name not in mix])
    fitting = sorted({name for name in wishes.styles if STYLES[name].fits(size)})
    if not fitting:
        require_fit(wishes.styles[0], size)
    return Styles(fitting)


def ran_dry(key: str, order: Order, place: Place) -> InputError:
    kind = f"{order.difficulty} {order.size} puzzles"
    if order.efforts != ANY_EFFORT:
        kind += " of that effort"
    return InputError(
        f"schedule.{key} at {order.size}: too few {kind}: no new one was found for {place}. Change "
        "the size, the difficulty, the effort, the styles or the number asked for; or "
        "schedule.twins, nonograms.grading or nonograms.search"
    )
