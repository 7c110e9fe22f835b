"""Completes the schedule's lock during a build, and says what was added."""

from collections.abc import Collection, Iterable

from gridmill.nonogram.grid import canonical_key
from gridmill.project.folder import Project
from gridmill.project.lock import has_lock
from gridmill.schedule.lock import Lock, Place, runs_of, wanted_places
from gridmill.stages.edits.lock_transaction import LockTransaction
from gridmill.stages.stage import Context
from gridmill.support.errors import CheckError
from gridmill.support.text import counted

_NAMED_RUNS = 4


def complete_lock(project: Project, context: Context) -> None:
    """Adds the days and practice puzzles that the config asks for and the lock lacks."""
    path, transaction = project.lock_path, LockTransaction(project, context)
    _refuse_repeats(transaction.stored, project)
    wanted = set(wanted_places(project.config.schedule))
    if outside := [place for place in transaction.stored.by_place() if place not in wanted]:
        context.notice(f"{path} keeps what the bundle leaves out: {_listed(outside)}")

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
        days = _listed([Place.on(date) for date in update.redrawn])
        context.notice(
            f"the last bundle had other puzzles on {days}, which the lock lacked. If "
            "that bundle was released, restore the lock that it was built from"
        )


def _refuse_repeats(lock: Lock, project: Project) -> None:
    """Raises if a puzzle is in the lock twice, as after a merge of two sound branches."""
    first = {canonical_key(entry.puzzle.solution): "a banned one" for entry in lock.banned}
    for place, entry in lock.by_place().items():
        key = canonical_key(entry.puzzle.solution)
        if key in first:
            raise CheckError(
                f"the puzzle of {place} repeats {first[key]}; replace the later day with "
                "'gridmill schedule reroll', after 'unpin' if it is pinned",
                project.lock_path,
            )
        first[key] = f"that of {place}"


def _listed(places: Collection[Place]) -> str:
    days = [place for place in places if place.date]
    practice = len(places) - len(days)
    parts = [f"{counted(len(days), 'day')} ({_spans(days)})"] if days else []
    if practice:
        parts.append(counted(practice, "practice puzzle"))
    return " and ".join(parts)


def _spans(days: Iterable[Place]) -> str:
    spans = [str(first) if first == last else f"{first} to {last}" for first, last in runs_of(days)]
    if len(spans) > _NAMED_RUNS:
        spans[_NAMED_RUNS:] = ["..."]
    return ", ".join(spans)
