"""Finds a project or the packaged defaults, and lets one build or edit at a time work in it."""

import fcntl
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from gridmill import _core
from gridmill.project.config import Config, load_config
from gridmill.support.errors import InputError
from gridmill.support.files import write_atomically

# CMake installs the defaults beside the extension, in a wheel and in an editable install alike.
DEFAULTS = Path(_core.__file__).parent / "defaults"


@dataclass(frozen=True)
class Project:
    """A project's folder, and its configs with the `KEY=VALUE` overrides applied."""

    root: Path
    overrides: tuple[str, ...] = ()

    @property
    def configs(self) -> Path:
        return self.root / "configs"

    @property
    def sources(self) -> Path:
        return self.root / "sources"

    @property
    def build(self) -> Path:
        return self.root / "build"

    @property
    def lock_path(self) -> Path:
        return self.sources / "schedule.lock"

    @property
    def secret_path(self) -> Path:
        return self.configs / "secret.yaml"

    def leaves_path(self, code: str) -> Path:
        return self.sources / "leaves" / f"{code}.json"

    @cached_property
    def config(self) -> Config:
        return load_config(self.configs, self.overrides)


def open_project(root: Path, overrides: tuple[str, ...] = ()) -> Project:
    """The project in `root`, for commands that write to it."""
    project = Project(root, overrides)
    if not project.configs.is_dir():
        cause = "not a project, as it has no configs/; run 'gridmill init' to start one"
        raise InputError(cause, root.resolve())
    return project


def project_or_defaults(root: Path, overrides: tuple[str, ...] = ()) -> Project:
    """The project in `root` or else the packaged one, for commands that only read settings."""
    project = Project(root, overrides)
    # Other programs keep a configs/ folder too.
    is_ours = (project.configs / "project.yaml").exists() or (
        project.configs.is_dir() and project.sources.is_dir()
    )
    return project if is_ours else Project(DEFAULTS, overrides)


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
