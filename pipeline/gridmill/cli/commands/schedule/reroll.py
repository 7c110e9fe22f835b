import datetime

import click

from gridmill.cli.commands.schedule._editing import Request, edit_options
from gridmill.cli.commands.schedule._replacing import replace_option, sparing_work
from gridmill.cli.dates import DATE
from gridmill.schedule.lock import Lock


@click.command("reroll", epilog="Example: gridmill schedule reroll 2027-06-01 2027-08-31 --dry-run")
@click.argument("first", metavar="FROM", type=DATE)
@click.argument("last", metavar="TO", type=DATE)
@replace_option
@edit_options
def command(request: Request, first: datetime.date, last: datetime.date, replace: bool) -> None:
    """Draw a range of days again, under the current config.

    FROM and TO are both included. Pinned days stay; the others lose their approvals.
    """

    def reroll(lock: Lock) -> Lock:
        return request.editor.reroll(lock, first, last)

    request.apply(reroll if replace else sparing_work(reroll))
