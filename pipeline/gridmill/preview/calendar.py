"""Groups the lock's puzzles into series, weeks, months and practice sets, with English titles."""

import datetime
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gridmill.nonogram.settings import DIFFICULTIES
from gridmill.schedule.lock import Lock, Locked, in_playing_order
from gridmill.schedule.settings import weekday_of

MONTH_NAMES = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
FRONT_PAGE = "index.html"
_VETO = "gridmill schedule veto {}"


@dataclass(frozen=True)
class Day:
    date: datetime.date
    locked: Locked
    series: str = ""
    """Empty for the main series."""

    @property
    def weekday(self) -> str:
        return weekday_of(self.date).capitalize()

    @property
    def day_and_month(self) -> str:
        return f"{self.date.day} {MONTH_NAMES[self.date.month - 1]}"

    @property
    def title(self) -> str:
        date = f"{self.weekday} {self.day_and_month} {self.date.year}"
        return f"{date} ({self.series})" if self.series else date

    @property
    def veto_command(self) -> str:
        option = f" --series {shlex.quote(self.series)}" if self.series else ""
        return _VETO.format(self.date) + option


@dataclass(frozen=True)
class Week:
    monday: datetime.date
    days: Sequence[Day]
    """By date. A date comes once for each series that has it."""

    @property
    def file(self) -> str:
        return f"week-{self.monday}.html"

    @property
    def title(self) -> str:
        first, last = self.days[0], self.days[-1]
        end = f"{last.day_and_month} {last.date.year}"
        if first.date == last.date:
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
class Series:
    name: str
    """Empty for the main series."""
    days: Sequence[Day]

    @property
    def file(self) -> str:
        return f"series-{self.name}.html" if self.name else FRONT_PAGE

    @property
    def label(self) -> str:
        return self.name or "Main series"

    @property
    def approved(self) -> int:
        return sum(day.locked.approval is not None for day in self.days)


@dataclass(frozen=True)
class Exercise:
    locked: Locked
    kind: str = "Practice"

    @property
    def title(self) -> str:
        return f"{self.kind}: {self.locked.place}"

    @property
    def veto_command(self) -> str:
        return _VETO.format(self.locked.puzzle.id)


def days_of(lock: Lock, series: str = "") -> list[Day]:
    return [Day(date, locked, series) for date, locked in lock.days_of(series).items()]


def series_of(lock: Lock) -> list[Series]:
    """The main series, and then the others by name."""
    return [Series(name, days_of(lock, name)) for name in ("", *sorted(lock.series))]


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


def practice_sets(lock: Lock) -> Mapping[str, list[Exercise]]:
    """The practice levels and then the packs, by name."""
    sets: dict[str, list[Exercise]] = {level: [] for level in DIFFICULTIES}
    for locked in in_playing_order(lock.practice):
        sets[locked.puzzle.difficulty].append(Exercise(locked))
    for name in sorted(lock.packs):
        sets[name] = [Exercise(locked, "Pack") for locked in lock.packs[name]]
    return {name: members for name, members in sets.items() if members}
