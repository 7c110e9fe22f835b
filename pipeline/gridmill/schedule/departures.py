"""Records which puzzles of a bundle may break its plan, so that `verify` allows those alone."""

import datetime
from collections import defaultdict
from collections.abc import Iterable
from typing import get_args

from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import Grading
from gridmill.schedule.audit import Breach, calendar_breaches, grading_breaches, slot_breaches
from gridmill.schedule.calendar import Daily, Departure, Waivable
from gridmill.schedule.lock import Lock, Place, terms_of
from gridmill.schedule.settings import ScheduleSettings


def departures(shipped: Lock, schedule: ScheduleSettings, grading: Grading) -> list[Departure]:
    """Lists the rules broken by exceptions, and by puzzles that were locked under other settings.

    A puzzle drawn under these very settings is never excused: there a breach is a fault.
    """
    terms = terms_of(schedule, grading)
    excused = {
        place: entry
        for place, entry in shipped.by_place().items()
        if entry.exception or entry.terms != terms
    }
    if not excused:
        return []
    broken: defaultdict[Place, set[str]] = defaultdict(set)
    for place, entry in excused.items():
        broken[place].update(b.rule for b in slot_breaches(place.date, entry.puzzle, schedule))
        if entry.terms != terms:
            broken[place].update(b.rule for b in grading_breaches(entry.puzzle, grading))
    days = {date: entry.puzzle for date, entry in shipped.days.items()}
    for date, breach in calendar_breaches(days, schedule):
        for day in (date, breach.other or date):
            broken[Place.on(day)].add(breach.rule)
    return [
        Departure(
            place.date,
            entry.puzzle.id,
            entry.puzzle.difficulty,
            entry.puzzle.effort,
            entry.grader,
            "exception" if entry.exception else "earlier settings",
            tuple(rule for rule in get_args(Waivable) if rule in broken[place]),
        )
        for place, entry in excused.items()
        if broken[place]
    ]


class Waivers:
    """A plan's departures, by the puzzle that each is for."""

    def __init__(self, recorded: Iterable[Departure]) -> None:
        self._recorded = {_identity(item.date, item): item for item in recorded}

    def allow(self, date: datetime.date | None, puzzle: Puzzle, breach: Breach) -> bool:
        departure = self._recorded.get(_identity(date, puzzle))
        return departure is not None and breach.rule in departure.rules

    def unmatched(self, puzzles: Iterable[Puzzle]) -> list[Departure]:
        present = {_identity(p.date if isinstance(p, Daily) else None, p) for p in puzzles}
        return [item for identity, item in self._recorded.items() if identity not in present]


def _identity(date: datetime.date | None, graded: Puzzle | Departure) -> tuple[object, ...]:
    return date, graded.id, graded.difficulty, graded.effort
