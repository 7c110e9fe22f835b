"""The lock's days as flat rows, for people and spreadsheets."""

import datetime

import msgspec

from gridmill.schedule.lock import Lock
from gridmill.schedule.settings import weekday_of


class Day(msgspec.Struct, frozen=True):
    date: datetime.date
    weekday: str
    id: str
    width: int
    height: int
    difficulty: str
    effort: int
    begun: bool
    pinned: bool
    exception: bool
    note: str


def list_days(
    lock: Lock, first: datetime.date, last: datetime.date, today: datetime.date
) -> list[Day]:
    return [
        Day(
            date,
            weekday_of(date),
            locked.puzzle.id,
            *locked.puzzle.size,
            locked.puzzle.difficulty,
            locked.puzzle.effort,
            begun=date <= today,
            pinned=locked.pinned,
            exception=locked.exception,
            note=locked.note,
        )
        for date, locked in sorted(lock.days.items())
        if first <= date <= last
    ]
