import re

import click

from gridmill.cli.commands.schedule._editing import Request, edit_options
from gridmill.support.dates import parse_date
from gridmill.support.errors import InputError


@click.command("veto", epilog='Example: gridmill schedule veto 2027-03-04 --note "Looks rude"')
@click.argument("target", metavar="DATE|ID")
@edit_options
def command(request: Request, target: str) -> None:
    """Replace one puzzle, and ban it for good.

    An id, or its first six or more digits, also finds a practice puzzle.
    """
    try:
        date = parse_date(target)
    except InputError:
        if not re.fullmatch(r"[0-9a-f]{6,}", wanted := target.strip().lower()):
            raise
        request.apply(lambda lock: request.editor.veto_id(lock, wanted))
    else:
        request.apply(lambda lock: request.editor.veto(lock, date))
