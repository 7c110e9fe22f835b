"""Reads a project's `sources/schedule.lock`."""

from gridmill.project.folder import Project
from gridmill.schedule.lock import Lock
from gridmill.schedule.lock_file import parse_lock
from gridmill.support.files import is_present, read_text


def has_lock(project: Project) -> bool:
    """Whether the lock exists. A broken link counts: it is an unreadable lock, not a new one."""
    return is_present(project.lock_path)


def read_lock(project: Project) -> Lock:
    """The project's lock, or an empty one if there is no file."""
    path = project.lock_path
    return parse_lock(read_text(path), path) if has_lock(project) else Lock()
