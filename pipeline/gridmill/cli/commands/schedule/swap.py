import datetime

import click

from gridmill.cli.commands.schedule._editing import Request, edit_options, exception_option
from gridmill.cli.dates import DATE


@click.command("swap", epilog="Example: gridmill schedule swap 2027-03-01 2027-03-08")
@click.argument("one", metavar="DATE", type=DATE)
@click.argument("other", metavar="OTHER_DATE", type=DATE)
@exception_option
@edit_options
def command(request: Request, one: datetime.date, other: datetime.date, exception: bool) -> None:
    """Exchange the puzzles of two days.

    Pins and notes move with their puzzles.
    """
    request.apply(lambda lock: request.editor.swap(lock, one, other, exception))
