import click

from gridmill.cli.commands.schedule._editing import Request, edit_options
from gridmill.support.dates import parse_span


@click.command("extend", epilog="Example: gridmill schedule extend --until 2029")
@click.option(
    "--until",
    "end",
    required=True,
    metavar="DATE",
    help="The calendar's new last day, month or year.",
)
@edit_options
def command(request: Request, end: str) -> None:
    """Add days at the end of the calendar, to every series.

    Also raises 'days' in configs/schedule.yaml, so that bundles ship them. Never shortens.
    """
    _, until = parse_span(end)
    longer = request.editor.schedule_until(until)
    request.report(request.edits.extend(until), days=longer.days, last=longer.dates()[-1])
