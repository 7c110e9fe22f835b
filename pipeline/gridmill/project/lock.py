"""A project's `sources/schedule.lock`."""

import fcntl
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from gridmill.errors import CheckError
from gridmill.files import read_text, write_atomically
from gridmill.project.folder import Project
from gridmill.schedule.lock import Lock
from gridmill.schedule.lock_file import format_lock, parse_lock


def lock_path(project: Project) -> Path:
    return project.sources / "schedule.lock"


def has_lock(project: Project) -> bool:
    """A broken link counts: it is a lock that cannot be read, not a new project."""
    return lock_path(project).exists() or lock_path(project).is_symlink()


def read_lock(project: Project) -> Lock:
    """Empty if there is no file."""
    path = lock_path(project)
    return parse_lock(read_text(path), path) if has_lock(project) else Lock()


def write_lock(project: Project, lock: Lock) -> None:
    """Call it, and the `read_lock` before it, inside `exclusive`."""
    path = lock_path(project)
    text = format_lock(lock)
    if parse_lock(text, f"the new {path}") != lock:
        raise CheckError("would not read back as it was meant, so it was not written", path)
    write_atomically(path.resolve(), text)  # Through a link, which others may share.


@contextmanager
def exclusive(project: Project, notice: Callable[[str], None] | None = None) -> Iterator[None]:
    """Keeps builds and edits of the schedule out of the project until the block ends."""
    project.build.mkdir(exist_ok=True)
    # Not the filelock package: importing it is a sixth of a build that has nothing to do.
    with (project.build / ".busy").open("a") as busy:
        try:
            fcntl.flock(busy, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            if notice is not None:
                notice("waiting for another build or edit in this project to end")
            fcntl.flock(busy, fcntl.LOCK_EX)
        yield
