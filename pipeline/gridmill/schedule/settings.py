"""Declares the settings of `configs/schedule.yaml`."""

import datetime
import re
from bisect import bisect_right
from itertools import pairwise
from typing import Annotated, Literal, NamedTuple, Self, get_args

from msgspec import UNSET, Meta, UnsetType, field, structs

from gridmill.nonogram.generate import ANY_EFFORT, parse_efforts
from gridmill.nonogram.grid import Size
from gridmill.nonogram.settings import DIFFICULTIES, Difficulty
from gridmill.nonogram.styles import STYLES
from gridmill.nonogram.titles import tidy_titles, title_in
from gridmill.support.errors import InputError
from gridmill.support.settings import Settings

Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)

NAME = re.compile(r"[a-z][a-z0-9_-]{0,39}")
"""Of a series or a pack. It becomes a file's name."""
_TAKEN_NAMES = ("daily", "practice", *DIFFICULTIES)
_DRAWN_SIZES = ("10x10",)
_TRACED_SIZES = ("10x10", "12x12", "15x15", "20x20")


class Wishes(Settings, frozen=True, kw_only=True):
    """What a weekday or a pack may ask of the puzzles that are drawn for it. Pins are free."""

    effort: str | UnsetType = UNSET
    styles: Annotated[tuple[str, ...], Meta(min_length=1)] | UnsetType = UNSET

    def __post_init__(self) -> None:
        if self.effort is not UNSET:
            parse_efforts(self.effort)
        for name in self.styles or ():
            if name not in STYLES:
                raise ValueError(f"styles: no style '{name}'; choose from {', '.join(STYLES)}")

    @property
    def efforts(self) -> range:
        return ANY_EFFORT if self.effort is UNSET else parse_efforts(self.effort)


class Slot(Wishes, frozen=True):
    size: str
    difficulty: Difficulty

    def __post_init__(self) -> None:
        super().__post_init__()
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


class EarlierWeek(Settings, frozen=True):
    """The week that a series had up to and including a day."""

    until: datetime.date
    week: Annotated[dict[Weekday, Slot], Meta(min_length=1)]
    rising: tuple[Weekday, ...] = ()

    def __post_init__(self) -> None:
        _check_rising(self.rising, self.week)


# Defaults stay out of the bundle, since 0.2 refuses a plan with keys that it does not know.
class Series(Settings, frozen=True, omit_defaults=True):
    """A further series of dailies. It stops with the main series, or before that at its `end`."""

    week: Annotated[dict[Weekday, Slot], Meta(min_length=1)]
    rising: tuple[Weekday, ...] = ()
    start: datetime.date | None = None
    end: datetime.date | None = None
    earlier_weeks: Annotated[tuple[EarlierWeek, ...], Meta(max_length=1000)] = ()
    title: str | UnsetType = UNSET
    titles: dict[str, str] | UnsetType = UNSET

    def __post_init__(self) -> None:
        _check_rising(self.rising, self.week)
        _tidy_titles(self)
        untils = [earlier.until for earlier in self.earlier_weeks]
        for until, later in pairwise(untils):
            if until >= later:
                raise ValueError(f"earlier_weeks go from old to new, but {later} follows {until}")
        for key, last in ("end", self.end), ("until", min(untils, default=None)):
            if last and self.start and last < self.start:
                raise ValueError(f"{key} is {last}, before the series' start on {self.start}")

    def title_in(self, language: str) -> str:
        return title_in(language, self.title or "", self.titles or {})

    def has_ended_before(self, date: datetime.date) -> bool:
        return self.end is not None and self.end < date

    def ever_uses(self, day: Weekday) -> bool:
        return day in self.week or any(day in earlier.week for earlier in self.earlier_weeks)


class Pack(Wishes, frozen=True):
    """A named set of puzzles: `count` places that draws fill, and any pins after them."""

    count: Annotated[int, Meta(ge=0, le=100_000)] = 0
    sizes: Annotated[tuple[str, ...], Meta(min_length=1)] | UnsetType = UNSET
    difficulty: Difficulty | UnsetType = UNSET
    """Without one, a curator's picture keeps the grade that it has."""
    title: str | UnsetType = UNSET
    titles: dict[str, str] | UnsetType = UNSET

    def __post_init__(self) -> None:
        super().__post_init__()
        for size in self.sizes or ():
            Size.parse(size)
        _tidy_titles(self)

    @property
    def drawn_sizes(self) -> tuple[str, ...]:
        return self.sizes or _DRAWN_SIZES

    @property
    def traced_sizes(self) -> tuple[str, ...]:
        """Those that a curator's image is tried at. Many icons need more cells than a draw."""
        return self.sizes or _TRACED_SIZES

    @property
    def drawn_difficulty(self) -> Difficulty:
        return self.difficulty or "medium"

    def title_in(self, language: str) -> str:
        return title_in(language, self.title or "", self.titles or {})

    def size_at(self, number: int) -> str:
        """The sizes take turns, from place 1."""
        return self.drawn_sizes[(number - 1) % len(self.drawn_sizes)]


class Timetable(NamedTuple):
    """What each weekday asks for, during the time in which a series keeps one week."""

    week: dict[Weekday, Slot]
    rising: tuple[Weekday, ...]
    after: datetime.date | None = None
    """The last day of the timetable before this one, if there is one."""
    until: datetime.date = datetime.date.max

    def rising_with(self, date: datetime.date) -> list[datetime.date]:
        """The rising days of this date's week, if it is one of them."""
        if weekday_of(date) not in self.rising:
            return []
        days = (date.toordinal() - date.weekday() + WEEKDAYS.index(day) for day in self.rising)
        after, until = self.after.toordinal() if self.after else 0, self.until.toordinal()
        return [datetime.date.fromordinal(day) for day in days if after < day <= until]


class ScheduleSettings(Settings, frozen=True):
    """The main series' days and week, and all else that the calendar holds."""

    start: datetime.date
    days: Annotated[int, Meta(ge=1, le=100_000)]
    week: dict[Weekday, Slot]
    rising: tuple[Weekday, ...]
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

    def for_series(self, name: str) -> Series:
        """The settings of a series. The main series has the empty name."""
        if not name:
            return Series(self.week, self.rising)
        if name not in self.series:
            known = f"it has {', '.join(sorted(self.series))}" if self.series else "it has none"
            raise InputError(f"schedule.series has no '{name}'; {known}")
        return self.series[name]

    def span(self, series: str = "") -> list[datetime.date]:
        """Every day from a series' start to its end, whether or not it has a puzzle."""
        settings = self.for_series(series)
        first, last = settings.start or self.start, self.start + datetime.timedelta(self.days - 1)
        ordinals = range(first.toordinal(), min(settings.end or last, last).toordinal() + 1)
        return [*map(datetime.date.fromordinal, ordinals)]

    def dates(self, series: str = "") -> list[datetime.date]:
        """The days on which a series has a puzzle."""
        dates, span = [], self.span(series)
        while span:
            timetable = self.timetable_on(span[0], series)
            end, weekdays = (
                bisect_right(span, timetable.until),
                {*map(WEEKDAYS.index, timetable.week)},
            )
            dates += [date for date in span[:end] if date.weekday() in weekdays]
            span = span[end:]
        return dates

    def timetable_on(self, date: datetime.date, series: str = "") -> Timetable:
        if not series:
            return Timetable(self.week, self.rising)
        settings, after = self.for_series(series), None
        end = settings.end or datetime.date.max
        for earlier in settings.earlier_weeks:
            if date <= earlier.until:
                return Timetable(earlier.week, earlier.rising, after, min(earlier.until, end))
            after = earlier.until
        return Timetable(settings.week, settings.rising, after, end)

    def slot_on(self, date: datetime.date, series: str = "") -> Slot | None:
        """What a series asks for on a day; None if it skips that weekday, has ended or is unknown.

        The calendar need not reach the day.
        """
        if not series:
            return self.week[weekday_of(date)]
        if series not in self.series or self.series[series].has_ended_before(date):
            return None
        return self.timetable_on(date, series).week.get(weekday_of(date))

    def in_order(self) -> Self:
        """The settings as a bundle records them: keys in order, and packs as they are drawn."""
        return structs.replace(
            self,
            week=_week_in_order(self.week),
            practice={name: self.practice[name] for name in DIFFICULTIES if name in self.practice},
            series={name: _series_in_order(self.series[name]) for name in sorted(self.series)},
            packs={
                name: structs.replace(
                    pack, sizes=pack.drawn_sizes, difficulty=pack.drawn_difficulty
                )
                for name, pack in sorted(self.packs.items())
            },
        )


def _tidy_titles(named: Series | Pack) -> None:
    if named.titles:
        structs.force_setattr(named, "titles", tidy_titles(named.titles.items()))


def _series_in_order(series: Series) -> Series:
    earlier = (structs.replace(old, week=_week_in_order(old.week)) for old in series.earlier_weeks)
    return structs.replace(series, week=_week_in_order(series.week), earlier_weeks=tuple(earlier))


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
    least = 0
    for day in rising:
        least = max(least, week[day].efforts.start)
        if least not in week[day].efforts:
            raise ValueError(
                f"rising: {day} needs an effort of at least {least} to top the days before it, "
                f"but has effort: {week[day].effort}"
            )
        least += 1


def weekday_of(date: datetime.date) -> Weekday:
    return WEEKDAYS[date.weekday()]
