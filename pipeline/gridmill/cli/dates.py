"""Dates on the command line. This is the only place that reads the clock."""

import datetime

import click

from gridmill.support.dates import last_begun_day, parse_date
from gridmill.support.errors import InputError


class _Date(click.ParamType[datetime.date]):
    name = "date"

    def convert(
        self, value: object, param: click.Parameter | None, ctx: click.Context | None
    ) -> datetime.date:
        try:
            return value if isinstance(value, datetime.date) else parse_date(str(value))
        except InputError as error:
            self.fail(error.cause, param, ctx)


def now() -> datetime.datetime:
    return datetime.datetime.now(datetime.UTC)


DATE = _Date()

today_option = click.option(
    "--today",
    type=DATE,
    default=lambda: last_begun_day(now()),
    help="The last day that has begun.  [default: the date at UTC+14]",
)
