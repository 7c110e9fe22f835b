"""The calendar as the desk shows it, and the desk's edits with their undo."""

import datetime
import hashlib
import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from gridmill.changes.config_numbers import config_files
from gridmill.changes.schedule import ScheduleEdits
from gridmill.desk.requests import Action, AnyAction, Fill, Pin, Undo, Undoable
from gridmill.desk.views import views_of
from gridmill.nonogram.puzzle import Puzzle
from gridmill.project.context import Context
from gridmill.project.folder import Project, open_project
from gridmill.project.lock import read_lock
from gridmill.project.messages import message_files
from gridmill.schedule.diff import changes_between
from gridmill.schedule.editor import Editor
from gridmill.schedule.lock import Lock, Place, missing_places
from gridmill.schedule.lost_work import require_work_kept
from gridmill.support.errors import CheckError, InputError

_UNDO_STEPS = 100
_OPTIONS = 6


class StaleError(CheckError):
    """The page asked for an edit of a calendar that has changed since."""


@dataclass(frozen=True)
class Reading:
    """The project's files, as they were at one version."""

    version: str
    project: Project
    lock: Lock


@dataclass(frozen=True)
class Step:
    """An edit that can be undone while the lock is still as it left it."""

    action: Undoable
    before: Lock
    after: Lock


class Planner:
    """Reads and edits the calendar of the project in `root`, for any number of threads.

    `today` gives the last day that has begun. It is asked anew each time: a desk stays open.
    """

    def __init__(self, root: Path, context: Context, today: Callable[[], datetime.date]) -> None:
        self.root, self._today, self.context = root, today, context
        self._editing = threading.Lock()
        self._steps: deque[Step] = deque(maxlen=_UNDO_STEPS)
        self._reading: Reading | None = None

    def version(self) -> str:
        """A hash of the lock, of the settings that rule it, and of the date."""
        project = open_project(self.root)
        digest = hashlib.sha256(str(self._today()).encode())
        configs = [*config_files(project, "schedule"), *config_files(project, "nonograms")]
        for path in [project.lock_path, *configs]:
            digest.update(path.read_bytes() if path.is_file() else b"")
        return digest.hexdigest()

    def read(self) -> Reading:
        # The version comes first: if a file changes meanwhile, the reading counts as out of date.
        version, reading = self.version(), self._reading
        if reading is None or reading.version != version:
            project = open_project(self.root)
            reading = self._reading = Reading(version, project, read_lock(project))
        return reading

    def calendar(self, since: Reading | None = None) -> dict[str, object]:
        """All that the page shows, less the cards that it has as they were `since`."""
        reading = self.read()
        editor = self._editor(reading)
        seen = since.lock if since and _settings(since) == _settings(reading) else None
        lock, schedule = reading.lock, reading.project.config.schedule
        languages = {*reading.project.config.languages, *message_files(reading.project)}
        return {
            "version": reading.version,
            "today": self._today(),
            "missing": len(missing_places(lock, schedule)),
            "undo": str(self._steps[-1].action) if self._steps else None,
            "languages": sorted(code.lower() for code in languages),
            "views": views_of(lock, editor, seen),
        }

    def editor(self, series: str = "") -> Editor:
        """For looking ahead only. It lets begun days pass, since the edit will ask about them."""
        return self._editor(self.read(), series)

    def _editor(self, reading: Reading, series: str = "") -> Editor:
        config = reading.project.config
        settings = config.schedule, config.nonograms, config.streams
        return Editor(*settings, self._today(), allow_begun=True, series=series)

    def options(self, place: Place) -> list[Puzzle]:
        reading = self.read()
        return self._editor(reading, place.series).options(reading.lock, place, _OPTIONS)

    def perform(self, action: AnyAction) -> list[str]:
        """Saves the action in the commands' transaction, or raises and changes nothing.

        Returns sentences on what the page cannot foresee: what was undone, or which approvals end.
        """
        with self._editing:
            if isinstance(action, Undo):
                return [f"Undid {self._undo(action)}."]
            if isinstance(action, Fill):
                self._save(action, lambda editor, lock: lock)
                return []
            return self._edit(action)

    def _edit(self, action: Undoable) -> list[str]:
        def asking_first(editor: Editor, lock: Lock) -> Lock:
            edited = action.apply(editor, lock)
            if not action.replace:
                require_work_kept(lock, edited, choices=True)
            return edited

        before, after = self._save(action, asking_first)
        if after != before:
            self._steps.append(Step(action, before, after))
        return [
            f"The approval of {change.place} by {change.before.approval.by} has ended."
            for change in changes_between(before, after)
            if change.loses_approval and change.before and change.before.approval
        ]

    def _undo(self, action: Undo) -> Undoable:
        if not self._steps:
            raise InputError("there is nothing to undo")
        step = self._steps[-1]

        def restore(editor: Editor, lock: Lock) -> Lock:
            if lock != step.after:
                raise CheckError(
                    f"someone else changed the calendar after {step.action}, "
                    "and an undo would lose their work"
                )
            for change in changes_between(lock, step.before):
                old, new = change.before, change.after
                if change.date and not (old and new and old.puzzle.id == new.puzzle.id):
                    editor.require_future(change.date)
            if isinstance(step.action, Pin) and not action.replace:
                # There is no redo, and the drawing may be nowhere else.
                require_work_kept(lock, step.before, choices=False)
            return step.before

        self._save(action, restore)
        return self._steps.pop().action

    def _save(self, action: Action, edit: Callable[[Editor, Lock], Lock]) -> tuple[Lock, Lock]:
        """Returns the lock before the edit and after it."""
        edits = ScheduleEdits(
            self.root,
            self.context,
            self._today(),
            allow_begun=action.allow_begun,
            note=action.note.strip() or None,
            series=action.series,
        )
        before = after = Lock()

        def if_current(lock: Lock) -> Lock:
            # Checked inside the transaction, so that no other edit can come in between.
            nonlocal before, after
            if self.version() != action.version:
                raise StaleError("the calendar changed just before this edit; look at it again")
            before, after = lock, edit(edits.editor, lock)
            return after

        edits.save(if_current)
        return before, after


def _settings(reading: Reading) -> tuple[object, ...]:
    """What a card depends on, beside the lock."""
    return reading.project.config.schedule, reading.project.config.nonograms
