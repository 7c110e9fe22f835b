"""A project's `sources/schedule.lock`."""

from gridmill.errors import CheckError
from gridmill.files import read_text, write_atomically
from gridmill.project.folder import Project
from gridmill.schedule.lock import Lock
from gridmill.schedule.lock_file import format_lock, parse_lock


def has_lock(project: Project) -> bool:
    """A broken link counts: it is a lock that cannot be read, not a new project."""
    return project.lock_path.exists() or project.lock_path.is_symlink()


def read_lock(project: Project) -> Lock:
    """Empty if there is no file."""
    path = project.lock_path
    return parse_lock(read_text(path), path) if has_lock(project) else Lock()


def write_lock(project: Project, lock: Lock) -> None:
    """Call it, and the `read_lock` before it, inside `exclusive`."""
    path = project.lock_path
    text = format_lock(lock)
    if parse_lock(text, f"the new {path}") != lock:
        raise CheckError("would not read back as it was meant, so it was not written", path)
    write_atomically(path.resolve(), text)  # Through a link, which others may share.
