"""Tells a curator who looks at a bundle that the lock has edits which it lacks."""

from collections.abc import Iterable

from gridmill.cli.options import HERE
from gridmill.cli.output import notice
from gridmill.project.folder import Project
from gridmill.project.lock import read_lock
from gridmill.schedule.calendar import Daily
from gridmill.schedule.diff import spans, unbuilt_edits
from gridmill.support.errors import InputError


def note_unbuilt_edits(shipped: Iterable[Daily], series: str = "") -> None:
    try:
        lock = read_lock(Project(HERE))
    except InputError as error:  # What the bundle says stands all the same.
        notice(f"the bundle was not compared with the lock: {error}")
        return
    if edited := unbuilt_edits(lock, shipped, series):
        notice(
            f"the lock has edits that the bundle lacks, on {spans(edited)}; run 'gridmill build'"
        )
