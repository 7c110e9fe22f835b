import datetime
import getpass
from contextlib import suppress

import click

from gridmill.cli.commands.schedule._editing import Request, edit_options
from gridmill.schedule.lock import Lock
from gridmill.support.dates import parse_span
from gridmill.support.errors import InputError


@click.command("approve", epilog='Example: gridmill schedule approve 2027-02 --by "Puzzle desk"')
@click.argument("spans", metavar="DATE...", nargs=-1, required=True)
@click.option("--by", metavar="NAME", help="Who reviewed them.  [default: your login name]")
@click.option("--withdraw", is_flag=True, help="Mark them as not reviewed instead.")
@edit_options
def command(request: Request, spans: tuple[str, ...], by: str | None, withdraw: bool) -> None:
    """Mark days as reviewed. An approval ends when the day's puzzle changes.

    Each DATE is a day, a month, a year or a range, such as 2027-01-04..2027-01-10.
    """
    name = None if withdraw else click.format_filename(_login_name() if by is None else by)

    def approve(lock: Lock) -> Lock:
        days = lock.days_of(request.editor.series)
        dates: list[datetime.date] = []
        for span in spans:
            start, _, end = span.partition("..")
            first, last = parse_span(start)[0], parse_span(end or start)[1]
            within = [day for day in days if first <= day <= last]
            if not within and first != last:
                raise InputError(f"the calendar has no days from {first} to {last}")
            dates += within or [first]
        return request.editor.approve(lock, dates, name)

    request.apply(approve)


def _login_name() -> str:
    with suppress(KeyError, OSError):
        return getpass.getuser()
    raise InputError("your login name is unknown; give a name with --by")
