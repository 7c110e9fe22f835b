"""Declares the settings of `configs/schedule.yaml`."""

import datetime
import re
from itertools import pairwise
from typing import Annotated, Literal, Self, get_args

from msgspec import Meta, field, structs

from gridmill.nonogram.grid import Size
from gridmill.nonogram.settings import DIFFICULTIES, Difficulty
from gridmill.support.errors import InputError
from gridmill.support.settings import Settings

Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)

NAME = re.compile(r"[a-z][a-z0-9_-]{0,39}")
"""Of a series or a pack. It becomes a file's name."""
_TAKEN_NAMES = ("daily", "practice", *DIFFICULTIES)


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


class Series(Settings, frozen=True):
    """A further series of dailies. It ends with the main series."""

    week: Annotated[dict[Weekday, Slot], Meta(min_length=1)]
    rising: tuple[Weekday, ...] = ()
    start: datetime.date | None = None

    def __post_init__(self) -> None:
        _check_rising(self.rising, self.week)


class Pack(Settings, frozen=True):
    """A named set of puzzles: `count` places that draws fill, and any pins after them."""

    count: Annotated[int, Meta(ge=0, le=100_000)] = 0
    sizes: Annotated[tuple[str, ...], Meta(min_length=1)] = ("10x10",)
    difficulty: Difficulty = "medium"

    def __post_init__(self) -> None:
        for size in self.sizes:
            Size.parse(size)


class Timetable(Settings, frozen=True):
    """The days of one series, and what each weekday asks for."""

    start: datetime.date
    days: Annotated[int, Meta(ge=1, le=100_000)]
    week: dict[Weekday, Slot]
    rising: tuple[Weekday, ...]

    def dates(self) -> list[datetime.date]:
        span = (self.start + datetime.timedelta(days) for days in range(self.days))
        return [date for date in span if weekday_of(date) in self.week]

    def rising_with(self, date: datetime.date) -> list[datetime.date]:
        """The rising days of this date's week, if it is one of them."""
        if weekday_of(date) not in self.rising:
            return []
        days = (date.toordinal() - date.weekday() + WEEKDAYS.index(day) for day in self.rising)
        last = datetime.date.max.toordinal()
        return [datetime.date.fromordinal(day) for day in days if day <= last]


class ScheduleSettings(Timetable, frozen=True):
    """The main series' timetable, and all else that the calendar holds."""

    practice: dict[Difficulty, PracticeSet]
    practice_choices: Annotated[int, Meta(ge=1, le=1000)] = 1
    twins: Twins = Twins(percent=0, days=0)
    practice_techniques: Annotated[int, Meta(ge=0, le=100_000)] = 0
    series: dict[str, Series] = field(default_factory=dict)
    packs: dict[str, Pack] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.days - 1 > (datetime.date.max - self.start).days:
            raise ValueError(f"{self.days} days from {self.start} run past the year 9999")
        if missing := [day for day in WEEKDAYS if day not in self.week]:
            raise ValueError(f"week lacks {', '.join(missing)}")
        _check_rising(self.rising, self.week)
        for name in (*self.series, *self.packs):
            if not NAME.fullmatch(name) or name in _TAKEN_NAMES:
                raise ValueError(
                    f"'{name}' cannot name a series or a pack: use up to 40 small letters, digits, "
                    f"- and _, start with a letter, and avoid {', '.join(_TAKEN_NAMES)}"
                )

    def for_series(self, name: str) -> Timetable:
        """The timetable of a series. The main series has the empty name."""
        if not name:
            return self
        if name not in self.series:
            known = f"it has {', '.join(sorted(self.series))}" if self.series else "it has none"
            raise InputError(f"schedule.series has no '{name}'; {known}")
        series = self.series[name]
        start = series.start or self.start
        return Timetable(start, self.days - (start - self.start).days, series.week, series.rising)

    def slot_on(self, date: datetime.date, series: str = "") -> Slot | None:
        """What a series asks for on this weekday; None if it has no puzzle then, or is unknown."""
        if series and series not in self.series:
            return None
        return self.for_series(series).week.get(weekday_of(date))

    def in_order(self) -> Self:
        """The same settings, with no trace of the order in which the file listed its keys."""
        return structs.replace(
            self,
            week=_week_in_order(self.week),
            practice={name: self.practice[name] for name in DIFFICULTIES if name in self.practice},
            series={
                name: structs.replace(series, week=_week_in_order(series.week))
                for name, series in sorted(self.series.items())
            },
            packs=dict(sorted(self.packs.items())),
        )


def _week_in_order(week: dict[Weekday, Slot]) -> dict[Weekday, Slot]:
    return {day: week[day] for day in WEEKDAYS if day in week}


def _check_rising(rising: tuple[Weekday, ...], week: dict[Weekday, Slot]) -> None:
    if absent := [day for day in rising if day not in week]:
        raise ValueError(f"rising names {absent[0]}, which week lacks")
    for day, later in pairwise(rising):
        if WEEKDAYS.index(day) >= WEEKDAYS.index(later):
            raise ValueError("rising must name each day once, in order from monday to sunday")
        level, later_level = week[day].difficulty, week[later].difficulty
        if DIFFICULTIES.index(level) > DIFFICULTIES.index(later_level):
            raise ValueError(f"rising: {day} is {level}, but {later} is only {later_level}")


def weekday_of(date: datetime.date) -> Weekday:
    return WEEKDAYS[date.weekday()]
