import datetime

import click

from gridmill.cli.commands.schedule._editing import Request, as_id, edit_options
from gridmill.cli.dates import DATE
from gridmill.support.errors import InputError


@click.command("choose", epilog="Example: gridmill schedule choose 2027-03-04 3fcdc4bd")
@click.argument("date", type=DATE)
@click.argument("option", metavar="ID")
@click.option("--veto", is_flag=True, help="Ban the puzzle that it replaces.")
@edit_options
def command(request: Request, date: datetime.date, option: str, veto: bool) -> None:
    """Pin one of the puzzles that 'gridmill schedule options' shows for a day."""
    if not (wanted := as_id(option)):
        raise InputError(f"expected an id, or its first six or more digits, found '{option}'")
    request.apply(lambda lock: request.editor.choose(lock, date, wanted, veto))
