"""Puts earlier puzzles back: after a veto by mistake, or an edit that was released too late.

Players may already have the puzzle, so no rule of its place can refuse it.
"""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import msgspec

from gridmill.nonogram.grade import graded
from gridmill.nonogram.puzzle import labels_of
from gridmill.nonogram.settings import NonogramSettings
from gridmill.schedule.audit import breaches, grading_breaches
from gridmill.schedule.draw import redraw
from gridmill.schedule.lock import Lock, Locked, Place, Terms
from gridmill.schedule.lost_work import LostWorkError
from gridmill.schedule.merge_entries import key_of, with_note
from gridmill.schedule.secret import Streams
from gridmill.schedule.settings import ScheduleSettings
from gridmill.support.errors import CheckError, InputError


class NoVetoError(InputError):
    """No ban tells what stood in the place. A release can."""


class SeveralVetoesError(InputError):
    """More than one puzzle was banned from the place, and none was chosen."""


def vetoed_at(lock: Lock, place: Place, start_of_id: str) -> Locked:
    """The one puzzle, with an id that starts so, that was banned from a place."""
    bans = [ban for ban in lock.banned if ban.place == place]
    if not bans:
        raise NoVetoError(f"no puzzle was banned from {place}")
    found = [ban for ban in bans if ban.puzzle.id.startswith(start_of_id)]
    if len(found) == 1:
        return found[0]
    listed = ", ".join(ban.puzzle.id + (f" ({ban.note!r})" if ban.note else "") for ban in bans)
    if not found:
        raise InputError(f"{start_of_id} was not banned from {place}, which has lost {listed}")
    raise SeveralVetoesError(f"{len(bans)} puzzles were banned from {place}: {listed}")


@dataclass(frozen=True)
class Restorer:
    schedule: ScheduleSettings
    nonograms: NonogramSettings
    streams: Streams
    today: datetime.date
    """The last day that has begun."""
    drop_pins: bool
    """Whether a pinned puzzle may leave the calendar to make room."""

    def from_release(
        self, lock: Lock, places: Sequence[Place], released: Mapping[Place, Locked]
    ) -> dict[Place, Locked]:
        """The released puzzles that differ from the lock's, for `places` or else all begun days.

        A day to which one of them has moved joins them if it has begun, or to undo a swap.
        """
        entries = lock.by_place()
        if absent := [place for place in places if place not in released]:
            raise InputError(f"the release has no daily puzzle for {absent[0]}")
        holders = {key_of(entry): place for place, entry in entries.items()}
        pending = [*places] or [at for at in released if at in entries and at.has_begun(self.today)]
        wanted: dict[Place, Locked] = {}
        while pending:
            place = pending.pop()
            if place in wanted or released[place].puzzle.id == entries[place].puzzle.id:
                continue
            wanted[place] = released[place]
            holder = holders.get(key_of(released[place]))
            if holder and holder in released:
                was_swapped = key_of(released[holder]) == key_of(entries[place])
                if was_swapped or holder.has_begun(self.today):
                    pending.append(holder)
        return wanted

    def put_back(self, lock: Lock, wanted: Mapping[Place, Locked]) -> Lock:
        """Gives each place its puzzle. Where that puzzle stood meanwhile, a new one is drawn.

        The outgoing puzzles are not banned, since players never got them. Their notes stay.
        """
        entries, keys = lock.by_place(), {key_of(entry) for entry in wanted.values()}
        vacated = [
            at for at, entry in entries.items() if at not in wanted and key_of(entry) in keys
        ]
        if begun := [place for place in vacated if place.has_begun(self.today)]:
            raise CheckError(
                f"the puzzle also stands on {begun[0]}, which has begun; first give that day "
                f"another with 'gridmill schedule veto {begun[0]} --allow-begun'"
            )
        leaving = {at: entries[at] for at in sorted(wanted) if key_of(entries[at]) not in keys}
        pins = {place: entry.puzzle for place, entry in leaving.items() if entry.pinned}
        if pins and not self.drop_pins:
            lines = [f"{place} would lose its pinned picture" for place in pins]
            raise LostWorkError(lines, [*pins.values()])

        known = {key_of(entry): entry for entry in (*lock.banned, *entries.values())}
        back = {at: self._entry(at, new, known.get(key_of(new))) for at, new in wanted.items()}
        for place, old in leaving.items():
            back[place] = with_note(back[place], old.note, "overruled")
        banned = [ban for ban in lock.banned if key_of(ban) not in keys]
        lock = replace(lock, banned=banned).with_places(back)
        lock = redraw(lock, self.schedule, self.nonograms, self.streams, vacated)
        return lock.with_places(
            {at: replace(new, exception=self._breaks_rule(lock, at)) for at, new in back.items()}
        )

    def _breaks_rule(self, lock: Lock, place: Place) -> bool:
        schedule, grading = self.schedule, self.nonograms.grading
        puzzle = Terms(schedule, grading).regraded(lock.by_place()[place])
        return bool(breaches(lock, place, puzzle, schedule, grading))

    def _entry(self, place: Place, earlier: Locked, known: Locked | None) -> Locked:
        """The puzzle with the grade that it had, and with what the lock still says of it."""
        grading, puzzle = self.nonograms.grading, earlier.puzzle
        if known:  # A title may have been corrected since the release.
            puzzle = puzzle.labelled(labels_of(known.puzzle))
        # Its techniques get the names of this grader, which `verify` holds it to.
        techniques = graded(puzzle.solution, grading).techniques
        is_graded_alike = not any(grading_breaches(puzzle, grading))
        return Locked(
            msgspec.structs.replace(puzzle, techniques=techniques),
            # Neither a ban nor a bundle records a pin, so all that may be someone's own gets one.
            pinned=bool((known and known.pinned) or puzzle.credit or not puzzle.style),
            note=known.note if known else "",
            terms=Terms(self.schedule, grading).at(place) if is_graded_alike else "",
            secret=earlier.secret,
            restored=place.has_begun(self.today),
        )
