import datetime

import click

from gridmill.cli.commands.schedule._editing import Request, as_id, edit_options
from gridmill.cli.commands.schedule._replacing import replace_option, sparing_work
from gridmill.cli.dates import DATE
from gridmill.schedule.lock import Lock
from gridmill.support.errors import InputError


@click.command("choose", epilog="Example: gridmill schedule choose 2027-03-04 3fcdc4bd")
@click.argument("date", type=DATE)
@click.argument("option", metavar="ID")
@click.option("--veto", is_flag=True, help="Ban the puzzle that it replaces. A note is the reason.")
@replace_option
@edit_options
def command(request: Request, date: datetime.date, option: str, veto: bool, replace: bool) -> None:
    """Pin one of the puzzles that 'gridmill schedule options' shows for a day."""
    if not (wanted := as_id(option)):
        raise InputError(f"expected an id, or its first six or more digits, found '{option}'")

    def choose(lock: Lock) -> Lock:
        return request.editor.choose(lock, date, wanted, veto)

    request.apply(choose if replace or veto else sparing_work(choose))
