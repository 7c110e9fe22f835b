from datetime import UTC, date, datetime

import pytest

from gridmill.support.dates import last_begun_day, parse_date, parse_span
from gridmill.support.errors import InputError


@pytest.mark.parametrize(
    "text",
    [
        *("2027-02-14", " 2027-2-14 ", "2027/02/14", "2027.02.14", "20270214", "2027–02–14"),
        *("14/02/2027", "2/14/2027", "14-2-2027", "14 Feb 2027", "14feb2027", "2027 Feb 14"),
        *("February 14th, 2027", "Sunday 14th of February 2027", "zondag 14 februari 2027"),
    ],
)
def test_a_spelling_with_one_meaning_works(text):
    assert parse_date(text) == date(2027, 2, 14)


def test_equal_day_and_month_have_one_meaning():
    assert parse_date("04/04/2027") == date(2027, 4, 4)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("03/04/2027", "could be 2027-03-04 or 2027-04-03"),
        ("Monday 14 Feb 2027", "2027-02-14 is a Sunday"),
        *((text, "not a date") for text in ("", "2027-02-29", "2027-14-02", "14/02/27", "14 Feb")),
    ],
)
def test_other_spellings_get_a_message(text, message):
    with pytest.raises(InputError, match=message):
        parse_date(text)


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("2028-02", date(2028, 2, 1), date(2028, 2, 29)),
        ("Feb 2027", date(2027, 2, 1), date(2027, 2, 28)),
        ("2027", date(2027, 1, 1), date(2027, 12, 31)),
        ("2027-02-14", date(2027, 2, 14), date(2027, 2, 14)),
    ],
)
def test_a_span_is_a_day_a_month_or_a_year(text, first, last):
    assert parse_span(text) == (first, last)


def test_a_day_begins_at_ten_utc_the_day_before():
    assert last_begun_day(datetime(2027, 1, 1, 9, 59, tzinfo=UTC)) == date(2027, 1, 1)
    assert last_begun_day(datetime(2027, 1, 1, 10, 0, tzinfo=UTC)) == date(2027, 1, 2)
