from collections.abc import Mapping

import click

from gridmill.cli.commands.schedule._editing import (
    Request,
    edit_options,
    parse_target,
    replace_option,
    targets_in,
)
from gridmill.cli.puzzle_options import as_label, title_option
from gridmill.schedule.editor import Editor, Target
from gridmill.schedule.lock import Lock, Place
from gridmill.schedule.lost_work import require_one_credit
from gridmill.support.errors import InputError


@click.command("title", epilog="Example: gridmill schedule title 2027-02-14 --title nl=Hart")
@click.argument("spans", metavar="DATE|PLACE...", nargs=-1, required=True)
@title_option
@click.option("--author", callback=as_label, help="Who made the picture.")
@click.option("--copyright", callback=as_label, help="Its copyright notice.")
@click.option("--licence", "--license", callback=as_label, help="Its licence.")
@replace_option
@edit_options
def command(
    request: Request,
    spans: tuple[str, ...],
    given_titles: dict[str, str],
    replace: bool,
    **given_rights: str | None,
) -> None:
    """Give a puzzle a title or a credit, or correct one, even on a day that has begun.

    Its approval stays, and so does each translation that is no mere repeat of the title. An empty
    text removes one, as in --title nl= or --author "".

    A credit can also go to all pinned pictures of a pack, a month or a range of days.
    """
    editor = request.editor
    rights = {name: text for name, text in given_rights.items() if text is not None}
    if not (given_titles or rights):
        raise click.UsageError(
            "Give --title TEXT, --title nl=TEXT for one language, --author, --copyright or "
            "--licence."
        )
    if given_titles and spans[0] in editor.schedule.packs:
        raise click.UsageError(
            f"A pack's own titles go in configs/schedule.yaml. For a puzzle in it, name a place "
            f"such as {Place(spans[0], 1)}."
        )
    if given_titles and len(spans) > 1:
        raise click.UsageError("--title is for one puzzle: name one day or place.")

    def edit(lock: Lock) -> Lock:
        if given_titles:
            lock = editor.retitle(lock, parse_target(spans[0]), given_titles)
        targets = [at for span in spans for at in _credited(span, editor, lock, rights, replace)]
        return editor.recredit(lock, targets, rights)

    request.apply(edit)


def _credited(
    span: str, editor: Editor, lock: Lock, rights: Mapping[str, str], replace: bool
) -> list[Target]:
    """The one day or place that `span` names, or else the curators' pictures in it."""
    try:
        return [parse_target(span)]
    except InputError:
        pictures = editor.own_pictures(lock, targets_in(span, editor, lock))
    if not pictures:
        raise InputError(f"{span} has no pinned pictures; name one day or place")
    if not replace:
        require_one_credit(pictures, rights)
    return [*pictures]
