"""Records which puzzles of a bundle may break its plan, so that `verify` allows those alone."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import get_args

from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import Grading
from gridmill.schedule.audit import (
    Breach,
    calendar_breaches,
    grading_breaches,
    repeats,
    slot_breaches,
)
from gridmill.schedule.calendar import Daily, Departure, Waivable
from gridmill.schedule.lock import Lock, Place, Terms, twin_rule_in
from gridmill.schedule.settings import ScheduleSettings


def departures(shipped: Lock, schedule: ScheduleSettings, grading: Grading) -> list[Departure]:
    """Lists the rules broken by exceptions, and by puzzles that were locked under other settings.

    A puzzle drawn under these very settings is never excused: there a breach is a fault.
    """
    excuses = _Excuses(shipped, schedule, grading)
    excused = {place: entry for place, entry in excuses.entries.items() if excuses.has_one(place)}
    if not excused:
        return []
    broken: defaultdict[Place, set[str]] = defaultdict(set)
    for place, entry in excused.items():
        broken[place].update(b.rule for b in slot_breaches(place, entry.puzzle, schedule))
        if excuses.is_from_other_settings(place):
            broken[place].update(b.rule for b in grading_breaches(entry.puzzle, grading))
    for day, breach in calendar_breaches(shipped.dailies(), schedule):
        for place in excuses.for_pair(day, breach):
            broken[place].add(breach.rule)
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


def clashes(
    lock: Lock, schedule: ScheduleSettings, grading: Grading
) -> Iterator[tuple[Place, Breach]]:
    """What a merge of two sound locks can break: repeats, bans, near-twins and a week's rise."""
    yield from repeats(lock)
    excuses = _Excuses(lock, schedule, grading)
    for day, breach in calendar_breaches(lock.dailies(), schedule):
        if not excuses.for_pair(day, breach):
            yield day, breach


class _Excuses:
    """Says which puzzles of a lock may break a rule."""

    def __init__(self, lock: Lock, schedule: ScheduleSettings, grading: Grading) -> None:
        self.entries, self._twins = lock.by_place(), schedule.twins
        self._terms, self._series = Terms(schedule, grading), {"", *schedule.series}

    def is_from_other_settings(self, place: Place) -> bool:
        is_known = place.series in self._series
        return not is_known or self.entries[place].terms != self._terms.at(place)

    def has_one(self, place: Place) -> bool:
        return self.entries[place].exception or self.is_from_other_settings(place)

    def for_pair(self, day: Place, breach: Breach) -> list[Place]:
        """Those of a breach's two days that excuse it."""
        pair = [day, breach.other or day]
        rules = {place: twin_rule_in(self.entries[place].terms) for place in pair}
        if breach.rule != "twin" or not any(rules.values()):
            return [place for place in pair if self.has_one(place)]
        return [
            place
            for place, rule in rules.items()
            if self.entries[place].exception or rule not in (None, self._twins)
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
