"""What all edits share: their options, the safe way to the lock, and the report."""

import datetime
import functools
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from gridmill.bundle.read.puzzles import last_shipped
from gridmill.cli.dates import today_option
from gridmill.cli.options import HERE, json_option
from gridmill.cli.output import notice, print_json, printable
from gridmill.nonogram.proof.prove import require_unique
from gridmill.project.folder import Project, open_project
from gridmill.project.lock import (
    Snapshot,
    has_lock,
    read_lock,
    schedule_configs,
    snapshot_schedule,
    write_lock,
)
from gridmill.schedule.edits import Change, Editor, changes_between
from gridmill.schedule.lock import Lock, Locked
from gridmill.stages.exclusive import exclusive
from gridmill.support.errors import CheckError
from gridmill.support.files import write_atomically
from gridmill.support.text import counted

_LINES_SHOWN = 31

exception_option = click.option(
    "--exception",
    is_flag=True,
    help="Allow another size or grade than the weekday's, effort that does not rise, or a "
    "near-twin close by.",
)


@dataclass(frozen=True)
class Request:
    project: Project
    editor: Editor
    dry_run: bool
    as_json: bool
    settings: Snapshot
    """The schedule's config files, from before the editor's settings were read."""

    def apply(
        self,
        edit: Callable[[Lock], Lock],
        files: Mapping[Path, bytes] | None = None,
        **fields: object,
    ) -> None:
        """Proves and saves the edit, then `files`. `fields` join the JSON report."""
        files = files or {}
        with exclusive(self.project, notice):
            snapshots = [snapshot_schedule(self.project)]
            if files:  # They were made from the settings, before any wait for another edit.
                snapshots.append(self.settings)
            stored = read_lock(self.project)
            before = self.editor.complete(stored if has_lock(self.project) else self._recovered())
            after = edit(before)
            self._protect_shipped(stored, after)
            news = [
                change.after.puzzle for change in changes_between(stored, after) if change.after
            ]
            require_unique(news, self.editor.nonograms.proof_seconds)
            written = not self.dry_run and (after != stored or bool(files))
            if written:
                write_lock(self.project, after, *snapshots)
                for path, content in files.items():
                    write_atomically(path, content)

        if drawn := len(before.by_place()) - len(stored.by_place()):
            notice(f"{counted(drawn, 'puzzle')} that the lock lacked came first, as in a build")
        changes = changes_between(before, after)
        banned = [entry.puzzle.id for entry in after.banned if entry not in before.banned]
        if self.as_json:
            records = [_as_record(change) for change in changes]
            report = {"written": written, "drawn": drawn, "changes": records, "banned": banned}
            print_json(report | fields)
            return
        for change in changes[:_LINES_SHOWN]:
            click.echo(_describe(change, banned))
        if len(changes) == 1 and (new := changes[0].after):
            click.echo("\n".join(f"  {row}" for row in new.puzzle.solution))
        if len(changes) > _LINES_SHOWN:
            click.echo(f"... and {len(changes) - _LINES_SHOWN:,} more, to {changes[-1].date}")
        for path in files:
            click.echo(f"{path}: {'would be ' * self.dry_run}updated")
        if self.dry_run:
            click.echo("Dry run: nothing was written.")
        else:
            click.echo("Saved. 'gridmill build' ships it." if written else "Nothing to change.")

    def _protect_shipped(self, stored: Lock, after: Lock) -> None:
        """An older lock, as on another branch, may lack days that players have seen."""
        begun = [day for day in after.days if day not in stored.days and day <= self.editor.today]
        if not begun or self.editor.allow_begun:
            return
        shipped = last_shipped(self.project.build, required=False).days
        for day in begun:
            if day in shipped and shipped[day].puzzle.id != after.days[day].puzzle.id:
                raise CheckError(
                    f"the lock lacks {day}, which has begun, and would get another puzzle than the "
                    "last bundle has. Restore the lock that the bundle was built from or, to "
                    "change the day all the same, add --allow-begun"
                )

    def _recovered(self) -> Lock:
        """With the lock lost, a fresh draw could change days that players have seen."""
        shipped = last_shipped(self.project.build, required=True)
        if shipped.days:
            notice(
                "the lock is missing, so the last bundle's puzzles stand in for it, without pins, "
                "notes or bans; restore it from version control if you can"
            )
        return shipped


def edit_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options of every edit, and passes them on as one `Request`."""

    @click.option("--note", metavar="TEXT", help="The reason, which is kept in the lock.")
    @click.option("--dry-run", is_flag=True, help="Show what would change, and write nothing.")
    @click.option("--allow-begun", is_flag=True, help="Change even a day that has begun.")
    @today_option
    @json_option
    @functools.wraps(command)
    def with_request(
        note: str | None,
        dry_run: bool,
        allow_begun: bool,
        today: datetime.date,
        as_json: bool,
        **arguments: Any,
    ) -> None:
        project = open_project(HERE)
        settings = Snapshot(schedule_configs(project))
        config = project.config
        note = None if note is None else _as_text(note)
        editor = Editor(config.schedule, config.nonograms, config.seed, today, allow_begun, note)
        command(Request(project, editor, dry_run, as_json, settings), **arguments)

    return with_request


def _as_text(note: str) -> str:
    """A terminal in another encoding leaves bytes that are not text."""
    text = click.format_filename(note)
    if text != note:
        notice("the note has bytes that are not UTF-8; each is kept as \ufffd")
    return text.strip()


def _as_record(change: Change) -> dict[str, object]:
    return {"date": change.date, "before": _fields(change.before), "after": _fields(change.after)}


def _fields(entry: Locked | None) -> dict[str, object] | None:
    if entry is None:
        return None
    shown = ("id", "width", "height", "difficulty", "effort", "solution")
    flags = {"pinned": entry.pinned, "exception": entry.exception, "note": entry.note}
    return {name: getattr(entry.puzzle, name) for name in shown} | flags


def _describe(change: Change, banned: list[str]) -> str:
    old, new = change.before, change.after
    parts = []
    if new:
        puzzle = new.puzzle
        parts += [f"{puzzle.id} {puzzle.size} {puzzle.difficulty}", f"effort {puzzle.effort}"]
        parts += ["pinned"] * new.pinned + ["exception"] * new.exception
        parts += [f'"{printable(new.note)}"'] if new.note else []
    if old and not (new and new.puzzle.id == old.puzzle.id):
        parts.append(f"was {'pinned ' * old.pinned}{old.puzzle.id}")
        parts += ["now banned"] * (old.puzzle.id in banned)
    return f"{change.date or 'practice'}: {', '.join(parts)}"
