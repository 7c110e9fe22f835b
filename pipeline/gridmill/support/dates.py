"""Dates and time zones as people type them, and where today stands among dates."""

import calendar
import datetime
import re
import zoneinfo
from collections.abc import Container

from gridmill.support.errors import InputError

EARLIEST_ZONE = datetime.timezone(datetime.timedelta(hours=14))
"""Where each day begins first: the Line Islands."""

# Not `calendar.month_name`, which follows the locale.
_MONTHS = (
    "january januari",
    "february februari",
    "march maart mrt",
    "april",
    "may mei",
    "june juni",
    "july juli",
    "august augustus",
    "september",
    "october oktober",
    "november",
    "december",
)
_WEEKDAYS = (
    "monday maandag",
    "tuesday dinsdag",
    "wednesday woensdag",
    "thursday donderdag",
    "friday vrijdag",
    "saturday zaterdag",
    "sunday zondag",
)


def last_begun_day(now: datetime.datetime) -> datetime.date:
    """The latest day that has begun anywhere on Earth."""
    return now.astimezone(EARLIEST_ZONE).date()


def time_zone(name: str) -> datetime.tzinfo:
    try:
        return zoneinfo.ZoneInfo(name)
    except (zoneinfo.ZoneInfoNotFoundError, ValueError, OSError):
        raise InputError(f"no time zone '{name}'; expected one like America/New_York") from None


def days_left(dates: Container[datetime.date], today: datetime.date) -> int:
    """The unbroken run of days with a puzzle after `today`."""
    day = today
    while day < datetime.date.max and day + datetime.timedelta(1) in dates:
        day += datetime.timedelta(1)
    return (day - today).days


def parse_date(text: str) -> datetime.date:
    """ISO, or any spelling with a four-digit year that can mean only one day."""
    tokens = _tokens(text)
    weekday = _named(tokens[0], _WEEKDAYS) if tokens else None
    dates = _readings(tokens[1:] if weekday else tokens)
    if not dates:
        raise InputError(f"'{text}' is not a date with a four-digit year; write it as YYYY-MM-DD")
    if len(dates) > 1:
        raise InputError(
            f"'{text}' could be {' or '.join(map(str, dates))}; write it as YYYY-MM-DD"
        )
    if weekday and dates[0].isoweekday() != weekday:
        name = _WEEKDAYS[dates[0].weekday()].split()[0].title()
        raise InputError(f"'{text}' contradicts itself: {dates[0]} is a {name}")
    return dates[0]


def parse_span(text: str) -> tuple[datetime.date, datetime.date]:
    """The first and the last day of a date, a month (`2027-02`, `Feb 2027`) or a year."""
    match sorted(_tokens(text), key=_is_year):
        case [year] if _is_year(year):
            return datetime.date(int(year), 1, 1), datetime.date(int(year), 12, 31)
        case [month, year] if _is_year(year):
            if first := _date(year, month, "1"):
                return first, first.replace(day=calendar.monthrange(first.year, first.month)[1])
    day = parse_date(text)
    return day, day


def parse_range(text: str) -> tuple[datetime.date, datetime.date]:
    """As `parse_span`, or from one span's first day to another's last: `2027-01..2027-03-15`."""
    start, _, end = text.partition("..")
    return parse_span(start)[0], parse_span(end or start)[1]


def _tokens(text: str) -> list[str]:
    text = re.sub(r"^\s*(\d{4})(\d\d)(\d\d)\s*$", r"\1-\2-\3", text.lower())
    text = re.sub(r"(?<=\d)(st|nd|rd|th)\b|\bof\b", " ", text)
    return re.findall(r"[0-9]+|[^\W\d_]+", text)


def _readings(tokens: list[str]) -> list[datetime.date]:
    match tokens:
        case [year, month, day] if _is_year(year):
            found = {_date(year, month, day)}
        case [first, second, year] if _is_year(year):
            found = {_date(year, first, second), _date(year, second, first)}
        case _:
            found = set()
    return sorted(filter(None, found))


def _is_year(token: str) -> bool:
    return re.fullmatch(r"[1-9][0-9]{3}", token) is not None


def _date(year: str, month: str, day: str) -> datetime.date | None:
    try:
        return datetime.date(int(year), _named(month, _MONTHS) or int(month), int(day))
    except (ValueError, OverflowError):
        return None


def _named(token: str, names: tuple[str, ...]) -> int | None:
    """The number, from 1, of the name that `token` spells or shortens to three letters or more."""
    for number, spellings in enumerate(names, 1):
        if len(token) >= 3 and any(name.startswith(token) for name in spellings.split()):
            return number
    return None
