import click

from gridmill.cli.commands.schedule._editing import Request, edit_options, parse_target
from gridmill.cli.puzzle_options import title_option
from gridmill.schedule.lock import Place


@click.command("title", epilog="Example: gridmill schedule title 2027-02-14 --title nl=Hart")
@click.argument("where", metavar="DATE|PLACE")
@title_option
@edit_options
def command(request: Request, where: str, given_titles: dict[str, str]) -> None:
    """Give a puzzle a title, or correct one, even on a day that has begun.

    Its approval stays, and so does each translation that is no mere repeat of the title.
    --title nl= removes the Dutch title.
    """
    if not given_titles:
        raise click.UsageError("Give --title TEXT, or --title nl=TEXT for one language.")
    editor = request.editor
    if where in editor.schedule.packs:
        raise click.UsageError(
            f"A pack's own titles go in configs/schedule.yaml. For a puzzle in it, name a place "
            f"such as {Place(where, 1)}."
        )
    target = parse_target(where)
    request.apply(lambda lock: editor.retitle(lock, target, given_titles))
