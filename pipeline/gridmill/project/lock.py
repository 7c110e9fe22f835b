"""A project's `sources/schedule.lock`."""

from collections.abc import Iterable
from pathlib import Path

from gridmill.project.calendar_length import SCHEDULE_FILES
from gridmill.project.folder import Project
from gridmill.schedule.lock import Lock
from gridmill.schedule.lock_file import format_lock, parse_lock
from gridmill.support.errors import CheckError, InputError
from gridmill.support.files import decode, read_text, write_atomically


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


def schedule_configs(project: Project) -> list[Path]:
    """The files that can hold the schedule's settings. They need not exist."""
    return [project.configs / name for name in SCHEDULE_FILES]


def snapshot_schedule(project: Project) -> Snapshot:
    """Of the lock and the schedule's settings."""
    return Snapshot([project.lock_path, *schedule_configs(project)])


def has_lock(project: Project) -> bool:
    """A broken link counts: it is a lock that cannot be read, not a new project."""
    return project.lock_path.exists() or project.lock_path.is_symlink()


def read_lock(project: Project) -> Lock:
    """Empty if there is no file."""
    path = project.lock_path
    return parse_lock(read_text(path), path) if has_lock(project) else Lock()


def write_lock(project: Project, lock: Lock, *snapshots: Snapshot) -> None:
    """Writes the lock, unless a file in one of the `snapshots` has changed.

    Call it, and the `read_lock` before it, inside `exclusive`.
    """
    path = project.lock_path
    content, name = format_lock(lock).encode(), f"the new {path}"
    if parse_lock(decode(content, name), name) != lock:
        raise CheckError("would not read back as it was meant, so it was not written", path)
    for snapshot in snapshots:
        snapshot.require_unchanged()
    write_atomically(path, content)


def _content(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None
