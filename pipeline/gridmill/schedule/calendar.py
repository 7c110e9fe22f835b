"""The calendar as a bundle holds it, and the puzzle that a player sees at an instant.

A day is found by its date on the player's wall calendar. Counting 24-hour spans from a start would
slip whenever the clocks change.
"""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Literal, NamedTuple, Self

import msgspec

from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import Difficulty, Grading
from gridmill.nonogram.titles import Titles
from gridmill.schedule.settings import ScheduleSettings
from gridmill.support.dates import time_zone
from gridmill.support.errors import CheckError, InputError


class Daily(Puzzle, frozen=True, kw_only=True):
    date: datetime.date

    @classmethod
    def on(cls, date: datetime.date, puzzle: Puzzle) -> Self:
        return cls(**msgspec.structs.asdict(puzzle), date=date)


class PackTitles(msgspec.Struct, frozen=True, omit_defaults=True):
    """What players see a pack called: `titles` by language, and `title` in all others."""

    format: Literal[1]
    title: str = ""
    titles: Titles = msgspec.field(default_factory=dict)


def pack_titles(schedule: ScheduleSettings) -> dict[str, PackTitles]:
    """By name, for the packs that have a title."""
    return {
        name: PackTitles(1, pack.title or "", pack.titles or {})
        for name, pack in schedule.packs.items()
        if pack.title or pack.titles
    }


Waivable = Literal["size", "grade", "effort", "rising", "twin"]
"""The rules that a departure can waive.

`grade` is the weekday's difficulty; `effort` is what the plan's grading makes of the clues.
"""


class Departure(msgspec.Struct, frozen=True):
    """Lets one puzzle, in one place and with one grade, break the rules that it names."""

    date: datetime.date | None
    id: str
    difficulty: Difficulty
    effort: int
    grader_version: int
    reason: Literal["exception", "earlier settings"]
    rules: tuple[Waivable, ...]


class Plan(msgspec.Struct, frozen=True):
    """What the puzzle files promise, so that they can be checked without the project."""

    format: Literal[1]
    schedule: ScheduleSettings
    grader_version: Annotated[int, msgspec.Meta(ge=1)]
    grading: Grading
    departures: tuple[Departure, ...] = ()
    teaches: Annotated[int, msgspec.Meta(ge=0)] | None = None
    """If given, practice brings in the techniques in order, and so many puzzles need each."""
    predictable_until: datetime.date | msgspec.UnsetType | None = msgspec.UNSET
    """The last day that was drawn without a secret, if any was. A bundle without this field was
    made without one."""
    banned: tuple[str, ...] = ()
    """The ids of the puzzles that were vetoed, or taken off a day that had begun."""


class Shipped(NamedTuple):
    """All the puzzles of a bundle."""

    series: Mapping[str, Sequence[Daily]]
    """The main series has the empty name."""
    practice: Sequence[Puzzle]
    packs: Mapping[str, Sequence[Puzzle]]


class NoPuzzleError(CheckError):
    """The calendar does not reach the day. It never wraps around."""


class Calendar:
    def __init__(self, dailies: Iterable[Daily]) -> None:
        self._days = {daily.date: daily for daily in dailies}

    def on(self, date: datetime.date) -> Daily:
        if isinstance(date, datetime.datetime):
            raise InputError(f"expected a date, found the instant {date}; use at(instant, zone)")
        if date not in self._days:
            if self._days and min(self._days) < date < max(self._days):
                raise NoPuzzleError(f"no puzzle for {date}: the series has none on that day")
            span = f"runs from {min(self._days)} to {max(self._days)}" if self._days else "is empty"
            raise NoPuzzleError(f"no puzzle for {date}: the calendar {span}")
        return self._days[date]

    def at(self, instant: datetime.datetime, zone: str | datetime.tzinfo) -> Daily:
        """The puzzle that a player in `zone`, such as `Europe/Amsterdam`, sees at an instant."""
        if instant.utcoffset() is None:
            raise InputError(f"{instant} is no instant: it has no time zone")
        try:
            local = instant.astimezone(time_zone(zone) if isinstance(zone, str) else zone)
        except OverflowError:
            raise NoPuzzleError(f"no puzzle for {instant}") from None
        return self.on(local.date())
