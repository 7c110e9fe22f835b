"""Counts the days until the calendar runs out."""

import datetime
from collections.abc import Set
from dataclasses import dataclass

from gridmill.support.dates import days_left


@dataclass(frozen=True)
class Runway:
    days_left: int
    """The unbroken run of days with a puzzle, after today or from the launch."""
    last_day: datetime.date | None
    """Where that run ends or, if it is empty, where the calendar does. None without a calendar."""
    is_enough: bool


def runway(days: Set[datetime.date], today: datetime.date, min_days: int) -> Runway:
    """How far the `days` that have a puzzle reach, and whether that is `min_days` or more."""
    # Before the launch, the days of waiting are not days without a puzzle.
    launch = min(days, default=today)
    since = launch - datetime.timedelta(1) if launch > today else today
    left = days_left(days, since)
    last = since + datetime.timedelta(left) if left else max(days, default=None)
    return Runway(left, last, is_enough=left >= min_days and last is not None and last >= today)
