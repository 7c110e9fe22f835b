"""What an export must know about a file that lies in a bundle: its lock, and the other series."""

from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from gridmill.bundle import layout
from gridmill.bundle.read.load import load_bundle
from gridmill.bundle.read.puzzles import dailies
from gridmill.nonogram.formats import Entry, read_puzzles
from gridmill.project.lock import builder_of, read_lock
from gridmill.schedule.diff import spans, unbuilt_edits, unbuilt_undated
from gridmill.schedule.lock import Lock
from gridmill.support.errors import CheckError
from gridmill.support.text import counted


def require_current(source: Path, entries: Collection[Entry]) -> None:
    """Refuses puzzles from a project's own build that its lock has changed or banned since.

    A bundle that lies elsewhere may be an old release or another project's, and is taken as it is.
    """
    bundle = _bundle_of(source)
    as_named = (folder for folder in source.absolute().parents if folder.resolve() == bundle)
    if not bundle or not (project := builder_of(next(as_named, bundle))):
        return
    lock, series = read_lock(project), _series_of(source, bundle)
    if series is None:
        banned = {ban.puzzle.id for ban in lock.banned} & {entry.id for entry in entries}
        lacking = f"the veto of {counted(len(banned), 'puzzle')}" if banned else ""
        if not lacking and (edited_ids := _unbuilt_undated(lock, source, bundle, entries)):
            lacking = f"the lock's edits of {counted(len(edited_ids), 'puzzle')}"
    else:
        dates = {entry.date for entry in entries}
        shipped = (day for day in dailies(load_bundle(bundle), series) if str(day.date) in dates)
        edited = unbuilt_edits(lock, shipped, series)
        lacking = f"the lock's edits of {spans(edited)}" if edited else ""
    if lacking:
        raise CheckError(f"lacks {lacking}; run 'gridmill build' first", source)


def other_series(source: Path, entries: Collection[Entry]) -> Iterator[Entry]:
    """The puzzles that the bundle's other series have on the days of `entries`."""
    bundle = _bundle_of(source)
    if not bundle or (own := _series_of(source, bundle)) is None:
        return
    dates = {entry.date for entry in entries}
    further = sorted(file.stem for file in bundle.glob(layout.SERIES_FILE.format("*")))
    for series in ("", *further):
        if series != own and (file := bundle / layout.daily_file(series)).is_file():
            yield from (entry for entry in read_puzzles(file) if entry.date in dates)


def _unbuilt_undated(lock: Lock, source: Path, bundle: Path, entries: Iterable[Entry]) -> set[str]:
    """The ids of those `entries` that have left their pack or practice, or were relabelled."""
    if source.resolve() == bundle / layout.PRACTICE_FILE:
        pack = ""
    elif source.resolve() == bundle / layout.PUZZLE_PACK_FILE.format(source.resolve().stem):
        pack = source.resolve().stem
    else:
        return set()
    # The file is read again, since an export's entries have the title of one language.
    return unbuilt_undated(lock, read_puzzles(source), pack) & {entry.id for entry in entries}


def _bundle_of(source: Path) -> Path | None:
    folders = source.resolve().parents
    return next((folder for folder in folders if (folder / layout.DAILY_FILE).is_file()), None)


def _series_of(source: Path, bundle: Path) -> str | None:
    """The series that a file holds, whole or for a month. None for a pack or practice."""
    name = source.resolve().relative_to(bundle).as_posix()
    for series in ("", Path(name).stem):
        if name == layout.daily_file(series):
            return series
    return layout.series_of_month(name)
