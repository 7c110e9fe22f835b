"""Checks a stage's sources against their recorded hashes, and passes their credit on."""

from collections.abc import Callable, Sequence
from pathlib import Path

from gridmill.lexicon.summary import SourceCredit
from gridmill.project import sources
from gridmill.project.context import Context, Files
from gridmill.project.folder import Project
from gridmill.support.files import MEGABYTE, read_bytes


def records_of(project: Project, names: Sequence[str]) -> tuple[dict[str, object], list[Path]]:
    """The settings and the licence files that a stage with these sources depends on."""
    recorded = sources.read_records(project).lists
    licences = (sources.licence_path(project, recorded[name]) for name in names if name in recorded)
    return {f"sources.{name}": recorded.get(name) for name in names}, list(filter(None, licences))


def check_if_locked(project: Project, names: Sequence[str], context: Context) -> None:
    """Checks the sources' hashes, so that a locked dry run fails where the real one would."""
    if context.locked:
        for name in names:
            sources.checked_source(project, name)


def credit(
    project: Project, name: str, shipped_as: Callable[[str], str], files: Files, context: Context
) -> SourceCredit:
    """Gives a source's credit, and adds its licence to `files` under the path `shipped_as` it."""
    source = sources.checked_source(project, name)
    if not source.has_licence:
        context.notice(
            f"{name} has no licence in {sources.records_path(project)}; a release needs one"
        )
    licence_file = None
    if licence := sources.licence_path(project, source):
        licence_file = shipped_as(licence.name)
        files[licence_file] = read_bytes(licence, MEGABYTE)
    return SourceCredit(
        file=name,
        origin=source.origin,
        version=source.version,
        sha256=source.sha256,
        licence=source.licence,
        licence_file=licence_file,
        notice=source.notice,
    )
