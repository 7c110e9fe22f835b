"""Offers puzzles that could replace a day's, or one in a pack."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from gridmill.nonogram.generate import Order
from gridmill.nonogram.grid import canonical_key
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import NonogramSettings
from gridmill.schedule.lock import Lock, Place, Terms
from gridmill.schedule.rising import band_on, choices_on
from gridmill.schedule.search import Supply, order_for, styles_for
from gridmill.schedule.secret import Streams
from gridmill.schedule.settings import Pack, ScheduleSettings, Slot, weekday_of
from gridmill.schedule.twins import TwinIndex

_ROW = 100
"""The puzzles of each order. `find` goes through them all before it refuses an id."""


class Options:
    """A place's own rows of candidates.

    The first row does not depend on the lock, so its options can be found again after other edits.
    The others are for a day whose neighbours leave it unusual efforts.
    """

    def __init__(
        self,
        lock: Lock,
        place: Place,
        schedule: ScheduleSettings,
        nonograms: NonogramSettings,
        streams: Streams,
    ) -> None:
        self._lock, self._place, self._twins = lock, place, schedule.twins
        self._supply = Supply(nonograms, streams)
        wishes: Slot | Pack
        if date := place.date:
            timetable, days = schedule.timetable_on(date, place.series), lock.days_of(place.series)
            wishes = timetable.week[weekday_of(date)]
            order, terms = order_for(wishes, wishes.size), Terms(schedule, nonograms.grading)
            usual = band_on(date, timetable, nonograms)
            self._choices = choices_on(date, days, timetable, terms, nonograms)
        else:
            wishes = schedule.packs[place.pack]
            order = order_for(wishes, wishes.size_at(place.number))
            usual, self._choices = order.efforts, [order.efforts]
        self._styles = styles_for(wishes, order.size, nonograms)
        self._orders = [replace(order, efforts=e) for e in dict.fromkeys([usual, *self._choices])]

    def fitting(self) -> Iterator[Puzzle]:
        """The candidates that break no rule in this place."""
        lock, place = self._lock, self._place
        entries = lock.by_place()
        taken = {canonical_key(e.puzzle.solution) for e in (*entries.values(), *lock.banned)}
        # The place's own puzzle and each option count too, so that the options are real choices.
        twins = TwinIndex(self._twins, lock.dailies() if place.date else lock.pack(place.pack))
        for order in self._orders if self._choices else ():
            for puzzle in self._row(order):
                key = canonical_key(puzzle.solution)
                rises = puzzle.effort in self._choices[-1]
                if rises and key not in taken and twins.admits(place, puzzle.solution):
                    taken.add(key)
                    twins.add(place, puzzle.solution)
                    yield puzzle

    def find(self, start_of_id: str) -> Puzzle | None:
        puzzles = (puzzle for order in self._orders for puzzle in self._row(order))
        return next((puzzle for puzzle in puzzles if puzzle.id.startswith(start_of_id)), None)

    def _row(self, order: Order) -> Iterator[Puzzle]:
        return islice(self._supply.mixed(f"options {self._place}", order, self._styles), _ROW)
