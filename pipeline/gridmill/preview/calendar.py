"""Groups the lock's puzzles into weeks, months and practice sets, with English titles."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gridmill.nonogram.settings import DIFFICULTIES, Difficulty
from gridmill.schedule.lock import Lock, Locked, in_playing_order
from gridmill.schedule.settings import weekday_of

MONTH_NAMES = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
_VETO = "gridmill schedule veto {}"


@dataclass(frozen=True)
class Day:
    date: datetime.date
    locked: Locked

    @property
    def weekday(self) -> str:
        return weekday_of(self.date).capitalize()

    @property
    def day_and_month(self) -> str:
        return f"{self.date.day} {MONTH_NAMES[self.date.month - 1]}"

    @property
    def title(self) -> str:
        return f"{self.weekday} {self.day_and_month} {self.date.year}"

    @property
    def veto_command(self) -> str:
        return _VETO.format(self.date)


@dataclass(frozen=True)
class Week:
    monday: datetime.date
    days: Sequence[Day]
    """Fewer than seven at either end of the calendar, or of a month."""

    @property
    def file(self) -> str:
        return f"week-{self.monday}.html"

    @property
    def title(self) -> str:
        first, last = self.days[0], self.days[-1]
        end = f"{last.day_and_month} {last.date.year}"
        if first is last:
            return end
        year = f" {first.date.year}" if first.date.year != last.date.year else ""
        return f"{first.day_and_month}{year} – {end}"


@dataclass(frozen=True)
class Month:
    key: str
    """As in `2027-01`."""
    days: Sequence[Day]

    @property
    def title(self) -> str:
        first = self.days[0].date
        return f"{MONTH_NAMES[first.month - 1]} {first.year}"

    @property
    def weeks(self) -> list[Week]:
        return weeks_of(self.days)


@dataclass(frozen=True)
class Exercise:
    locked: Locked

    @property
    def title(self) -> str:
        return f"Practice: {self.locked.place}"

    @property
    def veto_command(self) -> str:
        return _VETO.format(self.locked.puzzle.id)


def days_of(lock: Lock) -> list[Day]:
    return [Day(date, locked) for date, locked in lock.days.items()]


def weeks_of(days: Sequence[Day]) -> list[Week]:
    by_monday: dict[datetime.date, list[Day]] = {}
    for day in days:
        by_monday.setdefault(day.date - datetime.timedelta(day.date.weekday()), []).append(day)
    return [Week(monday, members) for monday, members in by_monday.items()]


def months_of(days: Sequence[Day]) -> list[Month]:
    by_key: dict[str, list[Day]] = {}
    for day in days:
        by_key.setdefault(day.date.isoformat()[:7], []).append(day)
    return [Month(key, members) for key, members in by_key.items()]


def practice_sets(lock: Lock) -> Mapping[Difficulty, list[Exercise]]:
    sets: dict[Difficulty, list[Exercise]] = {level: [] for level in DIFFICULTIES}
    for locked in in_playing_order(lock.practice):
        sets[locked.puzzle.difficulty].append(Exercise(locked))
    return {level: members for level, members in sets.items() if members}
