import click

from gridmill.cli.commands.schedule._editing import Request, as_id, edit_options, parse_target
from gridmill.schedule.editor import Target
from gridmill.support.errors import InputError


@click.command("veto", epilog='Example: gridmill schedule veto 2027-03-04 --note "Looks rude"')
@click.argument("target", metavar="DATE|ID...", nargs=-1, required=True)
@edit_options
def command(request: Request, target: tuple[str, ...]) -> None:
    """Replace puzzles, and ban them for good.

    A place such as easy-017, or an id's first six or more digits, also finds a puzzle in practice
    or in a pack. If one is refused, none changes.
    """
    targets = [*map(_target_or_id, target)]
    request.apply(lambda lock: request.editor.veto(lock, *targets))


def _target_or_id(text: str) -> Target | str:
    try:
        return parse_target(text)
    except InputError:
        if wanted := as_id(text):
            return wanted
        raise
