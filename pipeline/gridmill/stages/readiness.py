"""Decides whether a calendar is ready for the days to come, as a CI job asks."""

import datetime
from dataclasses import dataclass, field

from gridmill.bundle.contents import Bundle
from gridmill.bundle.read.puzzles import runway_of
from gridmill.project.context import Context
from gridmill.project.folder import Project
from gridmill.project.lock import has_lock, read_lock
from gridmill.schedule.lock import Place, missing_places
from gridmill.schedule.runway import Runway, covered_days, flagged, runway, unapproved
from gridmill.stages.nonograms import build_faults


@dataclass(frozen=True)
class Readiness:
    """How far a series reaches, and all that keeps it from shipping."""

    runway: Runway
    min_days: int
    unapproved: list[datetime.date] = field(default_factory=list)
    missing: list[Place] = field(default_factory=list)
    """The places that the config asks for and the lock lacks."""
    problems: list[str] = field(default_factory=list)
    """Why a build would fail."""
    flagged: dict[str, str] = field(default_factory=dict)
    """What could offend in a picture to come, by its place."""
    unapproved_elsewhere: dict[str, list[datetime.date]] = field(default_factory=dict)
    """The days without an approval in the further series. They do not count for `is_ok`."""

    @property
    def is_ok(self) -> bool:
        faults = self.unapproved, self.missing, self.problems, self.flagged
        return self.runway.is_enough and not any(faults)


def of_bundle(bundle: Bundle, series: str, today: datetime.date, min_days: int) -> Readiness:
    return Readiness(runway_of(bundle, series, today, min_days), min_days)


def of_project(
    project: Project,
    context: Context,
    series: str,
    today: datetime.date,
    min_days: int,
    approved_days: int,
) -> Readiness:
    schedule, lock = project.config.schedule, read_lock(project)
    shipped, min_days = lock.within(schedule), max(min_days, approved_days)
    days, others = shipped.days_of(series), {} if series else shipped.series
    end = schedule.for_series(series).end
    return Readiness(
        runway(covered_days(days.keys(), schedule, series), today, min_days, end),
        min_days,
        unapproved(days, today, approved_days),
        missing_places(lock, schedule) if has_lock(project) else [],
        build_faults(project, context) if has_lock(project) else [],
        {str(place): str(figure) for place, figure in flagged(shipped, today)},
        {name: unapproved(other, today, approved_days) for name, other in others.items()},
    )
