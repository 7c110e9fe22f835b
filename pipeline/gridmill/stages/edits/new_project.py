"""Starts a project from the packaged defaults."""

from collections.abc import Iterator
from pathlib import Path

from gridmill.project.folder import DEFAULTS, Project
from gridmill.support.files import write_atomically

GITHUB_WORKFLOWS = DEFAULTS.with_name("github")


def init_project(root: Path, template: Path = DEFAULTS) -> Iterator[tuple[Path, bool]]:
    """Copies the template's files that `root` lacks. Yields each, and whether it was written."""
    for default in sorted(path for path in template.rglob("*") if path.is_file()):
        target = root / default.relative_to(template)
        is_new = not (target.exists() or target.is_symlink())
        if is_new:
            write_atomically(target, default.read_bytes())
        yield target, is_new


def add_workflows(root: Path) -> Iterator[tuple[Path, bool]]:
    """Copies the workflows, and the other defaults only if `root` is no project yet: a default that
    an older project lacks would change its bundle."""
    if not (Project(root).configs / "project.yaml").exists():
        yield from init_project(root)
    yield from init_project(root, GITHUB_WORKFLOWS)
