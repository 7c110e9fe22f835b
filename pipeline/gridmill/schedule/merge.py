"""Merges two curators' locks, and mends the clashes that a merge can bring."""

import datetime
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from typing import TypeVar

from gridmill.nonogram.grid import canonical_key
from gridmill.nonogram.settings import NonogramSettings
from gridmill.schedule.departures import clashes
from gridmill.schedule.draw import redraw
from gridmill.schedule.lock import Approval, Lock, Locked, Place
from gridmill.schedule.settings import ScheduleSettings
from gridmill.support.errors import CheckError

T = TypeVar("T")


class DisputeError(CheckError):
    """Two people chose differently for the same places."""

    def __init__(self, disputes: dict[Place, str]) -> None:
        lines = [f"  {place}: {cause}" for place, cause in disputes.items()]
        super().__init__("\n".join(["the two sides chose differently:", *lines]))
        self.places = list(disputes)


@dataclass
class Merger:
    """Merges and mends under one project's settings. It does not prove what it draws."""

    schedule: ScheduleSettings
    nonograms: NonogramSettings
    seed: int
    today: datetime.date
    """The last day that has begun."""
    remarks: list[str] = field(default_factory=list)
    """All that it did beyond taking each side's edits, for the curator to read."""

    def merge(
        self,
        base: Lock,
        ours: Lock,
        theirs: Lock,
        keep_ours: Collection[Place] = (),
        keep_theirs: Collection[Place] = (),
    ) -> Lock:
        """Keeps the bans, pins, notes and approvals of both sides, whichever is `ours`.

        Raises DisputeError for places that both chose for, unless they are named to keep.
        """
        banned = _merged_bans(base, ours, theirs)
        before, mine, others = base.by_place(), ours.by_place(), theirs.by_place()
        merged: dict[Place, Locked | None] = {}
        displaced: list[Locked] = []
        disputes: dict[Place, str] = {}
        for place in sorted(mine | others):
            old, one, other = before.get(place), mine.get(place), others.get(place)
            if one is None or other is None:
                # Only a pack's place is emptied on purpose. Another was lost, and comes back.
                kept = one or other
                merged[place] = None if place.pack and kept == old else kept
                continue
            if one.puzzle.id == other.puzzle.id:
                merged[place] = _combined(old, one, other)
                continue
            if old in (one, other):
                winner, loser = (other, one) if one == old else (one, other)
            elif place.pack and one.pinned and other.pinned:  # A pack has room for both.
                winner, loser = sorted((one, other), key=lambda entry: entry.puzzle.id)
                merged[place] = winner
                displaced.append(loser)
                continue
            elif place in keep_ours or place in keep_theirs:
                winner, loser = (one, other) if place in keep_ours else (other, one)
                if banned.pop(_key(winner), None):
                    self.remarks.append(f"{place}: the veto of {winner.puzzle.id} is lifted")
            elif cause := _dispute(one, other, banned):
                disputes[place] = cause
                continue
            else:
                winner, loser = sorted(
                    (one, other), key=lambda e: (not _is_chosen(e), _key(e) in banned, e.puzzle.id)
                )
                self.remarks.append(f"{place}: both sides changed it; {winner.puzzle.id} stays")
            merged[place] = replace(winner, note=_joined(winner.note, _new_note(old, loser)))
            if self._has_begun(place):
                self.remarks.append(
                    f"{place} has begun, and the sides differ on it; {winner.puzzle.id} stays. "
                    "Before a release, compare with the live one by 'gridmill diff'"
                )
        if disputes:
            raise DisputeError(disputes)
        lock = Lock(banned=[*banned.values()]).with_places(merged)
        return self.mend(self._appended(lock, displaced))

    def mend(self, lock: Lock) -> Lock:
        """Redraws one side of each clash: the one that players and curators have least stake in.

        Near-twins, or a week that does not rise, between two chosen days become an exception.
        """
        while found := next(clashes(lock, self.schedule, self.nonograms.grading), None):
            at, breach = found
            entries = lock.by_place()
            place = min([at, breach.other or at], key=lambda p: self._stake(p, entries[p]))
            entry, has_begun = entries[place], self._has_begun(place)
            cause = f"{at}: {breach.message}"
            if breach.is_waivable and (has_begun or _is_chosen(entry)):
                lock = lock.with_places({place: replace(entry, exception=True)})
                self.remarks.append(f"{cause}; both stay, and {place} is marked as an exception")
            elif has_begun and breach.rule == "ban":
                lock = replace(lock, banned=[e for e in lock.banned if _key(e) != _key(entry)])
                self.remarks.append(f"{cause}; the day has begun, so it stays and the ban goes")
            elif has_begun:
                raise CheckError(
                    f"{cause}, and both days have begun; replace the one that players did not see "
                    "with 'gridmill schedule reroll --allow-begun'"
                )
            else:
                lock = self._redrawn(lock, place, entry)
                was = ", although someone had chosen it" if _is_chosen(entry) else ""
                self.remarks.append(f"{cause}; {place} was drawn again{was}")
        return lock

    def _has_begun(self, place: Place) -> bool:
        return place.date is not None and place.date <= self.today

    def _stake(self, place: Place, entry: Locked) -> tuple[bool, bool, bool, int]:
        """Ranks places. Of two that are equal in all else, the earlier ranks higher."""
        return self._has_begun(place), entry.pinned, entry.approval is not None, -place.number

    def _redrawn(self, lock: Lock, place: Place, outgoing: Locked) -> Lock:
        lock = redraw(lock, self.schedule, self.nonograms, self.seed, [place])
        if drawn := lock.by_place().get(place):
            return lock.with_places({place: replace(drawn, note=outgoing.note)})
        return lock  # The settings of this series are not merged yet. A build will draw it.

    def _appended(self, lock: Lock, entries: Iterable[Locked]) -> Lock:
        """Adds each entry at the end of its pack, unless the pack already has its puzzle."""
        for entry in entries:
            name = entry.place.pack if entry.place else ""
            pack = {at: member for at, member in lock.by_place().items() if at.pack == name}
            if _key(entry) not in map(_key, pack.values()):
                end = Place(name, max(at.number for at in pack) + 1)
                lock = lock.with_places({end: entry})
                self.remarks.append(f"{entry.place}: both sides pinned it; one moved to {end}")
        return lock


def _key(entry: Locked) -> bytes:
    return canonical_key(entry.puzzle.solution)


def _is_chosen(entry: Locked) -> bool:
    return entry.pinned or entry.approval is not None


def _dispute(ours: Locked, theirs: Locked, banned: Collection[bytes]) -> str | None:
    """Says how two people's choices for one place exclude each other, if they do."""

    def deed(entry: Locked) -> str:
        return f"{'pinned' if entry.pinned else 'approved'} {entry.puzzle.id}"

    if _is_chosen(ours) and _is_chosen(theirs):
        return f"ours {deed(ours)}, theirs {deed(theirs)}"
    if _is_chosen(ours) and _key(ours) in banned:
        return f"ours {deed(ours)}, theirs vetoed it"
    if _is_chosen(theirs) and _key(theirs) in banned:
        return f"theirs {deed(theirs)}, ours vetoed it"
    return None


def _merged_bans(base: Lock, ours: Lock, theirs: Lock) -> dict[bytes, Locked]:
    """The bans of both sides, by their keys, less those of `base` that a side has lifted."""
    before, mine, others = ({_key(e): e for e in lock.banned} for lock in (base, ours, theirs))
    merged = {}
    for key in mine | others:
        bans = sorted(filter(None, (mine.get(key), others.get(key))), key=repr)
        if len(bans) == 2 or key not in before:
            merged[key] = replace(bans[0], note=_joined(*(ban.note for ban in bans)))
    return merged


def _combined(old: Locked | None, one: Locked, other: Locked) -> Locked:
    """Joins what two sides say of the same puzzle in the same place."""
    if one == other:
        return one
    one, other = sorted((one, other), key=repr)
    if old is None or old.puzzle.id != one.puzzle.id:
        old = Locked(one.puzzle, one.grader, terms=one.terms)
    regraded = other if (one.puzzle, one.terms) == (old.puzzle, old.terms) else one
    note = _changed(old.note, one.note, other.note)
    if old.note not in (one.note, other.note):
        note = _joined(one.note, other.note)
    approval = _changed(old.approval, one.approval, other.approval)
    if old.approval not in (one.approval, other.approval):
        approval = _joined_approval(one.approval, other.approval)
    return replace(
        regraded,
        pinned=_changed(old.pinned, one.pinned, other.pinned),
        exception=_changed(old.exception, one.exception, other.exception),
        note=note,
        approval=approval,
    )


def _changed(old: T, one: T, other: T) -> T:
    """The value that differs from `old`, or `one` if both do."""
    return other if one == old else one


def _joined_approval(one: Approval | None, other: Approval | None) -> Approval | None:
    if one and other:
        return Approval(_joined(one.by, other.by), _joined(one.note, other.note))
    return one or other


def _new_note(old: Locked | None, entry: Locked) -> str:
    return "" if old and old.note == entry.note else entry.note


def _joined(*texts: str) -> str:
    return "; ".join(dict.fromkeys(filter(None, texts)))
