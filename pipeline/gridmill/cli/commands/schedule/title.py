from dataclasses import replace

import click

from gridmill.cli.commands.schedule._editing import Request, edit_options, parse_target
from gridmill.cli.puzzle_options import title_option
from gridmill.schedule.lock import Lock, Place
from gridmill.schedule.merge_entries import with_note


@click.command("title", epilog="Example: gridmill schedule title 2027-02-14 --title nl=Hart")
@click.argument("where", metavar="DATE|PLACE")
@title_option
@edit_options
def command(request: Request, where: str, given_titles: dict[str, str]) -> None:
    """Give a puzzle a title, or correct one, even on a day that has begun.

    Its other titles and its approval stay. --title nl= removes the Dutch title.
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
    place = target if isinstance(target, Place) else Place.on(target, editor.series)

    def retitled(lock: Lock) -> Lock:
        editor.require_days(lock, [place])
        old = lock.by_place()[place]
        new = replace(old, puzzle=old.puzzle.retitled(given_titles))
        return lock.with_places({place: with_note(new, editor.note or "")})

    request.apply(retitled)
