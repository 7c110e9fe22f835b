"""What all edits share: their options and their report."""

import datetime
import functools
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import click

from gridmill.changes.lock_transaction import Edit, ShippedDayError
from gridmill.changes.schedule import SavedEdit, ScheduleEdits
from gridmill.cli.dates import today_option
from gridmill.cli.options import HERE, json_option, series_option
from gridmill.cli.output import notice, print_json, printable
from gridmill.nonogram.grid import Picture
from gridmill.nonogram.puzzle import ALL_LABELS
from gridmill.nonogram.settings import DIFFICULTIES
from gridmill.project.context import Context
from gridmill.schedule.diff import Change
from gridmill.schedule.editor import BegunDayError, Editor, NeedsExceptionError, Target
from gridmill.schedule.lock import Lock, Locked, Place, in_short
from gridmill.schedule.lost_work import LostWorkError
from gridmill.schedule.restore import NoVetoError, SeveralVetoesError
from gridmill.schedule.settings import NAME
from gridmill.support.dates import parse_date, parse_range
from gridmill.support.errors import CheckError, GridmillError, InputError
from gridmill.support.text import counted

_FLAG_ADVICE: dict[type[GridmillError], str] = {
    BegunDayError: ". To change it all the same, add --allow-begun",
    ShippedDayError: " or, to change the day all the same, add --allow-begun",
    NeedsExceptionError: ". To allow this, add --exception",
    NoVetoError: ". After a reroll, a swap or a reseed, name the release that players have with "
    "--bundle; 'gridmill site fetch' downloads it",
    SeveralVetoesError: ". Choose with --id, or name the release that players have with --bundle",
}
_LINES_SHOWN = 31
_PAGE_WIDTH = 100

replace_option = click.option(
    "--replace", is_flag=True, help="Go ahead even if someone's own picture or a note is lost."
)
exception_option = click.option(
    "--exception",
    is_flag=True,
    help="Allow another size or grade than the weekday's, effort that does not rise, or a "
    "near-twin close by.",
)


@dataclass(frozen=True)
class Request:
    """An edit that was asked for on the command line."""

    edits: ScheduleEdits
    as_json: bool

    @property
    def editor(self) -> Editor:
        return self.edits.editor

    def apply(self, edit: Edit, spare_work: bool = False) -> None:
        """Saves the edit and reports it."""
        self.report(self.edits.save(edit, spare_work))

    def report(self, saved: SavedEdit, *, list_changes: bool = True, **fields: object) -> None:
        """Prints what changed. `fields` join the JSON report."""
        changes, dry_run = saved.changes, self.edits.context.dry_run
        self._note_begun_days(changes)
        if self.as_json:
            report = {
                "written": saved.written,
                "drawn": saved.drawn,
                "changes": [_as_record(change) for change in changes],
                "banned": saved.banned,
            }
            print_json(report | fields)
            return
        if list_changes:
            _list_changes(saved)
        if lost := [change.place for change in changes if change.loses_approval]:
            verb = "Would end" if dry_run else "Ended"
            click.echo(f"{verb} {counted(len(lost), 'approval')}: {in_short(sorted(lost))}")
        for path in saved.configs:
            click.echo(f"{path}: would be updated" if dry_run else f"{path}: updated")
        if dry_run:
            click.echo("Dry run: nothing was written.")
        elif saved.written:
            click.echo("Saved. 'gridmill build' ships it.")
        else:
            click.echo("Nothing to change.")

    def _note_begun_days(self, changes: list[Change]) -> None:
        begun = [
            change.place
            for change in changes
            if change.replaces_puzzle and change.place.has_begun(self.editor.today)
            if not (change.after and change.after.restored)
        ]
        if begun:
            notice(
                f"players may have seen {in_short(sorted(begun))}, so on a live site 'gridmill "
                "publish' will need --allow begun-day. 'gridmill schedule restore' takes this back"
            )


def edit_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options of every edit, and passes them on as one `Request`."""

    @click.option("--note", metavar="TEXT", help="The reason, which is kept in the lock.")
    @click.option("--dry-run", is_flag=True, help="Show what would change, and write nothing.")
    @click.option("--allow-begun", is_flag=True, help="Change even a day that has begun.")
    @series_option
    @today_option
    @json_option
    @functools.wraps(command)
    def with_request(
        note: str | None,
        dry_run: bool,
        allow_begun: bool,
        series: str,
        today: datetime.date,
        as_json: bool,
        **arguments: Any,
    ) -> None:
        note = None if note is None else _as_text(note)
        context = Context.in_process(notice, dry_run)
        edits = ScheduleEdits(
            HERE, context, today, allow_begun=allow_begun, note=note, series=series
        )
        try:
            command(Request(edits, as_json), **arguments)
        except LostWorkError as error:
            causes = "\n".join(map(printable, error.cause.split("\n")))
            raise CheckError(f"{causes}. To go ahead, add --replace") from None
        except GridmillError as error:
            if advice := _FLAG_ADVICE.get(type(error)):
                raise type(error)(error.cause + advice, error.file, error.line) from None
            raise

    return with_request


def parse_target(text: str) -> Target:
    """Reads a date, or a place such as `easy-017` or `big/2027-01-09`."""
    try:
        return parse_date(text)
    except InputError as error:
        try:
            return Place.parse(text.strip().lower())
        except ValueError:
            if NAME.fullmatch(text):
                advice = "for a puzzle in a pack, give its place, such as christmas-003"
                raise InputError(f"{error.cause}; {advice}") from None
            raise error from None


def targets_in(span: str, editor: Editor, lock: Lock) -> Sequence[Target]:
    """Reads a day or a place, or many: a month, a range, a pack, a level or practice."""
    name = span.strip().lower()
    if name in ("practice", *DIFFICULTIES, *editor.schedule.packs):
        sections = DIFFICULTIES if name == "practice" else (name,)
        if not (places := [place for place in lock.by_place() if place.section in sections]):
            raise InputError(f"{name} has no puzzles")
        return places
    try:
        days = parse_range(span)
    except InputError as error:
        try:
            return [Place.parse(name)]
        except ValueError:
            raise error from None
    return editor.days_in(lock, [days])


def print_cards(cards: Sequence[tuple[Picture, Sequence[str]]]) -> None:
    """Prints pictures side by side over their captions. Two characters make a square cell."""
    if not cards:
        return
    columns = [
        [*(row.replace("#", "##").replace(".", " .") for row in picture), *captions, ""]
        for picture, captions in cards
    ]
    width = max(len(text) for column in columns for text in column) + 3
    across = max(1, _PAGE_WIDTH // width)
    for first in range(0, len(columns), across):
        beside = columns[first : first + across]
        height = max(map(len, beside))
        for texts in zip(*([""] * (height - len(one)) + one for one in beside), strict=True):
            click.echo("".join(text.ljust(width) for text in texts).rstrip())


def as_id(text: str) -> str | None:
    """The text as the start of an id, if it has six or more of an id's digits and nothing else."""
    digits = text.strip().lower()
    return digits if re.fullmatch(r"[0-9a-f]{6,}", digits) else None


def _as_text(note: str) -> str:
    """Replaces the bytes that are not text, which a terminal in another encoding leaves."""
    text = click.format_filename(note)
    if text != note:
        notice("the note has bytes that are not UTF-8; each is kept as \ufffd")
    return text.strip()


def _as_record(change: Change) -> dict[str, object]:
    sides = {"before": _fields(change.before), "after": _fields(change.after)}
    return {"date": change.date, "place": str(change.place), **sides}


def _fields(entry: Locked | None) -> dict[str, object] | None:
    if entry is None:
        return None
    shown = ("id", "width", "height", "difficulty", "effort", "solution", "techniques", *ALL_LABELS)
    flags = {"pinned": entry.pinned, "exception": entry.exception, "note": entry.note}
    return (
        {name: getattr(entry.puzzle, name) for name in shown} | flags | {"approval": entry.approval}
    )


def _list_changes(saved: SavedEdit) -> None:
    changes = saved.changes
    for change in changes[:_LINES_SHOWN]:
        click.echo(_describe(change, saved))
    if len(changes) == 1 and (new := changes[0].after):
        click.echo("\n".join(f"  {row}" for row in new.puzzle.solution))
    if len(changes) > _LINES_SHOWN:
        end = f", to {changes[-1].date}" if changes[-1].date else ""
        click.echo(f"... and {len(changes) - _LINES_SHOWN:,} more{end}")


def _describe(change: Change, saved: SavedEdit) -> str:
    old, new = change.before, change.after
    parts = []
    if new:
        puzzle = new.puzzle
        parts += [f"{puzzle.id} {puzzle.size} {puzzle.difficulty}", f"effort {puzzle.effort}"]
        if puzzle.credit:
            parts.append(printable(puzzle.credit))
        if puzzle.id in saved.unbanned:
            parts.append("ban lifted")
        if new.pinned:
            parts.append("pinned")
        if new.exception:
            parts.append("exception")
        if new.approval:
            parts.append(f"approved by {printable(new.approval.by)}")
        if new.note:
            parts.append(f'"{printable(new.note)}"')
    if old and change.replaces_puzzle:
        parts.append(f"was pinned {old.puzzle.id}" if old.pinned else f"was {old.puzzle.id}")
        if old.puzzle.id in saved.banned:
            parts.append("now banned")
    return f"{change.place}: {', '.join(parts)}"
