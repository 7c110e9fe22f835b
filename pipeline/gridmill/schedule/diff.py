"""The days and practice puzzles that differ between two calendars."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Self

import msgspec

from gridmill.nonogram.puzzle import Puzzle
from gridmill.schedule.calendar import Daily
from gridmill.schedule.lock import Lock, Locked


class CalendarChanges(msgspec.Struct, frozen=True):
    added: list[datetime.date]
    removed: list[datetime.date]
    changed: list[datetime.date]
    practice_added: list[str]
    practice_removed: list[str]

    @classmethod
    def between(
        cls,
        old: Sequence[Daily],
        new: Sequence[Daily],
        old_practice: Sequence[Puzzle],
        new_practice: Sequence[Puzzle],
    ) -> Self:
        """Compares two calendars. Days differ by what a player sees, not by ids or grades."""
        before, after = ({d.date: (d.clues, d.solution) for d in days} for days in (old, new))
        old_ids, new_ids = ({p.id for p in puzzles} for puzzles in (old_practice, new_practice))
        return cls(
            added=sorted(after.keys() - before.keys()),
            removed=sorted(before.keys() - after.keys()),
            changed=sorted(
                day for day in before.keys() & after.keys() if before[day] != after[day]
            ),
            practice_added=sorted(new_ids - old_ids),
            practice_removed=sorted(old_ids - new_ids),
        )


def spans(dates: Iterable[datetime.date]) -> str:
    """Sorted dates in short, as in `2027-01-01 to 2027-01-09, 2027-02-14`."""
    runs: list[list[datetime.date]] = []
    for date in dates:
        if runs and (date - runs[-1][-1]).days == 1:
            runs[-1][1:] = [date]
        else:
            runs.append([date])
    return ", ".join(" to ".join(map(str, run)) for run in runs)


@dataclass(frozen=True)
class Change:
    """One place of a lock, before and after an edit."""

    date: datetime.date | None
    """None for a practice puzzle."""
    before: Locked | None
    after: Locked | None


def changes_between(old: Lock, new: Lock) -> list[Change]:
    days = [
        Change(date, old.days.get(date), new.days.get(date))
        for date in sorted({*old.days, *new.days})
        if old.days.get(date) != new.days.get(date)
    ]
    before, after = set(old.practice), set(new.practice)
    gone = [locked for locked in old.practice if locked not in after]
    come = [locked for locked in new.practice if locked not in before]
    return days + [Change(None, *pair) for pair in zip_longest(gone, come)]


def unbuilt_edits(lock: Lock, shipped: Iterable[Daily]) -> list[datetime.date]:
    """The days on which the lock has another puzzle than a bundle."""
    days = lock.days
    return [day.date for day in shipped if day.date in days and days[day.date].puzzle.id != day.id]
