import datetime
import getpass
from collections.abc import Iterable
from contextlib import suppress

import click

from gridmill.cli.commands.schedule._editing import Request, edit_options
from gridmill.nonogram.settings import DIFFICULTIES
from gridmill.schedule.lock import Lock
from gridmill.support.dates import parse_range
from gridmill.support.errors import InputError


@click.command("approve", epilog='Example: gridmill schedule approve 2027-02 --by "Puzzle desk"')
@click.argument("spans", metavar="DATE...", nargs=-1, required=True)
@click.option("--by", metavar="NAME", help="Who reviewed them.  [default: your login name]")
@click.option("--withdraw", is_flag=True, help="Mark them as not reviewed instead.")
@edit_options
def command(request: Request, spans: tuple[str, ...], by: str | None, withdraw: bool) -> None:
    """Mark days as reviewed. An approval ends when the day's puzzle changes.

    An earlier approval stays, and yours joins it.

    Each DATE is a day, a month, a year or a range, such as 2027-01-04..2027-01-10.
    """
    ranges = [_parse(span, request.editor.schedule.packs) for span in spans]
    name = None if withdraw else click.format_filename(_login_name() if by is None else by)

    def approve(lock: Lock) -> Lock:
        days = lock.days_of(request.editor.series)
        dates: list[datetime.date] = []
        for first, last in ranges:
            within = [day for day in days if first <= day <= last]
            if not within and first != last:
                raise InputError(f"the calendar has no days from {first} to {last}")
            dates += within or [first]
        return request.editor.approve(lock, dates, name)

    request.apply(approve)


def _parse(span: str, packs: Iterable[str]) -> tuple[datetime.date, datetime.date]:
    try:
        return parse_range(span)
    except InputError:
        if {span, span.rpartition("-")[0]} & {"practice", *DIFFICULTIES, *packs}:
            raise InputError(f"{span} is not a day; packs and practice need no approval") from None
        raise


def _login_name() -> str:
    with suppress(KeyError, OSError):
        return getpass.getuser()
    raise InputError("your login name is unknown; give a name with --by")
