import click

from gridmill.cli.commands.schedule._editing import Request, edit_options
from gridmill.cli.output import notice
from gridmill.project.calendar_length import config_with_days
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
    """Add days at the end of the calendar.

    Also raises 'days' in configs/schedule.yaml, so that bundles ship them. Never shortens.
    """
    editor, (_, until) = request.editor, parse_span(end)
    longer = editor.schedule_until(until)
    last = longer.dates()[-1]
    files = {}
    if longer.days > editor.schedule.days:
        files = dict([config_with_days(request.project, longer.days)])
    else:
        notice(f"the calendar already runs to {last}")
    request.apply(lambda lock: editor.extend(lock, until), files, days=longer.days, last=last)
