"""The edits of the calendar that take no file."""

import datetime
import getpass
from contextlib import suppress
from pathlib import Path

import click

from gridmill.bundle.read.load import load_bundle
from gridmill.bundle.read.puzzles import released_days
from gridmill.cli.commands.schedule._editing import (
    Request,
    as_id,
    edit_options,
    exception_option,
    parse_target,
    replace_option,
    targets_in,
)
from gridmill.cli.dates import DATE
from gridmill.cli.options import PATH
from gridmill.cli.other_series import note_other_series
from gridmill.nonogram.settings import DIFFICULTIES, Difficulty
from gridmill.schedule.editor import Target
from gridmill.schedule.lock import Lock
from gridmill.support.dates import parse_span
from gridmill.support.errors import InputError


@click.command("approve", epilog='Example: gridmill schedule approve 2027-02 --by "Puzzle desk"')
@click.argument("spans", metavar="DATE|PLACE...", nargs=-1, required=True)
@click.option("--by", metavar="NAME", help="Who reviewed them.  [default: your login name]")
@click.option("--withdraw", is_flag=True, help="Mark them as not reviewed instead.")
@edit_options
def approve(request: Request, spans: tuple[str, ...], by: str | None, withdraw: bool) -> None:
    """Mark puzzles as reviewed. An approval ends when its place gets another puzzle.

    An earlier approval stays, and yours joins it.

    Each DATE is a day, a month, a year or a range, such as 2027-01-04..2027-01-10. A PLACE is
    one such as easy-017, or a whole pack, a level or practice.
    """
    name = None if withdraw else click.format_filename(_login_name() if by is None else by)
    editor = request.editor

    def edit(lock: Lock) -> Lock:
        targets = [target for span in spans for target in targets_in(span, editor, lock)]
        return editor.approve(lock, targets, name)

    request.apply(edit)


def _login_name() -> str:
    with suppress(KeyError, OSError):
        return getpass.getuser()
    raise InputError("your login name is unknown; give a name with --by")


@click.command("choose", epilog="Example: gridmill schedule choose 2027-03-04 3fcdc4bd")
@click.argument("place", metavar="DATE|PLACE")
@click.argument("option", metavar="ID")
@click.option("--veto", is_flag=True, help="Ban the puzzle that it replaces. A note is the reason.")
@replace_option
@edit_options
def choose(request: Request, place: str, option: str, veto: bool, replace: bool) -> None:
    """Pin one of the puzzles that 'gridmill schedule options' shows for a day or a pack."""
    target, wanted = parse_target(place), _parse_id(option)
    request.apply(
        lambda lock: request.editor.choose(lock, target, wanted, veto),
        spare_work=not (replace or veto),
    )


def _parse_id(text: str) -> str:
    if not (wanted := as_id(text)):
        raise InputError(f"expected an id, or its first six or more digits, found '{text}'")
    return wanted


@click.command("extend", epilog="Example: gridmill schedule extend --until 2029")
@click.option(
    "--until",
    "end",
    required=True,
    metavar="DATE",
    help="The calendar's new last day, month or year.",
)
@edit_options
def extend(request: Request, end: str) -> None:
    """Add days at the end of the calendar, to every series.

    Also raises 'days' in configs/schedule.yaml, so that bundles ship them. Never shortens.
    """
    _, until = parse_span(end)
    longer = request.editor.schedule_until(until)
    request.report(request.edits.extend(until), days=longer.days, last=longer.dates()[-1])


@click.command("reroll", epilog="Example: gridmill schedule reroll 2027-06-01 2027-08-31 --dry-run")
@click.argument("first", metavar="FROM", type=DATE)
@click.argument("last", metavar="TO", type=DATE)
@replace_option
@edit_options
def reroll(request: Request, first: datetime.date, last: datetime.date, replace: bool) -> None:
    """Draw a range of days again, under the current config.

    FROM and TO are both included. Pinned days stay; the others lose their approvals, and their
    titles only with --replace.
    """
    request.apply(lambda lock: request.editor.reroll(lock, first, last), spare_work=not replace)


@click.command(
    "reroll-practice", epilog="Example: gridmill schedule reroll-practice hard --dry-run"
)
@click.argument("level", required=False, type=click.Choice(DIFFICULTIES, case_sensitive=False))
@replace_option
@edit_options
def reroll_practice(request: Request, level: Difficulty | None, replace: bool) -> None:
    """Draw all practice, or one level, again under the current config.

    The new puzzles have new ids, so players' progress in the old ones does not carry over.
    """
    request.apply(lambda lock: request.editor.reroll_practice(lock, level), spare_work=not replace)


@click.command("reseed", epilog="Example: gridmill schedule reseed --dry-run")
@click.option(
    "--from",
    "first",
    type=DATE,
    help="The first day to draw again.  [default: the first that has not begun]",
)
@replace_option
@edit_options
def reseed(request: Request, first: datetime.date | None, replace: bool) -> None:
    """Give the project a new secret, and draw the days to come again under it.

    This covers every series. Pinned days stay; the others lose their approvals, and their
    titles only with --replace.
    """
    if request.editor.series:
        raise click.UsageError("All series share one secret: leave out --series.")
    tomorrow = request.editor.today + datetime.timedelta(1)
    request.report(request.edits.reseed(first or tomorrow, spare_titles=not replace))


@click.command("restore", epilog="Example: gridmill schedule restore 2027-03-04")
@click.argument("places", metavar="[DATE|PLACE]...", nargs=-1)
@click.option("--id", "wanted_id", metavar="ID", help="Which one, if several were vetoed there.")
@click.option(
    "--bundle",
    type=PATH,
    help="Take the puzzles from this released bundle, or folder from 'gridmill site fetch'.",
)
@replace_option
@edit_options
def restore(
    request: Request,
    places: tuple[str, ...],
    wanted_id: str | None,
    bundle: Path | None,
    replace: bool,
) -> None:
    """Put back a vetoed or released puzzle, even on a day that has begun, and lift its ban.

    Use it when an edit was released too late. With --bundle and no day, it restores every day that
    has begun and differs from that release.
    """
    if wanted_id is not None and (bundle or len(places) != 1):
        raise click.UsageError("--id goes with one place, and without --bundle.")
    if not (places or bundle):
        raise click.UsageError("Name a day, or give --bundle.")
    targets = [*map(parse_target, places)]
    start_of_id = "" if wanted_id is None else _parse_id(wanted_id)
    source = released_days(load_bundle(bundle)) if bundle else start_of_id
    saved = request.edits.save(lambda lock: request.editor.restore(lock, targets, source, replace))
    request.report(saved, unbanned=saved.unbanned)


@click.command("swap", epilog="Example: gridmill schedule swap 2027-03-01 2027-03-08")
@click.argument("one", metavar="DATE|PLACE")
@click.argument("other", metavar="OTHER")
@exception_option
@edit_options
def swap(request: Request, one: str, other: str, exception: bool) -> None:
    """Exchange the puzzles of two days, or of two places in packs.

    Pins and notes move with their puzzles. Places such as christmas-003 are pinned by a swap.
    """
    targets = parse_target(one), parse_target(other)
    request.apply(lambda lock: request.editor.swap(lock, *targets, exception))


@click.command("unpin", epilog="Example: gridmill schedule unpin 2027-02-14")
@click.argument("date", metavar="DATE|PLACE")
@click.option("--keep", is_flag=True, help="Leave the puzzle there, for a reroll to replace.")
@replace_option
@edit_options
def unpin(request: Request, date: str, keep: bool, replace: bool) -> None:
    """Take a pinned puzzle off its day or out of its place, such as christmas-003.

    The place is drawn again, if the config asks for it.
    """
    target = parse_target(date)
    request.apply(lambda lock: request.editor.unpin(lock, target, keep), spare_work=not replace)


@click.command("veto", epilog='Example: gridmill schedule veto 2027-03-04 --note "Looks rude"')
@click.argument("target", metavar="DATE|ID...", nargs=-1, required=True)
@click.option(
    "--exception",
    is_flag=True,
    help="If no puzzle rises with the days around it, take one that does not. A day that has "
    "begun does so without this.",
)
@edit_options
def veto(request: Request, target: tuple[str, ...], exception: bool) -> None:
    """Replace puzzles, and ban them.

    A place such as easy-017, or an id's first six or more digits, also finds a puzzle in practice
    or in a pack. If one is refused, none changes.
    """
    targets = [*map(_target_or_id, target)]

    def edit(lock: Lock) -> Lock:
        vetoed = request.editor.veto(lock, *targets)
        if not exception:
            request.editor.require_rise(lock, vetoed)
        return vetoed

    saved = request.edits.save(edit)
    request.report(saved)
    note_other_series(request.editor.schedule, {change.place for change in saved.changes})


def _target_or_id(text: str) -> Target | str:
    try:
        return parse_target(text)
    except InputError:
        if wanted := as_id(text):
            return wanted
        raise
