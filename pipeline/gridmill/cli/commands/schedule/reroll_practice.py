import click

from gridmill.cli.commands.schedule._editing import Request, edit_options
from gridmill.nonogram.settings import DIFFICULTIES, Difficulty


@click.command(
    "reroll-practice", epilog="Example: gridmill schedule reroll-practice hard --dry-run"
)
@click.argument("level", required=False, type=click.Choice(DIFFICULTIES, case_sensitive=False))
@edit_options
def command(request: Request, level: Difficulty | None) -> None:
    """Draw all practice, or one level, again under the current config.

    The new puzzles have new ids, so players' progress in the old ones does not carry over.
    """
    request.apply(lambda lock: request.editor.reroll_practice(lock, level))
