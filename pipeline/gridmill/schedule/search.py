"""Looks through several sources for a puzzle, without waiting long on one that has run dry."""

import itertools
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from gridmill.nonogram.generate import ANY_EFFORT, Order, Source
from gridmill.nonogram.grid import Size, canonical_key
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import Grading, NonogramSettings, mix_at
from gridmill.nonogram.styles import FREE_STYLES, STYLES, free_styles_at
from gridmill.schedule.lock import Place
from gridmill.schedule.secret import Streams
from gridmill.schedule.settings import Pack, Slot, Wishes
from gridmill.support.errors import InputError

_FIRST_ROUND_STEPS = 256
_GROWTH = 4
# A style that repeats itself has few pictures left, and its last ones cost more than all the rest.
_THIN_REPEATS, _STEPS_WHEN_THIN = 256, 4096
# A picture as the style draws it is preferred to one that flips make of a taken one.
_REPEATS_TO_VARY = 4
_TRIALS, _TRIALS_TO_PASS = 4, 2

_suited: dict[tuple[Grading, Order, str], bool] = {}


class Styles(NamedTuple):
    wanted: Sequence[str]
    reserve: Sequence[str] = ()
    """They take over where the wanted ones cannot meet an order."""
    named: bool = False
    """Whether a curator chose them for the place, so that each is tried, however slow it is."""
    resting: Sequence[str] = ()
    """They have long had nothing new, and are tried only once all the others are dry."""
    avoided: Container[str] = ()
    """Wanted ones that sit out the first round."""


class _Row:
    """A source's candidates in order, and the work that they have taken."""

    def __init__(self, source: Source, sharers: int) -> None:
        self.source = source
        self.steps = self.repeats = self._drawn = 0
        # A free style is the last resort, so it shares its patience with none.
        self._sharers = 1 if source.style in FREE_STYLES else sharers

    @cached_property
    def patience(self) -> int:
        return max(1, self.source.patience // self._sharers)

    def next(self, count: int = 1, taken: Container[bytes] | None = None) -> list[Puzzle]:
        indexes = range(self._drawn, self._drawn + count)
        found = self.source.search(indexes, known=taken, may_vary=self.repeats >= _REPEATS_TO_VARY)
        self._drawn += count
        self.steps += found.steps
        self.repeats += found.repeats
        return [puzzle for _, puzzle in found.puzzles]

    def until(self, steps: int, taken: Container[bytes]) -> Iterator[Puzzle]:
        """The new puzzles that come before so many steps are spent in all, or the patience.

        A small supply gives hundreds of taken ones in a row, so the batches grow.
        """
        while (left := min(self.patience, steps) - self.steps) > 0:
            affordable = left * self._drawn // max(1, self.steps)
            yield from self.next(max(1, min(self._drawn, affordable) // 2), taken)


class Supply:
    """A project's candidates, without those that repeat a puzzle that is taken."""

    def __init__(self, nonograms: NonogramSettings, streams: Streams) -> None:
        self.nonograms, self.streams = nonograms, streams
        self._taken: set[bytes] = set()

    def take(self, puzzles: Iterable[Puzzle]) -> None:
        self._taken.update(canonical_key(puzzle.solution) for puzzle in puzzles)

    def candidates(self, stream: str, orders: Sequence[Order], styles: Styles) -> Iterator[Puzzle]:
        """New puzzles, until the patience ends. The first orders and styles are preferred.

        The wanted styles that suit the first order have a round to themselves. Then those of all
        orders take turns. The reserve, the thin styles and those that seldom meet an order follow,
        and the resting ones come last.
        """
        if not orders:
            return

        wanted = self._rows(stream, orders[:1], styles.wanted)
        fresh = (row for row in wanted if row.source.style not in styles.avoided)
        yield from self._round(self._suited(fresh, styles), _FIRST_ROUND_STEPS)
        wanted += self._rows(stream, orders[1:], styles.wanted)
        yield from self._in_turns([*self._suited(wanted, styles)], leave_thin=True)
        yield from self._in_turns(self._rows(stream, orders, styles.reserve) + wanted)
        yield from self._in_turns(self._rows(stream, orders, styles.resting))

    def mixed(self, stream: str, order: Order, styles: Styles) -> Iterator[Puzzle]:
        """Puzzles, taken or not, from one candidate of each style at a time, until all are dry.

        The wanted styles that do not suit the order wait with the reserve.
        """
        wanted = self._rows(stream, [order], styles.wanted)
        for rows in (
            [*self._suited(wanted, styles)],
            self._rows(stream, [order], styles.reserve) + wanted,
        ):
            while rows := [row for row in rows if row.steps < row.patience]:
                for row in rows:
                    for puzzle in row.next():
                        row.steps = 0
                        yield puzzle

    def _in_turns(self, rows: list[_Row], leave_thin: bool = False) -> Iterator[Puzzle]:
        """Rounds that grow longer, until each row's patience ends."""
        steps = _FIRST_ROUND_STEPS
        while rows := [row for row in rows if row.steps < row.patience]:
            steps *= _GROWTH
            yield from self._round(rows, steps)
            if leave_thin and steps >= _STEPS_WHEN_THIN:
                rows = [row for row in rows if row.repeats < _THIN_REPEATS]

    def _round(self, rows: Iterable[_Row], steps: int) -> Iterator[Puzzle]:
        for row in rows:
            yield from row.until(steps, self._taken)

    def _suited(self, rows: Iterable[_Row], styles: Styles) -> Iterator[_Row]:
        return (row for row in rows if styles.named or self._suits(row.source))

    def _suits(self, source: Source) -> bool:
        """Whether the style's searches mostly succeed, efforts aside. One that fails costs as much
        as dozens that succeed. The trial has its own seed, so no earlier draw has a say in it."""
        order = Order(source.order.size, source.order.difficulty, technique=source.order.technique)
        key = self.nonograms.grading, order, source.style
        if key not in _suited:
            trial = Source(self.nonograms, 0, "trial", order, source.style)
            passes = (found for n in range(_TRIALS) for found in trial.batch(range(n, n + 1)))
            _suited[key] = len([*itertools.islice(passes, _TRIALS_TO_PASS)]) == _TRIALS_TO_PASS
        return _suited[key]

    def _rows(self, stream: str, orders: Sequence[Order], styles: Sequence[str]) -> list[_Row]:
        seed = self.streams.seed_of(f"schedule {stream}")
        sources = (
            Source(self.nonograms, seed, "schedule", order, style)
            for order in orders
            for style in styles
        )
        return [_Row(source, len(styles)) for source in sources]


def order_for(wishes: Slot | Pack, size: str) -> Order:
    difficulty = wishes.drawn_difficulty if isinstance(wishes, Pack) else wishes.difficulty
    return Order(Size.parse(size), difficulty, wishes.efforts)


def styles_for(wishes: Wishes, size: Size, nonograms: NonogramSettings) -> Styles:
    """The styles that a weekday or a pack names, or else the project's, as far as they fit."""
    if not wishes.styles:
        mix = mix_at(nonograms, size)
        return Styles([*mix], [name for name in free_styles_at(size) if name not in mix])
    fitting = sorted({name for name in wishes.styles if STYLES[name].fits(size)})
    if not fitting:
        raise InputError(
            f"a weekday or a pack in configs/schedule.yaml asks for {size} in styles that do not "
            f"fit it: {', '.join(wishes.styles)}. Choose from "
            f"{', '.join(name for name, style in sorted(STYLES.items()) if style.fits(size))}"
        )
    return Styles(fitting, named=True)


def ran_dry(key: str, order: Order, place: Place) -> InputError:
    kind = f"{order.difficulty} {order.size} puzzles"
    if order.efforts != ANY_EFFORT:
        kind += " of that effort"
    return InputError(
        f"schedule.{key} at {order.size}: too few {kind}: no new one was found for {place}. Change "
        "the size, the difficulty, the effort, the styles or the number asked for; or "
        "schedule.twins, nonograms.grading or nonograms.search"
    )
