"""Starts a project from the packaged defaults, with a secret and a first day of its own."""

import datetime
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from gridmill.project.folder import DEFAULTS, Project
from gridmill.schedule.secret import Secret
from gridmill.support.files import write_atomically

GITHUB_WORKFLOWS = DEFAULTS.with_name("github")

_GITIGNORE = b"# Whoever has a private key can publish to your players.\n*.pem\n!public.pem\n"


def init_project(root: Path, start: datetime.date) -> Iterator[tuple[Path, bool]]:
    """Writes the default files that `root` lacks. Yields each, and whether it was written."""
    project, files = Project(root), _copies(DEFAULTS, root)
    schedule = project.configs / "schedule.yaml"
    files[schedule] = re.sub(rb"(?m)^start: .*", f"start: {start}".encode(), files[schedule])
    files[project.secret_path] = Secret.new().as_file()
    files[root / ".gitignore"] = _GITIGNORE
    return _write_missing(files)


def add_workflows(root: Path, start: datetime.date) -> Iterator[tuple[Path, bool]]:
    """Copies the workflows, and the other defaults only if `root` is no project yet: a default that
    an older project lacks would change its bundle."""
    if not (Project(root).configs / "project.yaml").exists():
        yield from init_project(root, start)
    yield from _write_missing(_copies(GITHUB_WORKFLOWS, root))


def _copies(template: Path, root: Path) -> dict[Path, bytes]:
    defaults = (path for path in template.rglob("*") if path.is_file())
    return {root / path.relative_to(template): path.read_bytes() for path in defaults}


def _write_missing(files: Mapping[Path, bytes]) -> Iterator[tuple[Path, bool]]:
    for path, content in sorted(files.items()):
        is_new = not (path.exists() or path.is_symlink())
        if is_new:
            write_atomically(path, content)
        yield path, is_new
