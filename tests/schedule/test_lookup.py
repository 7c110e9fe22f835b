from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from gridmill.nonogram.puzzle import Puzzle
from gridmill.schedule.calendar import Calendar, Daily, NoPuzzleError
from gridmill.support.errors import InputError

PUZZLE = Puzzle.of(("#",), "easy", 1)
CALENDAR = Calendar(Daily.on(date(2022, 1, 1) + timedelta(days), PUZZLE) for days in range(1096))


def test_the_day_when_new_york_loses_an_hour_is_still_one_day():
    zone = ZoneInfo("America/New_York")
    first = CALENDAR.at(datetime(2022, 3, 13, 0, 0, tzinfo=zone), zone)
    second = CALENDAR.at(datetime(2022, 3, 14, 0, 30, tzinfo=zone), zone)
    assert (first.date, second.date) == (date(2022, 3, 13), date(2022, 3, 14))


@pytest.mark.parametrize(
    ("instant", "zone", "expected"),
    [
        ("2022-03-14T03:59Z", "America/New_York", "2022-03-13"),
        ("2022-03-14T04:00Z", "America/New_York", "2022-03-14"),
        ("2022-11-07T04:59Z", "America/New_York", "2022-11-06"),
        ("2022-09-11T04:00Z", "America/Santiago", "2022-09-11"),  # A day without a midnight.
        ("2024-02-28T23:00Z", "Europe/Amsterdam", "2024-02-29"),
        ("2023-02-28T23:00Z", "Europe/Amsterdam", "2023-03-01"),
        ("2023-06-01T10:30Z", "Pacific/Kiritimati", "2023-06-02"),
        ("2023-06-01T10:30Z", "Pacific/Pago_Pago", "2023-05-31"),
        ("2023-06-01T18:15Z", "Asia/Kathmandu", "2023-06-02"),
    ],
)
def test_the_day_is_the_players_own(instant, zone, expected):
    assert str(CALENDAR.at(datetime.fromisoformat(instant), zone).date) == expected


@pytest.mark.parametrize("instant", ["2025-01-01T00:00Z", "2021-12-31T23:59Z"])
def test_outside_the_calendar_is_an_error(instant):
    with pytest.raises(NoPuzzleError, match="runs from 2022-01-01 to 2024-12-31"):
        CALENDAR.at(datetime.fromisoformat(instant), "UTC")


def test_a_time_needs_a_zone_that_exists():
    with pytest.raises(InputError, match="no time zone"):
        CALENDAR.at(datetime(2022, 5, 1), "UTC")
    with pytest.raises(InputError, match="no time zone 'Mars'"):
        CALENDAR.at(datetime(2022, 5, 1, tzinfo=UTC), "Mars")


def test_only_the_documented_names_are_public():
    assert [name for name in dir(CALENDAR) if not name.startswith("_")] == ["at", "on"]
