"""The puzzle that a player sees at an instant.

A day is found by its date on the player's wall calendar. Counting 24-hour spans from a start would
slip whenever the clocks change.
"""

import datetime
from collections.abc import Iterable

from gridmill.dates import time_zone
from gridmill.errors import CheckError, InputError
from gridmill.schedule.records import Daily


class NoPuzzleError(CheckError):
    """The calendar does not reach the day. It never wraps around."""


class Calendar:
    def __init__(self, dailies: Iterable[Daily]) -> None:
        self._days = {daily.date: daily for daily in dailies}

    def on(self, date: datetime.date) -> Daily:
        if isinstance(date, datetime.datetime):
            raise InputError(f"expected a date, found the instant {date}; use at(instant, zone)")
        if date not in self._days:
            span = f"runs from {min(self._days)} to {max(self._days)}" if self._days else "is empty"
            raise NoPuzzleError(f"no puzzle for {date}: the calendar {span}")
        return self._days[date]

    def at(self, instant: datetime.datetime, zone: str | datetime.tzinfo) -> Daily:
        """`zone` is the player's, such as `Europe/Amsterdam`."""
        if instant.utcoffset() is None:
            raise InputError(f"{instant} is no instant: it has no time zone")
        try:
            local = instant.astimezone(time_zone(zone) if isinstance(zone, str) else zone)
        except OverflowError:
            raise NoPuzzleError(f"no puzzle for {instant}") from None
        return self.on(local.date())
