"""A curator's edits. Each takes a lock and returns the next one, or raises and changes nothing."""

import datetime
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

import msgspec

from gridmill.nonogram.grade import GRADER_VERSION, graded
from gridmill.nonogram.grid import Size, canonical_key
from gridmill.nonogram.puzzle import Puzzle, labels_of
from gridmill.nonogram.settings import DIFFICULTIES, Difficulty, NonogramSettings
from gridmill.schedule.audit import breaches
from gridmill.schedule.draw import fill, redraw
from gridmill.schedule.lock import Approval, Lock, Locked, Place, Terms, practice_places
from gridmill.schedule.merge_entries import joined_approval, with_note
from gridmill.schedule.options import Options
from gridmill.schedule.restore import Restorer, vetoed_at
from gridmill.schedule.secret import Secret, Streams
from gridmill.schedule.settings import ScheduleSettings, weekday_of
from gridmill.support.errors import CheckError, InputError

Target = datetime.date | Place
"""A day of the editor's series, or any place."""


class BegunDayError(CheckError):
    """The day has begun. `Editor.allow_begun` lifts this refusal."""


class NeedsExceptionError(CheckError):
    """The puzzle breaks rules of its day that an exception can waive."""


@dataclass(frozen=True)
class Editor:
    """Pins, vetoes, approves, rerolls, swaps and adds days, under one project's settings.

    It does not prove the puzzles that it draws: the lock's transaction does, before it writes.
    """

    schedule: ScheduleSettings
    nonograms: NonogramSettings
    streams: Streams
    today: datetime.date
    """The last day that has begun."""
    allow_begun: bool = False
    note: str | None = None
    series: str = ""
    """The series that a date is in. The main series has the empty name."""

    def __post_init__(self) -> None:
        self.schedule.for_series(self.series)  # Refuses an unknown name.

    def pin(self, lock: Lock, target: Target, puzzle: Puzzle, exception: bool = False) -> Lock:
        place = self._place(target)
        old = lock.by_place().get(place)
        if old is None and place.pack in self.schedule.packs:
            return self._put(lock, place, Locked(puzzle, pinned=True), exception)
        self._require_slots([place])
        (old,) = self._editable(lock, [place])
        stays = canonical_key(old.puzzle.solution) == canonical_key(puzzle.solution)
        entry = Locked(puzzle, pinned=True, note=old.note if stays and self.note is None else "")
        return self._put(lock if stays else self._retire(lock, [place]), place, entry, exception)

    def pin_together(
        self, lock: Lock, puzzles: Mapping[Place, Puzzle], exceptions: Collection[Place] = ()
    ) -> Lock:
        """Pins puzzles that must fit each other, and not those that they replace."""
        self._entries(lock, [place for place in puzzles if place.date])
        entries = lock.by_place()
        leaving = [at for at in puzzles if at.date and entries[at].puzzle.id != puzzles[at].id]
        self._editable(lock, leaving)
        lock = self._retire(lock, leaving).with_places(dict.fromkeys(leaving))
        # The exceptions come last, so that no other day is held against them.
        for place in sorted(puzzles, key=lambda place: place in exceptions):
            puzzle, exception = puzzles[place], place in exceptions
            if place in leaving:
                lock = self._put(lock, place, Locked(puzzle, pinned=True), exception)
            else:
                lock = self.pin(lock, place, puzzle, exception)
        return lock

    def pin_all(
        self,
        lock: Lock,
        where: Target | str,
        puzzles: Mapping[str, Puzzle],
        exception: bool = False,
    ) -> Lock:
        """Pins puzzles in a place, in `practice` or in a pack. An error names the one refused."""
        for name, puzzle in puzzles.items():
            place = self.place_for(lock, where, puzzle) if isinstance(where, str) else where
            try:
                lock = self.pin(lock, place, puzzle, exception)
            except CheckError as error:
                if len(puzzles) == 1:
                    raise
                raise CheckError(f"{error.cause}; nothing was pinned", name) from None
        return lock

    def place_for(self, lock: Lock, name: str, puzzle: Puzzle) -> Place:
        """Where a pin goes in `practice`, or in the pack with this name.

        A pack grows. In practice it replaces the puzzle closest to it in effort that is neither
        pinned nor approved.
        """
        if name in self.schedule.packs:
            return self.end_of_pack(lock, name)
        entries = lock.by_place()
        level = [at for at in practice_places(self.schedule) if at.section == puzzle.difficulty]
        if not (free := [at for at in level if not (entries[at].pinned or entries[at].approval)]):
            raise CheckError(
                f"{puzzle.difficulty} practice has no drawn puzzle left to replace, as all are "
                f"pinned or approved; name the place, such as {Place(puzzle.difficulty, 1)}"
            )
        return min(free, key=lambda place: abs(entries[place].puzzle.effort - puzzle.effort))

    def end_of_pack(self, lock: Lock, name: str) -> Place:
        """The first place after all that a pack has."""
        numbers = [place.number for place in lock.pack(name)]
        return Place(name, max([self.schedule.packs[name].count, *numbers]) + 1)

    def unpin(self, lock: Lock, target: Target, keep: bool = False) -> Lock:
        place = self._place(target)
        (old,) = self._editable(lock, [place])
        if not old.pinned:
            raise InputError(f"{place} is not pinned")
        if keep:
            # Without a secret, the pin may be a drawn puzzle that anyone can work out.
            secret = old.secret or self.streams.secret is not None
            return lock.with_places({place: self._noted(replace(old, pinned=False, secret=secret))})
        return self._redraw(self._retire(lock, [place]), [place], "replaces an unpinned puzzle")

    def veto(self, lock: Lock, *targets: Target | str) -> Lock:
        """Bans and replaces the puzzles of these places, or with ids that start so.

        The note is the reason, and stays with the bans.
        """
        found = (self._holder(lock, t) if isinstance(t, str) else self._place(t) for t in targets)
        places = list(dict.fromkeys(filter(None, found)))
        entries = self._editable(lock, places)
        keys = {canonical_key(entry.puzzle.solution): entry for entry in entries}
        for other, entry in lock.by_place().items():  # A merge can leave it in two places.
            if other not in places and (vetoed := keys.get(canonical_key(entry.puzzle.solution))):
                raise CheckError(
                    f"the puzzle of {vetoed.place} also stands on {other}, so it cannot be "
                    "banned; first run 'gridmill schedule mend'"
                )
        banned = _banning(lock, [*map(self._noted, keys.values())])
        return redraw(banned, self.schedule, self.nonograms, self.streams, places)

    def restore(
        self,
        lock: Lock,
        targets: Sequence[Target],
        source: Mapping[Place, Locked] | str,
        drop_pins: bool = False,
    ) -> Lock:
        """Puts earlier puzzles back, even on days that have begun, and lifts their bans.

        `source` is the days of a release, or else the start of a banned puzzle's id, which may be
        empty. A release without `targets` gives every begun day that differs from it.
        """
        places = list(dict.fromkeys(map(self._place, targets)))
        self._require_slots(places)
        self._entries(lock, places)
        restorer = Restorer(self.schedule, self.nonograms, self.streams, self.today, drop_pins)
        if isinstance(source, str):
            wanted = {place: vetoed_at(lock, place, source) for place in places}
        else:
            wanted = restorer.from_release(lock, places, source)
        restored = restorer.put_back(lock, wanted)
        return self._with_notes(restored, wanted)

    def options(self, lock: Lock, target: Target, count: int) -> list[Puzzle]:
        """Up to `count` puzzles that fit a day or a pack. The same lock gives the same ones."""
        return list(islice(self._options(lock, self._place(target)).fitting(), count))

    def choose(self, lock: Lock, target: Target, start_of_id: str, veto: bool = False) -> Lock:
        """Pins one of a place's options. With `veto`, the puzzle that it replaces is banned."""
        place = self._place(target)
        if place.date:
            self.require_future(place.date)
        puzzle = self._options(lock, place).find(start_of_id)
        if puzzle is None:
            raise InputError(f"no option for {place} has the id {start_of_id}")
        old = lock.by_place()[place]
        if not veto or old.puzzle.id == puzzle.id:
            return self.pin(lock, place, puzzle)
        chosen = replace(self, note=None).pin(lock, place, puzzle)
        # On a begun day the pin has banned it too, but without the reason.
        return _banning(replace(chosen, banned=lock.banned), [self._noted(old)])

    def retitle(
        self, lock: Lock, target: Target, titles: Mapping[str, str], puzzle_id: str | None = None
    ) -> Lock:
        """Changes titles, as `Puzzle.retitled` takes them, even on a day that has begun.

        A translation that only repeats the title follows it. With `puzzle_id`, the place must
        still hold that puzzle.
        """
        place = self._place(target)
        old = self._still_holding(lock, place, puzzle_id, "title")
        if "" in titles:
            repeats = (code for code, text in old.puzzle.titles.items() if text == old.puzzle.title)
            titles = {**dict.fromkeys(repeats, titles[""]), **titles}
        new = replace(old, puzzle=old.puzzle.retitled(titles))
        return lock.with_places({place: self._noted(new)})

    def recredit(self, lock: Lock, targets: Sequence[Target], rights: Mapping[str, str]) -> Lock:
        """Changes the author, copyright or licence, even on days that have begun."""
        places = [*map(self._place, targets)]
        return lock.with_places(
            {
                place: self._noted(replace(old, puzzle=old.puzzle.labelled(rights)))
                for place, old in zip(places, self._entries(lock, places), strict=True)
            }
        )

    def own_pictures(self, lock: Lock, targets: Sequence[Target]) -> dict[Place, Puzzle]:
        """The pins in these places, less those that Gridmill drew in a style and nobody claims."""
        places = [*map(self._place, targets)]
        return {
            place: entry.puzzle
            for place, entry in zip(places, self._entries(lock, places), strict=True)
            if entry.pinned and (entry.puzzle.attribution or not entry.puzzle.style)
        }

    def rewrite_note(self, lock: Lock, target: Target, puzzle_id: str, was: str) -> Lock:
        """Puts the editor's note in place of the one that `was` on the puzzle.

        If someone else has changed that note meanwhile, both stay.
        """
        place = self._place(target)
        old = self._still_holding(lock, place, puzzle_id, "note")
        kept = replace(old, note="") if old.note == was else old
        return lock.with_places({place: self._noted(kept)})

    def approve(self, lock: Lock, targets: Sequence[Target], by: str | None) -> Lock:
        """Marks puzzles, begun or not, as reviewed `by` someone, beside those who already did.

        None withdraws the approvals.
        """
        if by is not None and not by.strip():
            raise InputError("an approval needs a name")
        places = [*map(self._place, targets)]
        self._require_slots(places)
        approved: dict[Place, Locked] = {}
        for place, old in zip(places, self._entries(lock, places), strict=True):
            approval = None
            if by is not None:
                approval = joined_approval(old.approval, Approval(by.strip(), self.note or ""))
            approved[place] = replace(old, approval=approval)
        return lock.with_places(approved)

    def days_in(
        self, lock: Lock, ranges: Iterable[tuple[datetime.date, datetime.date]]
    ) -> list[datetime.date]:
        """The series' days in these ranges. A single day is kept even if the lock lacks it, so
        that the edit can say why."""
        days = lock.without_dropped_days(self.schedule).days_of(self.series)
        dates: list[datetime.date] = []
        for first, last in ranges:
            within = [day for day in days if first <= day <= last]
            if not within and first != last:
                raise InputError(f"the calendar has no days from {first} to {last}")
            dates += within or [first]
        return dates

    def reroll(self, lock: Lock, first: datetime.date, last: datetime.date) -> Lock:
        """Draws a range of days again, except those that are pinned."""
        self.require_in_calendar(lock, (first, last))
        days = lock.without_dropped_days(self.schedule).days_of(self.series).items()
        places = [self._place(day) for day, old in days if first <= day <= last and not old.pinned]
        self._editable(lock, places)
        return self._redraw(self._retire(lock, places), places, "rerolled")

    def reseed(self, lock: Lock, first: datetime.date, secret: Secret) -> Lock:
        """Draws the days of every series from `first` on again, under a new secret.

        Pins stay, and so do the days' notes, labelled as being about the puzzle before. A day
        that its series has given up is emptied, or it could come back as the old secret drew it.
        """
        self.require_future(first)
        notes = {
            Place.on(day, series): old.note
            for series in ("", *self.schedule.series)
            for day, old in lock.days_of(series).items()
            if day >= first
            and not old.pinned
            and (self.schedule.slot_on(day, series) or not old.note)
        }
        reseeded = replace(self, streams=replace(self.streams, secret=secret))
        drawn = reseeded._redraw(self._retire(lock, [*notes]), [*notes], "reseeded")
        new = drawn.by_place()
        return drawn.with_places(
            {at: with_note(new[at], note, "reseeded") for at, note in notes.items() if note}
        )

    def reroll_practice(self, lock: Lock, level: Difficulty | None = None) -> Lock:
        """Draws one level of practice again, or every level that is configured. Pins stay."""
        levels = [name for name, wanted in self.schedule.practice.items() if wanted.count]
        if level and level not in levels:
            raise InputError(f"schedule.practice asks for no {level} puzzles")
        levels = [level] if level else levels
        entries = lock.by_place().items()
        places = [place for place, old in entries if place.section in levels and not old.pinned]
        return self._redraw(lock, places, "rerolled")

    def swap(self, lock: Lock, one: Target, other: Target, exception: bool = False) -> Lock:
        """Exchanges the puzzles of two days, or of two places in packs.

        A begun day's puzzle would repeat if it moved. It is banned, and the later day is redrawn.
        """
        early, late = sorted(map(self._place, (one, other)))
        wanted = "a swap takes two days, or two places in packs"
        if early == late:
            raise InputError(f"{early} is given twice; {wanted}")
        if not ((early.date and late.date) or (early.pack and late.pack)):
            raise InputError(f"{early} and {late} cannot change places; {wanted}")
        first, second = self._editable(lock, [early, late])
        if early.pack:  # Beyond a pack's count, only a pinned puzzle ships.
            first, second = replace(first, pinned=True), replace(second, pinned=True)
        if self._has_begun(late):
            raise CheckError(f"{early} and {late} have both begun, so a swap would repeat a puzzle")
        lock = self._retire(lock, [early]).with_places({early: None, late: None})
        lock = self._move(lock, early, second, exception)
        if self._has_begun(early):
            return self._redraw(lock, [late], "replaces a swapped puzzle")
        return self._move(lock, late, first, exception)

    def extend(self, lock: Lock, until: datetime.date) -> Lock:
        """Adds days to all series, up to `until`. They may have begun: no puzzle is replaced."""
        longer = fill(lock, self.schedule_until(until), self.nonograms, self.streams)
        return self._with_notes(longer, longer.dailies().keys() - lock.dailies().keys())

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

    def require_days(self, lock: Lock, dates: Sequence[Target]) -> None:
        self._entries(lock, [*map(self._place, dates)])

    def require_in_calendar(self, lock: Lock, span: tuple[datetime.date, datetime.date]) -> None:
        first, last = span
        if first > last:
            raise InputError(f"the range runs backwards: {first} is after {last}")
        self._entries(lock, [Place.on(first), Place.on(last)])  # The main series has every day.

    def require_rise(self, before: Lock, after: Lock) -> None:
        """Refuses a puzzle that was drawn as an exception, since none rises with its week.

        A day that has begun takes one, for players are looking at the puzzle that must go.
        """
        old = before.by_place()
        for place, new in after.by_place().items():
            is_drawn = not new.pinned and (place not in old or old[place].puzzle != new.puzzle)
            if new.exception and is_drawn and not self._has_begun(place):
                raise NeedsExceptionError(
                    f"{place}: found no other puzzle whose effort rises with the days around it"
                )

    def difficulty_at(self, where: Target | str, size: Size) -> Difficulty | None:
        """The difficulty that a place asks for. None on a day of another size."""
        place = where if isinstance(where, str) else self._place(where)
        if isinstance(place, Place) and place.date:
            slot = self.schedule.slot_on(place.date, place.series)
            return slot.difficulty if slot and Size.parse(slot.size) == size else None
        name = place if isinstance(place, str) else place.section
        if pack := self.schedule.packs.get(name):
            return pack.difficulty or None
        return name if name in DIFFICULTIES else None

    def require_editable(self, lock: Lock, dates: Sequence[datetime.date]) -> None:
        places = [*map(self._place, dates)]
        self._require_slots(places)
        self._editable(lock, places)

    def _place(self, target: Target) -> Place:
        return target if isinstance(target, Place) else Place.on(target, self.series)

    def _has_begun(self, place: Place) -> bool:
        return place.has_begun(self.today)

    def _entries(self, lock: Lock, places: Sequence[Place]) -> list[Locked]:
        entries = lock.by_place()
        for place in places:
            if place not in entries:
                raise InputError(self._why_absent(place))
        return [entries[place] for place in places]

    def _still_holding(self, lock: Lock, place: Place, puzzle_id: str | None, text: str) -> Locked:
        (entry,) = self._entries(lock, [place])
        if puzzle_id not in (None, entry.puzzle.id):
            raise CheckError(f"{place} got another puzzle while the {text} was being written")
        return entry

    def _require_slots(self, places: Iterable[Place]) -> None:
        """Refuses days that their series has given up, which the lock may still hold."""
        for place in places:
            if place.date and not self.schedule.slot_on(place.date, place.series):
                raise InputError(self._why_absent(place))

    def _why_absent(self, place: Place) -> str:
        if (date := place.date) is None:
            if place.pack in self.schedule.packs:
                return f"there is no {place}; 'gridmill schedule show {place.pack}' lists the pack"
            return f"there is no {place}; configs/schedule.yaml names the practice sets and packs"
        series = self.schedule.series.get(place.series)
        if series and series.has_ended_before(date):
            return f"the series {place.series} ends on {series.end}"
        if not self.schedule.slot_on(date, place.series):
            day = weekday_of(date).title()
            when = f" around {date}" if series and series.earlier_weeks else ""
            return f"the series {place.series} has no puzzle on a {day}{when}"
        start = self.schedule.for_series(place.series).start or self.schedule.start
        end = self.schedule.dates()[-1]
        advice = f"; run 'gridmill schedule extend --until {date}'" if date > start else ""
        return f"{place} is not in the calendar, {start} to {end}{advice}"

    def _editable(self, lock: Lock, places: Sequence[Place]) -> list[Locked]:
        entries = self._entries(lock, places)
        for place in places:
            if place.date:
                self.require_future(place.date)
        return entries

    def _holder(self, lock: Lock, start_of_id: str) -> Place | None:
        """The place of the puzzle whose id starts so; None if that puzzle is already banned."""
        entries = [*lock.by_place().values(), *lock.banned]
        found = [entry for entry in entries if entry.puzzle.id.startswith(start_of_id)]
        if not found:
            raise InputError(f"no daily or practice puzzle has the id {start_of_id}")
        entry, *others = found
        if others:
            ids = " or ".join(match.puzzle.id for match in found)
            raise InputError(f"{start_of_id} could be {ids}; give the whole id")
        return None if entry in lock.banned else entry.place

    def _options(self, lock: Lock, place: Place) -> Options:
        if place.section in DIFFICULTIES:
            raise InputError(
                f"only days and places in packs have options; 'gridmill schedule veto {place}' "
                "draws another"
            )
        if place.pack and place.pack not in self.schedule.packs:
            raise InputError(self._why_absent(place))
        self._require_slots([place])
        self._entries(lock, [place])
        return Options(lock, place, self.schedule, self.nonograms, self.streams)

    def _retire(self, lock: Lock, places: Sequence[Place]) -> Lock:
        """Bans those outgoing puzzles that players have seen, or they could come back."""
        return _banning(lock, self._entries(lock, [*filter(self._has_begun, places)]))

    def _redraw(self, lock: Lock, places: Sequence[Place], label: str) -> Lock:
        """Draws `places` again. The note is about the puzzle that left, so it gets a `label`."""
        drawn = redraw(lock, self.schedule, self.nonograms, self.streams, places)
        labelled = replace(self, note=self.note and f"{label}: {self.note}")
        return labelled._with_notes(drawn, set(places))

    def _move(self, lock: Lock, place: Place, entry: Locked, exception: bool) -> Lock:
        """Puts a locked puzzle in another place. If an earlier grader's grade fits, it stays."""
        is_older = entry.grader != GRADER_VERSION
        if not is_older or breaches(lock, place, entry.puzzle, self.schedule, grading=None):
            return self._put(lock, place, entry, exception)
        moved = replace(entry, exception=False, approval=None, restored=False)
        return lock.with_places({place: self._noted(moved)})

    def _put(self, lock: Lock, place: Place, entry: Locked, exception: bool) -> Lock:
        """Puts a puzzle in a place, once it is graded and checked under the current settings."""
        puzzle = graded(entry.puzzle.solution, self.nonograms.grading)
        puzzle = puzzle.labelled(labels_of(entry.puzzle))
        if place.section in DIFFICULTIES and place.section != puzzle.difficulty:
            raise CheckError(f"{place}: the puzzle is {puzzle.difficulty}, not {place.section}")
        found = breaches(lock, place, puzzle, self.schedule, self.nonograms.grading)
        if barred := [breach.message for breach in found if not breach.is_waivable]:
            raise CheckError(f"{place}: {'; '.join(barred)}")
        if found and not exception:
            causes = "; ".join(breach.message for breach in found)
            raise NeedsExceptionError(f"{place}: {causes}")
        old = lock.by_place().get(place)
        placed = Locked(
            puzzle,
            # A pin would hide a puzzle that anyone can work out from the guard and from a reseed.
            pinned=entry.pinned or (bool(found) and entry.secret),
            exception=bool(found),
            secret=entry.secret,
            note=entry.note,
            terms=Terms(self.schedule, self.nonograms.grading).at(place),
            approval=old.approval if old and old.puzzle.id == puzzle.id else None,
        )
        return lock.with_places({place: self._noted(placed)})

    def _with_notes(self, lock: Lock, places: Collection[Place]) -> Lock:
        entries = lock.by_place().items()
        return lock.with_places({at: self._noted(entry) for at, entry in entries if at in places})

    def _noted(self, entry: Locked) -> Locked:
        """Adds the editor's note to the one that the puzzle has."""
        return with_note(entry, self.note or "")


def _banning(lock: Lock, entries: Sequence[Locked]) -> Lock:
    plain = (
        Locked(
            entry.puzzle,
            entry.grader,
            note=entry.note,
            terms=entry.terms,
            place=entry.place,
            secret=entry.secret or entry.pinned,
        )
        for entry in entries
    )
    return replace(lock, banned=[*lock.banned, *plain])
