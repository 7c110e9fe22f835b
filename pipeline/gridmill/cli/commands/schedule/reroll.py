import datetime

import click

from gridmill.cli.commands.schedule._editing import Request, edit_options
from gridmill.cli.dates import DATE


@click.command("reroll", epilog="Example: gridmill schedule reroll 2027-06-01 2027-08-31 --dry-run")
@click.argument("first", metavar="FROM", type=DATE)
@click.argument("last", metavar="TO", type=DATE)
@edit_options
def command(request: Request, first: datetime.date, last: datetime.date) -> None:
    """Draw a range of days again, under the current config.

    FROM and TO are both included. Pinned days stay; the others lose their approvals.
    """
    request.apply(lambda lock: request.editor.reroll(lock, first, last))
