"""Lets only one build or edit run at a time in a project."""

import fcntl
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from gridmill.project.folder import Project
from gridmill.support.files import write_atomically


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
        _keep_out_of_git(project.build)
        yield


def _keep_out_of_git(build: Path) -> None:
    if not (build / ".gitignore").exists():
        write_atomically(build / ".gitignore", b"*\n")
