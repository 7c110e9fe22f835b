"""Reminds a curator who names one day that it has puzzles in other series too."""

from collections.abc import Collection

from gridmill.cli.output import notice
from gridmill.schedule.diff import spans
from gridmill.schedule.lock import Place
from gridmill.schedule.settings import ScheduleSettings


def note_other_series(schedule: ScheduleSettings, named: Collection[Place]) -> None:
    dates = {place.date for place in named}
    for series in ("", *sorted(schedule.series)):
        shared = (date for date in schedule.dates(series) if date in dates)
        if others := [date for date in shared if Place.on(date, series) not in named]:
            which = f"the series {series}" if series else "the main series"
            how = f"add --series {series}" if series else "name no series"
            notice(f"{which} also has a puzzle on {spans(others)}; for that one, {how}")
