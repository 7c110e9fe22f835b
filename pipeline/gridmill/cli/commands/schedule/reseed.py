import datetime

import click

from gridmill.cli.commands.schedule._editing import Request, edit_options
from gridmill.cli.dates import DATE


@click.command("reseed", epilog="Example: gridmill schedule reseed --dry-run")
@click.option(
    "--from",
    "first",
    type=DATE,
    help="The first day to draw again.  [default: the first that has not begun]",
)
@edit_options
def command(request: Request, first: datetime.date | None) -> None:
    """Give the project a new secret, and draw the days to come again under it.

    This covers every series. Pinned days stay; the others lose their approvals.
    """
    if request.editor.series:
        raise click.UsageError("All series share one secret: leave out --series.")
    tomorrow = request.editor.today + datetime.timedelta(1)
    request.report(request.edits.reseed(first or tomorrow))
