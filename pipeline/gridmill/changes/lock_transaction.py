"""The one transaction by which builds and edits change `sources/schedule.lock`.

It adds what the lock lacks, applies the edit, proves every new puzzle, and only then writes.
"""

import datetime
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from gridmill.bundle.read.puzzles import last_shipped
from gridmill.changes.config_numbers import config_files
from gridmill.project.context import Context
from gridmill.project.folder import Project
from gridmill.project.lock import PARSER, has_lock, read_lock
from gridmill.schedule.draw import fill
from gridmill.schedule.lock import Lock, Place, missing_places
from gridmill.schedule.lock_file import format_lock
from gridmill.support.errors import CheckError, InputError
from gridmill.support.files import decode, write_atomically

Edit = Callable[[Lock], Lock]


class ShippedDayError(CheckError):
    """A day that has begun would get another puzzle than the last bundle gave players."""


class Snapshot:
    """What some files held when work began, to notice a `git pull` or an editor's save meanwhile.

    Take it before reading the files. `exclusive` keeps out only other runs of Gridmill.
    """

    def __init__(self, paths: Iterable[Path]) -> None:
        self._contents = {path: _content(path) for path in paths}

    def require_unchanged(self) -> None:
        for path, content in self._contents.items():
            if _content(path) != content:
                cause = "changed on disk while this command ran, so nothing was saved; run it again"
                raise InputError(cause, path)


@dataclass(frozen=True)
class LockUpdate:
    """What a transaction did or, in a dry run, would do."""

    stored: Lock
    """The lock as it was read."""
    completed: Lock
    """With the days and practice puzzles that it lacked."""
    edited: Lock
    """With the edit too. This is what is written."""
    written: bool
    was_lost: bool
    """Whether the lock's file was missing, although the last bundle has a calendar."""
    recovered: Lock | None
    """The last bundle's puzzles, if they had to stand in for a lost lock."""
    redrawn: list[Place]
    """The days that the lock lacked, and that got another puzzle than the last bundle has."""

    @property
    def added(self) -> list[Place]:
        """The places that were filled before the edit."""
        present = self.stored.by_place()
        return [place for place in self.completed.by_place() if place not in present]


class LockTransaction:
    """Reads the lock when it is made, and writes it in `commit`. Use it inside `exclusive`."""

    def __init__(self, project: Project, context: Context) -> None:
        self._project, self._context = project, context
        self._snapshot = Snapshot([project.lock_path, *config_files(project, "schedule")])
        self.stored = read_lock(project)
        self.missing = missing_places(self.stored, project.config.schedule)

    def commit(
        self,
        edit: Edit | None = None,
        *,
        protect_until: datetime.date | None = None,
        files: Mapping[Path, bytes] | None = None,
        files_made_from: Snapshot | None = None,
    ) -> LockUpdate:
        """Completes, edits, proves and writes the lock, and then writes `files`.

        Up to `protect_until`, a day that the lock lacks must get the last bundle's puzzle.
        A refusal raises and writes nothing. A dry run makes the same checks.
        """
        project, stored = self._project, self.stored
        is_absent = not has_lock(project)
        shipped = last_shipped(project.build, required=True) if is_absent else Lock()
        # A fresh draw comes first: where it gives the bundle's puzzles, it also restores what a
        # bundle does not keep, such as the settings under which each was drawn.
        completed, recovered = self._filled(stored), None
        if is_absent and not _placed(shipped) <= _placed(completed):
            completed, recovered = self._filled(shipped), shipped
        edited = edit(completed) if edit else completed

        new_days = sorted(
            at for at in edited.by_place().keys() - stored.by_place().keys() if at.date
        )
        if new_days and not is_absent:
            shipped = last_shipped(project.build, required=False)
        if protect_until is not None:
            begun = [day for day in new_days if day.number <= protect_until.toordinal()]
            if changed := _differing(begun, edited, shipped):
                raise ShippedDayError(
                    f"the lock lacks {changed[0]}, which has begun, and would get another puzzle "
                    "than the last bundle has. Restore the lock that the bundle was built from"
                )
        prove_new_puzzles(project, self._context, [stored], edited)

        written = not self._context.dry_run and (edited != stored or bool(files))
        if written:
            snapshots = [self._snapshot, files_made_from] if files_made_from else [self._snapshot]
            write_lock(project, edited, *snapshots)
            for path, content in (files or {}).items():
                write_atomically(path, content)
        return LockUpdate(
            stored=stored,
            completed=completed,
            edited=edited,
            written=written,
            was_lost=is_absent and bool(shipped.days),
            recovered=recovered,
            redrawn=_differing(new_days, completed, shipped),
        )

    def _filled(self, lock: Lock) -> Lock:
        if not self.missing:
            return lock
        config, first_draw = self._project.config, self._context.first_draw
        with self._context.progress_bar("drawing puzzles", len(self.missing)) as progress:
            if first_draw is not None and lock == Lock():
                return next(first_draw)
            return fill(lock, config.schedule, config.nonograms, config.streams, progress=progress)


def prove_new_puzzles(project: Project, context: Context, old: Iterable[Lock], new: Lock) -> None:
    """Raises unless each puzzle of `new` that none of the `old` locks holds is proved unique."""
    known = {entry.puzzle.id for lock in old for entry in lock.by_place().values()}
    puzzles = [entry.puzzle for entry in new.by_place().values() if entry.puzzle.id not in known]
    if not puzzles:
        return
    from gridmill.nonogram.proof.prove import require_unique

    seconds = project.config.nonograms.proof_seconds
    with context.progress_bar("proving puzzles", len(puzzles)) as progress:
        require_unique(puzzles, seconds, context.workers, progress)


def write_lock(project: Project, lock: Lock, *snapshots: Snapshot) -> None:
    """Writes the lock, unless a file in one of the `snapshots` has changed.

    Call it, and the `read_lock` before it, inside `exclusive`.
    """
    path = project.lock_path
    content, name = format_lock(lock).encode(), f"the new {path}"
    if PARSER.parse(decode(content, name), name) != lock:
        raise CheckError("would not read back as it was meant, so it was not written", path)
    for snapshot in snapshots:
        snapshot.require_unchanged()
    write_atomically(path, content)


def _content(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def _placed(lock: Lock) -> set[tuple[Place, str]]:
    """Each puzzle's place and id. A bundle does not keep the numbers of practice and packs."""
    return {
        (place if place.date else place._replace(number=0), entry.puzzle.id)
        for place, entry in lock.by_place().items()
    }


def _differing(days: Iterable[Place], one: Lock, other: Lock) -> list[Place]:
    """Those of `days` on which both locks have a puzzle, but not the same one."""
    first, second = one.by_place(), other.by_place()
    shared = (day for day in days if day in first and day in second)
    return [day for day in shared if first[day].puzzle.id != second[day].puzzle.id]
