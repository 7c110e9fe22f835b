"""Completes the schedule's lock during a build, and says what was added."""

from collections.abc import Collection, Iterable
from itertools import chain

from gridmill.changes.lock_transaction import LockTransaction
from gridmill.project.context import Context
from gridmill.project.folder import Project
from gridmill.project.lock import has_lock
from gridmill.schedule.audit import repeats
from gridmill.schedule.departures import clashes
from gridmill.schedule.lock import Lock, Place, runs_of
from gridmill.schedule.settings import weekday_of
from gridmill.support.errors import CheckError
from gridmill.support.text import counted

_NAMED_RUNS = 4


def complete_lock(project: Project, context: Context) -> None:
    """Adds the days and practice puzzles that the config asks for and the lock lacks."""
    path, transaction = project.lock_path, LockTransaction(project, context)
    refuse_clashes(transaction.stored, project)
    _note_left_out(transaction.stored, project, context)

    missing = transaction.missing
    if not missing:
        return
    if context.locked:
        state = f"lacks {_listed(missing)}" if has_lock(project) else "is missing"
        way_out = "run 'gridmill build' and commit the lock"
        if not has_lock(project):
            way_out = (
                "restore it from version control, since a new one has none of its pins and "
                f"vetoes. Only for a new project, {way_out}"
            )
        raise CheckError(f"{state}, and --locked forbids writing it; {way_out}", path)
    if context.dry_run:
        context.notice(f"would add to {path}: {_listed(missing)}")
        return

    # A build reads no clock, so it cannot refuse for a day that has begun: it warns instead.
    update = transaction.commit()
    context.notice(f"added to {path}: {_listed(update.added)}")
    if update.recovered is not None:
        context.notice(
            f"{path} was missing, so these were taken from the last bundle: "
            f"{_listed(update.recovered.by_place())}. Pins, notes and bans are not in a bundle: "
            "restore the lock from version control if you can. For a new calendar, delete both "
            "the lock and build/"
        )
    elif update.redrawn:
        days = _listed(update.redrawn)
        context.notice(
            f"the last bundle had other puzzles on {days}, which the lock lacked. If "
            "that bundle was released, restore the lock that it was built from"
        )


def _note_left_out(lock: Lock, project: Project, context: Context) -> None:
    """Names what the lock holds and the bundle will not.

    The days that a series gave up by `end` or `earlier_weeks` are no news, unless they are pinned.
    """
    path, schedule = project.lock_path, project.config.schedule
    shipped = lock.within(schedule).by_place()
    outside, pins, cut_series = [], [], set()
    for place, entry in lock.by_place().items():
        if place in shipped:
            continue
        date, series = place.date, schedule.series.get(place.series)
        if date is None or schedule.slot_on(date, place.series):
            outside.append(place)
        elif not (series and (series.has_ended_before(date) or series.ever_uses(weekday_of(date)))):
            outside.append(place)
            cut_series.add(place.series)
        elif entry.pinned:
            pins.append(place)
    if outside:
        context.notice(f"{path} keeps what the bundle leaves out: {_listed(outside)}")
    for name in sorted(cut_series):
        context.notice(
            f"the series {name} loses those days even if they are past. If players have had them, "
            f"put schedule.series.{name} back as it was. Then stop it with 'end: DATE', or move it "
            "by listing its old week under 'earlier_weeks: [{until: DATE, week: ...}]'"
        )
    if pins:
        context.notice(
            f"the pins on {_spans(pins)} do not ship, as their series has ended or moved. "
            "'gridmill schedule swap' moves one to another day, and 'unpin' drops it"
        )


def refuse_clashes(lock: Lock, project: Project) -> None:
    """Raises if two puzzles of the lock clash, as they can after a merge of two sound branches."""
    schedule, grading = project.config.schedule, project.config.nonograms.grading
    for place, breach in chain(repeats(lock), clashes(lock.within(schedule), schedule, grading)):
        fault = f"{place}: " if breach.is_waivable else f"the puzzle of {place} "
        raise CheckError(
            f"{fault}{breach.message}. Run 'gridmill schedule mend'. After 'gridmill schedule "
            "merge --install', git avoids such clashes when it merges",
            project.lock_path,
        )


def _listed(places: Collection[Place]) -> str:
    days = [place for place in places if place.date]
    packed = sum(bool(place.pack) for place in places)
    parts = [f"{counted(len(days), 'day')} ({_spans(days)})"] if days else []
    if practice := len(places) - len(days) - packed:
        parts.append(counted(practice, "practice puzzle"))
    if packed:
        parts.append(f"{counted(packed, 'puzzle')} in packs")
    return " and ".join(parts)


def _spans(days: Iterable[Place]) -> str:
    runs = runs_of(sorted(days, key=lambda day: (day.series, day.number)))
    spans = [str(first) if first == last else f"{first} to {last}" for first, last, _ in runs]
    if len(spans) > _NAMED_RUNS:
        spans[_NAMED_RUNS:] = ["..."]
    return ", ".join(spans)
