"""A curator's edits. Each takes a lock and returns the next one, or raises and changes nothing."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, replace

import msgspec

from gridmill.nonogram.grid import canonical_key
from gridmill.nonogram.puzzle import Puzzle, labels_of
from gridmill.nonogram.settings import Difficulty, NonogramSettings
from gridmill.schedule.audit import breaches
from gridmill.schedule.draw import fill, fill_practice, redraw, redraw_practice
from gridmill.schedule.lock import Lock, Locked, terms_of
from gridmill.schedule.own_puzzle import graded
from gridmill.schedule.settings import ScheduleSettings
from gridmill.support.errors import CheckError, InputError


class BegunDayError(CheckError):
    """The day has begun. `Editor.allow_begun` lifts this refusal."""


class NeedsExceptionError(CheckError):
    """The puzzle breaks rules of its day that an exception can waive."""


@dataclass(frozen=True)
class Editor:
    """Pins, vetoes, rerolls, swaps and adds days, under one project's settings.

    It does not prove the puzzles that it draws: the lock's transaction does, before it writes.
    """

    schedule: ScheduleSettings
    nonograms: NonogramSettings
    seed: int
    today: datetime.date
    """The last day that has begun."""
    allow_begun: bool = False
    note: str | None = None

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

    def reroll_practice(self, lock: Lock, level: Difficulty | None = None) -> Lock:
        """Draws one level of practice again, or every level that is configured."""
        levels = [name for name, wanted in self.schedule.practice.items() if wanted.count]
        if level and level not in levels:
            raise InputError(f"schedule.practice asks for no {level} puzzles")
        levels = [level] if level else levels
        drawn = redraw_practice(lock, self.schedule, self.nonograms, self.seed, levels)
        labelled = replace(self, note=self.note and f"rerolled: {self.note}")
        practice = [
            labelled._noted(entry) if entry.puzzle.difficulty in levels else entry
            for entry in drawn.practice
        ]
        return replace(drawn, practice=practice)

    def swap(
        self, lock: Lock, one: datetime.date, other: datetime.date, exception: bool = False
    ) -> Lock:
        """Exchanges the puzzles of two days.

        A begun day's puzzle would repeat if it moved. It is banned, and the later day is redrawn.
        """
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
        """Adds days up to `until`. They may have begun, since no puzzle is replaced."""
        longer = fill(lock, self.schedule_until(until), self.nonograms, self.seed)
        return self._with_notes(longer, [date for date in longer.days if date not in lock.days])

    def schedule_until(self, until: datetime.date) -> ScheduleSettings:
        """The settings with enough days to reach `until`, and never with fewer than they have."""
        days = max(self.schedule.days, (until - self.schedule.start).days + 1)
        fields = msgspec.to_builtins(self.schedule) | {"days": days}
        try:
            return msgspec.convert(fields, ScheduleSettings)
        except msgspec.ValidationError as error:
            raise InputError(f"{until} is too far away: {error}") from None

    def require_future(self, date: datetime.date) -> None:
        if date <= self.today and not self.allow_begun:
            raise BegunDayError(
                f"{date} has begun, so players may have seen its puzzle (the last day that has "
                f"begun is {self.today})"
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
        """Draws `dates` again. The note is about the puzzle that left, so it gets a `label`."""
        drawn = redraw(lock, self.schedule, self.nonograms, self.seed, dates)
        labelled = replace(self, note=self.note and f"{label}: {self.note}")
        return labelled._with_notes(drawn, dates)

    def _put(self, lock: Lock, date: datetime.date, entry: Locked, exception: bool) -> Lock:
        """Puts a puzzle on a day, once it is graded and checked under the current settings."""
        puzzle = graded(entry.puzzle.solution, self.nonograms.grading)
        puzzle = puzzle.labelled(labels_of(entry.puzzle))
        found = breaches(lock, date, puzzle, self.schedule)
        if barred := [breach.message for breach in found if not breach.is_waivable]:
            raise CheckError(f"{date}: {'; '.join(barred)}")
        if found and not exception:
            causes = "; ".join(breach.message for breach in found)
            raise NeedsExceptionError(f"{date}: {causes}")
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
