"""Reads a project's `sources/schedule.lock`."""

from pathlib import Path

from gridmill.project.folder import Project
from gridmill.schedule.lock import Lock
from gridmill.schedule.lock_file import parse_lock
from gridmill.support.files import is_present, read_text


class LockParser:
    """Parses one version of a lock after another, and decodes only the lines that are new."""

    def __init__(self) -> None:
        self._last: tuple[str | None, Lock] = None, Lock()

    def parse(self, text: str, file: Path | str) -> Lock:
        last_text, lock = self._last
        if text != last_text:
            lock = parse_lock(text, file, like=lock)
            self._last = text, lock
        return lock


PARSER = LockParser()
"""Shared: a build reads the lock in several steps, a desk for each request, and a merge thrice."""


def has_lock(project: Project) -> bool:
    """Whether the lock exists. A broken link counts: it is an unreadable lock, not a new one."""
    return is_present(project.lock_path)


def read_lock(project: Project) -> Lock:
    """The project's lock, or an empty one if there is no file."""
    path = project.lock_path
    return PARSER.parse(read_text(path), path) if has_lock(project) else Lock()


def builder_of(bundle: Path) -> Project | None:
    """The project whose next build would replace this bundle."""
    for place in (bundle.absolute(), bundle.resolve()):  # The bundle or build/ may be a link.
        project = Project(place.parent.parent)
        if place.with_suffix("") == project.build / "bundle" and has_lock(project):
            return project
    return None
