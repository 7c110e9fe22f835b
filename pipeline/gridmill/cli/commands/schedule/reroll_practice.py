import click

from gridmill.cli.commands.schedule._editing import Request, edit_options
from gridmill.cli.commands.schedule._replacing import replace_option, sparing_work
from gridmill.nonogram.settings import DIFFICULTIES, Difficulty
from gridmill.schedule.lock import Lock


@click.command(
    "reroll-practice", epilog="Example: gridmill schedule reroll-practice hard --dry-run"
)
@click.argument("level", required=False, type=click.Choice(DIFFICULTIES, case_sensitive=False))
@replace_option
@edit_options
def command(request: Request, level: Difficulty | None, replace: bool) -> None:
    """Draw all practice, or one level, again under the current config.

    The new puzzles have new ids, so players' progress in the old ones does not carry over.
    """

    def reroll(lock: Lock) -> Lock:
        return request.editor.reroll_practice(lock, level)

    request.apply(reroll if replace else sparing_work(reroll))
