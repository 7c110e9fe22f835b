"""The one step of a build that writes the schedule's lock: it adds what is missing."""

from collections.abc import Collection, Iterable

from gridmill.bundle.read.puzzles import last_shipped
from gridmill.nonogram.grid import canonical_key
from gridmill.project.folder import Project
from gridmill.project.lock import Snapshot, has_lock, read_lock, snapshot_schedule, write_lock
from gridmill.schedule.draw import fill
from gridmill.schedule.lock import Lock, Place, practice_places, runs_of
from gridmill.stages.stage import Context
from gridmill.support.errors import CheckError
from gridmill.support.text import counted

_NAMED_RUNS = 4


def complete_lock(project: Project, context: Context) -> None:
    schedule, path = project.config.schedule, project.lock_path
    snapshot = snapshot_schedule(project)
    lock = read_lock(project)
    _refuse_repeats(lock, project)
    present = lock.by_place()
    wanted = dict.fromkeys([*map(Place.on, schedule.dates()), *practice_places(schedule)])
    if outside := [place for place in present if place not in wanted]:
        context.notice(f"{path} keeps what the bundle leaves out: {_listed(outside)}")

    missing = [place for place in wanted if place not in present]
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
    else:
        _add(lock, snapshot, len(missing), project, context)


def _add(lock: Lock, snapshot: Snapshot, count: int, project: Project, context: Context) -> None:
    from gridmill.nonogram.proof.prove import require_unique

    config, path = project.config, project.lock_path

    def filled(base: Lock) -> Lock:
        with context.progress_bar("drawing puzzles", count) as progress:
            return fill(base, config.schedule, config.nonograms, config.seed, progress=progress)

    shipped = last_shipped(project.build, required=not has_lock(project))
    complete = filled(lock)
    recovers = not has_lock(project) and not _placed(shipped) <= _placed(complete)
    if recovers:
        complete = filled(shipped)
    present = lock.by_place()
    added = {place: e.puzzle for place, e in complete.by_place().items() if place not in present}
    with context.progress_bar("proving puzzles", len(added)) as progress:
        seconds = config.nonograms.proof_seconds
        require_unique(list(added.values()), seconds, context.workers, progress)
    write_lock(project, complete, snapshot)

    context.notice(f"added to {path}: {_listed(added)}")
    if recovers:
        context.notice(
            f"{path} was missing, so these were taken from the last bundle: "
            f"{_listed(shipped.by_place())}. Pins, notes and bans are not in a bundle: restore "
            "the lock from version control if you can. For a new calendar, delete both the "
            "lock and build/"
        )
    elif changed := [
        Place.on(date)
        for date, entry in shipped.days.items()
        if added.get(Place.on(date), entry.puzzle).id != entry.puzzle.id
    ]:
        context.notice(
            f"the last bundle had other puzzles on {_listed(changed)}, which the lock lacked. If "
            "that bundle was released, restore the lock that it was built from"
        )


def _placed(lock: Lock) -> set[tuple[object, str]]:
    """Without the numbers of practice puzzles, which a bundle does not keep."""
    return {(place.date, entry.puzzle.id) for place, entry in lock.by_place().items()}


def _refuse_repeats(lock: Lock, project: Project) -> None:
    """Two branches that are each sound can merge into a lock that is not."""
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
    return " and ".join(parts + [counted(practice, "practice puzzle")] * (practice > 0))


def _spans(days: Iterable[Place]) -> str:
    spans = [str(first) if first == last else f"{first} to {last}" for first, last in runs_of(days)]
    return ", ".join(spans[:_NAMED_RUNS] + ["..."] * (len(spans) > _NAMED_RUNS))
