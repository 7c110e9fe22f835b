"""Counts the days until the calendar runs out, and finds those that still need a review."""

import datetime
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass

from gridmill.nonogram.offensive import Offensive, find_offensive
from gridmill.schedule.lock import Lock, Locked, Place
from gridmill.schedule.settings import ScheduleSettings
from gridmill.support.dates import days_left


@dataclass(frozen=True)
class Runway:
    days_left: int
    """The unbroken run of days with a puzzle, after today or from the launch."""
    last_day: datetime.date | None
    """Where that run ends or, if it is empty, where the calendar does. None without a calendar."""
    is_enough: bool
    is_final: bool = False
    """Whether `last_day` is the end of the series, which then needs no more days."""


def runway(
    days: Set[datetime.date], today: datetime.date, min_days: int, end: datetime.date | None = None
) -> Runway:
    """How far the `days` that have a puzzle reach, and whether that is enough: `min_days` or
    more, or all the way to the series' `end`."""
    # Before the launch, the days of waiting are not days without a puzzle.
    launch = min(days, default=today)
    since = launch - datetime.timedelta(1) if launch > today else today
    left = days_left(days, since)
    if end is not None and left >= (end - since).days:
        return Runway(left, end, is_enough=True, is_final=True)
    last = since + datetime.timedelta(left) if left else max(days, default=None)
    return Runway(left, last, is_enough=left >= min_days and last is not None and last >= today)


def covered_days(
    days: Set[datetime.date], schedule: ScheduleSettings, series: str
) -> set[datetime.date]:
    """The days of a series' span that lack nothing: they have a puzzle, or need none."""
    span = schedule.span(series)
    return {day for day in span if day in days or not schedule.slot_on(day, series)}


def unapproved(
    days: Mapping[datetime.date, Locked], today: datetime.date, count: int
) -> list[datetime.date]:
    """Those of the next `count` days, after today or from the launch, that nobody has approved."""
    first = max(today.toordinal() + 1, min(days, default=today).toordinal())
    ahead = (day for day in days if first <= day.toordinal() < first + count)
    return [day for day in ahead if not days[day].approval]


def flagged(lock: Lock, today: datetime.date) -> Iterator[tuple[Place, Offensive]]:
    """The pictures yet to come that the screen flags, and that no curator has pinned or approved.

    Practice and packs count, since there is always a player who has not reached them.
    """
    for place, entry in lock.by_place().items():
        is_settled = place.has_begun(today) or entry.pinned or entry.approval
        if not is_settled and (figure := find_offensive(entry.puzzle.solution)):
            yield place, figure
