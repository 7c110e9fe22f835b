"""Offers puzzles that could replace a day's."""

import datetime
from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest

from gridmill.nonogram.generate import Source
from gridmill.nonogram.grade import efforts_of
from gridmill.nonogram.grid import Size, canonical_key
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import NonogramSettings, mix_at
from gridmill.schedule.draw import choices_on, styles_beside
from gridmill.schedule.lock import Lock, Place
from gridmill.schedule.secret import Streams
from gridmill.schedule.settings import ScheduleSettings, weekday_of
from gridmill.schedule.twins import TwinIndex

_CANDIDATES_A_STYLE = 2048
_BATCH = 32


class Options:
    """A day's own row of candidates in each style.

    The rows do not depend on the lock, so an option can be found again after other edits.
    """

    def __init__(
        self,
        schedule: ScheduleSettings,
        nonograms: NonogramSettings,
        streams: Streams,
        date: datetime.date,
        series: str,
    ) -> None:
        self._nonograms, self._date = nonograms, date
        self._place, self._twins = Place.on(date, series), schedule.twins
        self._seed = streams.seed_of(f"options {self._place}")
        self._timetable = schedule.timetable_on(date, series)
        self._slot = self._timetable.week[weekday_of(date)]
        self._size = Size.parse(self._slot.size)
        self._styles = list(mix_at(nonograms, self._size))

    def fitting(self, lock: Lock) -> Iterator[Puzzle]:
        """The candidates that break no rule on this day. The neighbours' styles come last."""
        entries = lock.by_place()
        taken = {canonical_key(e.puzzle.solution) for e in (*entries.values(), *lock.banned)}
        # The day's own puzzle and each option count too, so that the options are real choices.
        twins = TwinIndex(self._twins, lock.dailies())
        days = dict(lock.days_of(self._place.series))
        days.pop(self._date, None)
        choices = choices_on(self._date, days, self._timetable, self._nonograms.grading)
        beside = styles_beside(self._place, entries)
        fresh = [style for style in self._styles if style not in beside]
        repeated = [style for style in self._styles if style in beside]
        for styles in fresh, repeated:
            for key, puzzle in chain.from_iterable(self._in_turns(styles, e) for e in choices):
                if key not in taken and not any(twins.too_close(self._place, puzzle.solution)):
                    taken.add(key)
                    twins.add(self._place, puzzle.solution)
                    yield puzzle

    def find(self, start_of_id: str) -> Puzzle | None:
        efforts = efforts_of(self._slot.difficulty, self._nonograms.grading)
        puzzles = (puzzle for _, puzzle in self._in_turns(self._styles, efforts))
        return next((puzzle for puzzle in puzzles if puzzle.id.startswith(start_of_id)), None)

    def _in_turns(self, styles: Sequence[str], efforts: range) -> Iterator[tuple[bytes, Puzzle]]:
        for turn in zip_longest(*(self._row(style, efforts) for style in styles)):
            yield from filter(None, turn)

    def _row(self, style: str, efforts: range) -> Iterator[tuple[bytes, Puzzle]]:
        source = Source(self._nonograms, self._seed, "options", self._size, efforts, style)
        for first in range(0, _CANDIDATES_A_STYLE, _BATCH):
            yield from source.batch(range(first, first + _BATCH))
