"""Saves a curator's edits of the calendar. The command line and the desk both come through here.

curator = ScheduleEdits(root, context, today)
saved = curator.save(lambda lock: curator.editor.veto(lock, date))
"""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from gridmill.changes.config_numbers import config_files, config_with_numbers
from gridmill.changes.lock_transaction import Edit, LockTransaction, Snapshot
from gridmill.project.context import Context
from gridmill.project.folder import exclusive, open_project
from gridmill.project.lock import read_lock
from gridmill.schedule.diff import Change, changes_between
from gridmill.schedule.editor import Editor
from gridmill.schedule.lock import Lock
from gridmill.schedule.lost_work import require_work_kept
from gridmill.schedule.secret import Secret
from gridmill.support.text import counted


@dataclass(frozen=True)
class SavedEdit:
    """What an edit changed or, in a dry run, would change."""

    written: bool
    drawn: int
    """How many puzzles the lock lacked, and got before the edit."""
    changes: list[Change]
    banned: list[str]
    """The ids of the puzzles that the edit banned."""
    unbanned: list[str]
    """The ids of those whose bans it lifted."""
    configs: list[Path]
    """The config files that change with the lock."""


class ScheduleEdits:
    """Edits the calendar of the project in `root`. It reads the configs once, so make one anew
    for each request. `today` is the last day that has begun."""

    def __init__(
        self,
        root: Path,
        context: Context,
        today: datetime.date,
        *,
        allow_begun: bool = False,
        note: str | None = None,
        series: str = "",
    ) -> None:
        self.project, self.context = open_project(root), context
        self._settings = Snapshot(config_files(self.project, "schedule"))  # Before they are read.
        config = self.project.config
        self.editor = Editor(
            config.schedule, config.nonograms, config.streams, today, allow_begun, note, series
        )

    def save(self, edit: Edit, spare_work: bool = False) -> SavedEdit:
        """Applies `edit` to the lock in one transaction, after any running build or edit.

        With `spare_work`, raises LostWorkError rather than lose a pinned picture, credit or note.
        """

        def checked(lock: Lock) -> Lock:
            edited = edit(lock)
            require_work_kept(lock, edited, choices=False)
            return edited

        return self._save(checked if spare_work else edit, {})

    def require_pinnable(self, date: datetime.date) -> None:
        """Refuses a day that no pin can change, before time goes into proving a puzzle for it."""
        if date < self.editor.schedule.start:  # Most likely the wrong year.
            self.editor.require_days(read_lock(self.project), [date])
        self.editor.require_future(date)

    def extend(self, until: datetime.date) -> SavedEdit:
        """Adds days to the lock, and raises `schedule.days` so that bundles ship them."""
        longer = self.editor.schedule_until(until)
        files = {}
        if longer.days > self.editor.schedule.days:
            path, content = config_with_numbers(self.project, "schedule", {"days": longer.days})
            files[path] = content
        else:
            self.context.notice(f"the calendar already runs to {longer.dates()[-1]}")
        return self._save(lambda lock: self.editor.extend(lock, until), files)

    def reseed(self, first: datetime.date, spare_titles: bool = True) -> SavedEdit:
        """Writes a new secret, and draws the days from `first` on again under it.

        With `spare_titles`, raises LostWorkError rather than lose an unpinned puzzle's title.
        """
        secret = Secret.new()
        files = {self.project.secret_path: secret.as_file()}

        def edit(lock: Lock) -> Lock:
            reseeded = self.editor.reseed(lock, first, secret)
            if spare_titles:
                require_work_kept(lock, reseeded, choices=False, notes=False)
            return reseeded

        return self._save(edit, files)

    def _save(self, edit: Edit, files: Mapping[Path, bytes]) -> SavedEdit:
        notice = self.context.notice
        with exclusive(self.project, notice):
            update = LockTransaction(self.project, self.context).commit(
                edit,
                protect_until=None if self.editor.allow_begun else self.editor.today,
                files=files,
                files_made_from=self._settings if files else None,
            )
        if update.was_lost:
            notice(
                "the lock is missing, so the last bundle's puzzles stand in for it, without pins, "
                "notes or bans; restore it from version control if you can"
            )
        if drawn := len(update.added):
            notice(f"{counted(drawn, 'puzzle')} that the lock lacked came first, as in a build")
        before, after = update.completed, update.edited
        old_bans, new_bans = set(before.banned), set(after.banned)
        return SavedEdit(
            written=update.written,
            drawn=drawn,
            changes=changes_between(before, after),
            banned=[entry.puzzle.id for entry in after.banned if entry not in old_bans],
            unbanned=[entry.puzzle.id for entry in before.banned if entry not in new_bans],
            configs=list(files),
        )
