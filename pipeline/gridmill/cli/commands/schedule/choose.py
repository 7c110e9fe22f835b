import datetime

import click

from gridmill.cli.commands.schedule._editing import Request, as_id, edit_options
from gridmill.cli.dates import DATE
from gridmill.support.errors import InputError


@click.command("choose", epilog="Example: gridmill schedule choose 2027-03-04 3fcdc4bd")
@click.argument("date", type=DATE)
@click.argument("option", metavar="ID")
@edit_options
def command(request: Request, date: datetime.date, option: str) -> None:
    """Pin one of the puzzles that 'gridmill schedule options' shows for a day.

    The puzzle that it replaces is not banned: veto the day first if it must never come back.
    """
    if not (wanted := as_id(option)):
        raise InputError(f"expected an id, or its first six or more digits, found '{option}'")
    request.apply(lambda lock: request.editor.choose(lock, date, wanted))
