"""A curator's edits. Each takes a lock and returns the next one, or raises and changes nothing."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice, zip_longest
from pathlib import Path

import msgspec

from gridmill.nonogram.formats import Entry, select
from gridmill.nonogram.grade import grade_of
from gridmill.nonogram.grid import Clues, Picture, canonical_key
from gridmill.nonogram.line_solver import line_solve
from gridmill.nonogram.pinwheel import find_pinwheel
from gridmill.nonogram.proof.first_solution import first_solution
from gridmill.nonogram.proof.prove import prove
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.repair.fewest_changes import Repair, find_repair
from gridmill.nonogram.repair.shape import Shape
from gridmill.nonogram.repair.tidy import find_tidy_repair
from gridmill.nonogram.settings import Grading, NonogramSettings
from gridmill.nonogram.verdict import remarks, why_impossible
from gridmill.schedule.audit import breaches
from gridmill.schedule.draw import fill, fill_practice, redraw
from gridmill.schedule.lock import Lock, Locked, terms_of
from gridmill.schedule.settings import ScheduleSettings
from gridmill.support.errors import CheckError, InputError


@dataclass(frozen=True)
class Change:
    date: datetime.date | None
    """None for a practice puzzle."""
    before: Locked | None
    after: Locked | None


def changes_between(old: Lock, new: Lock) -> list[Change]:
    days = [
        Change(date, old.days.get(date), new.days.get(date))
        for date in sorted({*old.days, *new.days})
        if old.days.get(date) != new.days.get(date)
    ]
    before, after = set(old.practice), set(new.practice)
    gone = [locked for locked in old.practice if locked not in after]
    come = [locked for locked in new.practice if locked not in before]
    return days + [Change(None, *pair) for pair in zip_longest(gone, come)]


@dataclass(frozen=True)
class Offer:
    repair: Repair
    puzzle: Puzzle
    spoils: bool
    """Whether it erases a part of the drawing, leaves a speck or breaks its symmetry."""


@dataclass(frozen=True)
class Examined:
    puzzle: Puzzle | None
    """The file's own, if there is no fault."""
    fault: str | None = None
    offers: Mapping[str, Offer] = field(default_factory=dict)
    """The `fewest` changes and, unless those leave the drawing whole, a `tidy` repair."""


def choose_entry(path: Path, index: int | None, wanted_id: str | None) -> Entry:
    (_, entry), *others = islice(select(path, index, wanted_id), 2)
    if others:
        raise InputError("holds more than one puzzle; choose with --id or --index", path)
    if entry.goal_fits is False:
        raise CheckError(f"{remarks(entry)[-1]}; correct one of them, or remove the goal", path)
    return entry


def examine(entry: Entry, settings: NonogramSettings) -> Examined:
    """Both checks and the pinwheel screen. A grade in the file counts for nothing."""
    proof = prove(entry.clues, settings.proof_seconds)
    if proof.solutions == 0:
        return Examined(None, f"no solution: {why_impossible(entry.clues)}")
    lines = line_solve(entry.clues)
    picture: Picture | None
    if proof.solutions == 1:
        picture = proof.found[0]
        fault: object = find_pinwheel(picture)
        if lines.marks != picture:
            cells = f"{lines.cells_settled:,} of {entry.clues.size.cells:,} cells"
            fault = f"stuck: line solving settles only {cells}"
        if not fault:
            return Examined(graded(picture, settings.grading))
    elif proof.timed_out and lines.solved:
        # The picture may be sound, and the machine's speed must not get it changed.
        return Examined(None, f"{proof.objection(())}; raise nonograms.proof_seconds")
    else:
        picture = entry.goal or first_solution(entry.clues, settings.search.patience_cells)
        fault = proof.objection(())
    return Examined(None, str(fault), _offers(picture, settings) if picture else {})


def _offers(picture: Picture, settings: NonogramSettings) -> dict[str, Offer]:
    offers: dict[str, Offer] = {}
    for name, find in (("fewest", find_repair), ("tidy", find_tidy_repair)):
        repair = find(picture, settings)
        if repair and all(repair.picture != offer.repair.picture for offer in offers.values()):
            spoils = Shape(picture).is_spoilt_by(repair.changes)
            offers[name] = Offer(repair, graded(repair.picture, settings.grading), spoils)
            if not spoils:
                break
    return offers


def graded(picture: Picture, grading: Grading) -> Puzzle:
    return Puzzle.of(picture, *grade_of(Clues.of(picture), grading))


@dataclass(frozen=True)
class Editor:
    """What it draws is not yet proved."""

    schedule: ScheduleSettings
    nonograms: NonogramSettings
    seed: int
    today: datetime.date
    """The last day that has begun."""
    allow_begun: bool = False
    note: str | None = None

    def complete(self, lock: Lock) -> Lock:
        """With all that a build would add."""
        return fill(lock, self.schedule, self.nonograms, self.seed)

    def pin(self, lock: Lock, date: datetime.date, puzzle: Puzzle, exception: bool = False) -> Lock:
        (old,) = self._editable(lock, [date])
        stays = canonical_key(old.puzzle.solution) == canonical_key(puzzle.solution)
        entry = Locked(puzzle, pinned=True, note=old.note if stays or old.pinned else "")
        return self._put(lock if stays else self._retire(lock, [date]), date, entry, exception)

    def unpin(self, lock: Lock, date: datetime.date, keep: bool = False) -> Lock:
        (old,) = self._editable(lock, [date])
        if not old.pinned:
            raise InputError(f"{date} is not pinned")
        if keep:
            return _with_day(lock, date, self._noted(replace(old, pinned=False)))
        return self._redraw(self._retire(lock, [date]), [date], "replaces an unpinned puzzle")

    def veto(self, lock: Lock, date: datetime.date) -> Lock:
        (old,) = self._editable(lock, [date])
        key = canonical_key(old.puzzle.solution)
        for place, entry in lock.by_place().items():  # A merge can leave it in two places.
            if place.date != date and canonical_key(entry.puzzle.solution) == key:
                raise CheckError(
                    f"the puzzle of {date} also stands on {place}, so it cannot be banned; first "
                    "replace the later day with 'gridmill schedule reroll', or 'unpin' if pinned"
                )
        return self._redraw(_banning(lock, [self._noted(old)]), [date], "replaces a vetoed puzzle")

    def veto_id(self, lock: Lock, start_of_id: str) -> Lock:
        entries = [*lock.by_place().values(), *lock.banned]
        found = [entry for entry in entries if entry.puzzle.id.startswith(start_of_id)]
        if not found:
            raise InputError(f"no daily or practice puzzle has the id {start_of_id}")
        entry, *others = found
        if others:
            ids = " or ".join(match.puzzle.id for match in found)
            raise InputError(f"{start_of_id} could be {ids}; give the whole id")
        if entry in lock.banned:
            return lock
        if entry.place and entry.place.date:
            return self.veto(lock, entry.place.date)
        kept = replace(lock, practice=[other for other in lock.practice if other != entry])
        banned = _banning(kept, [self._noted(entry)])
        return fill_practice(banned, self.schedule, self.nonograms, self.seed)

    def reroll(self, lock: Lock, first: datetime.date, last: datetime.date) -> Lock:
        if first > last:
            raise InputError(f"the range runs backwards: {first} is after {last}")
        self.require_days(lock, [first, last])
        dates = [day for day, old in lock.days.items() if first <= day <= last and not old.pinned]
        self._editable(lock, dates)
        return self._redraw(self._retire(lock, dates), dates, "rerolled")

    def swap(
        self, lock: Lock, one: datetime.date, other: datetime.date, exception: bool = False
    ) -> Lock:
        """A begun day's puzzle cannot move, as it would repeat: it is banned, and the future day
        gets a new one."""
        early, late = sorted((one, other))
        if early == late:
            raise InputError(f"{early} is given twice; a swap takes two days")
        first, second = self._editable(lock, [early, late])
        if late <= self.today:
            raise CheckError(f"{early} and {late} have both begun, so a swap would repeat a puzzle")
        lock = self._retire(lock, [early])
        days = {date: entry for date, entry in lock.days.items() if date not in (early, late)}
        lock = self._put(replace(lock, days=days), early, second, exception)
        if early <= self.today:
            return self._redraw(lock, [late], "replaces a swapped puzzle")
        return self._put(lock, late, first, exception)

    def extend(self, lock: Lock, until: datetime.date) -> Lock:
        """No puzzle is replaced, so it may add days that have begun."""
        longer = fill(lock, self.schedule_until(until), self.nonograms, self.seed)
        return self._with_notes(longer, [date for date in longer.days if date not in lock.days])

    def schedule_until(self, until: datetime.date) -> ScheduleSettings:
        """Never shorter than it is."""
        days = max(self.schedule.days, (until - self.schedule.start).days + 1)
        fields = msgspec.to_builtins(self.schedule) | {"days": days}
        try:
            return msgspec.convert(fields, ScheduleSettings)
        except msgspec.ValidationError as error:
            raise InputError(f"{until} is too far away: {error}") from None

    def require_future(self, date: datetime.date) -> None:
        if date <= self.today and not self.allow_begun:
            raise CheckError(
                f"{date} has begun, so players may have seen its puzzle (the last day that has "
                f"begun is {self.today}). To change it all the same, add --allow-begun"
            )

    def require_days(self, lock: Lock, dates: Sequence[datetime.date]) -> None:
        for date in dates:
            if date not in lock.days:
                start, *_ = days = self.schedule.dates()
                advice = f"; run 'gridmill schedule extend --until {date}'" if date > start else ""
                raise InputError(f"{date} is not in the calendar, {start} to {days[-1]}{advice}")

    def _editable(self, lock: Lock, dates: Sequence[datetime.date]) -> list[Locked]:
        self.require_days(lock, dates)
        for date in dates:
            self.require_future(date)
        return [lock.days[date] for date in dates]

    def _retire(self, lock: Lock, dates: Sequence[datetime.date]) -> Lock:
        """Bans those outgoing puzzles that players have seen, or they could come back."""
        return _banning(lock, [self._noted(lock.days[day]) for day in dates if day <= self.today])

    def _redraw(self, lock: Lock, dates: Sequence[datetime.date], label: str) -> Lock:
        """The note is about the puzzle that left, so beside the new one it needs a label."""
        drawn = redraw(lock, self.schedule, self.nonograms, self.seed, dates)
        labelled = replace(self, note=self.note and f"{label}: {self.note}")
        return labelled._with_notes(drawn, dates)

    def _put(self, lock: Lock, date: datetime.date, entry: Locked, exception: bool) -> Lock:
        """Grades the puzzle anew, since it is held against today's settings."""
        puzzle = graded(entry.puzzle.solution, self.nonograms.grading)
        found = breaches(lock, date, puzzle, self.schedule)
        if barred := [breach.message for breach in found if not breach.is_waivable]:
            raise CheckError(f"{date}: {'; '.join(barred)}")
        if found and not exception:
            causes = "; ".join(breach.message for breach in found)
            raise CheckError(f"{date}: {causes}. To allow this, add --exception")
        placed = Locked(
            puzzle,
            pinned=entry.pinned or bool(found),
            exception=bool(found),
            note=entry.note,
            terms=terms_of(self.schedule, self.nonograms.grading),
        )
        return _with_day(lock, date, self._noted(placed))

    def _with_notes(self, lock: Lock, dates: Sequence[datetime.date]) -> Lock:
        noted = {date: self._noted(lock.days[date]) for date in dates}
        return replace(lock, days={**lock.days, **noted})

    def _noted(self, entry: Locked) -> Locked:
        return entry if self.note is None else replace(entry, note=self.note)


def _with_day(lock: Lock, date: datetime.date, entry: Locked) -> Lock:
    return replace(lock, days={**lock.days, date: entry})


def _banning(lock: Lock, entries: Sequence[Locked]) -> Lock:
    plain = (replace(entry, pinned=False, exception=False) for entry in entries)
    return replace(lock, banned=[*lock.banned, *plain])
