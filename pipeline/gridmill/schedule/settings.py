"""Declares the settings of `configs/schedule.yaml`."""

import datetime
from itertools import pairwise
from typing import Annotated, Literal, Self, get_args

from msgspec import Meta, structs

from gridmill.nonogram.grid import Size
from gridmill.nonogram.settings import DIFFICULTIES, Difficulty
from gridmill.support.settings import Settings

Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)


class Slot(Settings, frozen=True):
    size: str
    difficulty: Difficulty

    def __post_init__(self) -> None:
        Size.parse(self.size)


class PracticeSet(Settings, frozen=True):
    count: Annotated[int, Meta(ge=0, le=100_000)]
    sizes: Annotated[tuple[str, ...], Meta(min_length=1)]

    def __post_init__(self) -> None:
        for size in self.sizes:
            Size.parse(size)


class Twins(Settings, frozen=True):
    percent: Annotated[int, Meta(ge=0, le=50)]
    days: Annotated[int, Meta(ge=0, le=100_000)]


class ScheduleSettings(Settings, frozen=True):
    start: datetime.date
    days: Annotated[int, Meta(ge=1, le=100_000)]
    week: dict[Weekday, Slot]
    rising: tuple[Weekday, ...]
    practice: dict[Difficulty, PracticeSet]
    practice_choices: Annotated[int, Meta(ge=1, le=1000)] = 1
    twins: Twins = Twins(percent=0, days=0)
    practice_techniques: Annotated[int, Meta(ge=0, le=100_000)] = 0

    def __post_init__(self) -> None:
        if self.days - 1 > (datetime.date.max - self.start).days:
            raise ValueError(f"{self.days} days from {self.start} run past the year 9999")
        if missing := [day for day in WEEKDAYS if day not in self.week]:
            raise ValueError(f"week lacks {', '.join(missing)}")
        for day, later in pairwise(self.rising):
            if WEEKDAYS.index(day) >= WEEKDAYS.index(later):
                raise ValueError("rising must name each day once, in order from monday to sunday")
            level, later_level = self.week[day].difficulty, self.week[later].difficulty
            if DIFFICULTIES.index(level) > DIFFICULTIES.index(later_level):
                raise ValueError(f"rising: {day} is {level}, but {later} is only {later_level}")

    def dates(self) -> list[datetime.date]:
        return [self.start + datetime.timedelta(days) for days in range(self.days)]

    def rising_with(self, date: datetime.date) -> list[datetime.date]:
        """The rising days of this date's week, if it is one of them."""
        if weekday_of(date) not in self.rising:
            return []
        days = (date.toordinal() - date.weekday() + WEEKDAYS.index(day) for day in self.rising)
        last = datetime.date.max.toordinal()
        return [datetime.date.fromordinal(day) for day in days if day <= last]

    def in_order(self) -> Self:
        """The same settings, with no trace of the order in which the file listed its keys."""
        week = {day: self.week[day] for day in WEEKDAYS}
        practice = {level: self.practice[level] for level in DIFFICULTIES if level in self.practice}
        return structs.replace(self, week=week, practice=practice)


def weekday_of(date: datetime.date) -> Weekday:
    return WEEKDAYS[date.weekday()]
