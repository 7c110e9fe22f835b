"""Decides whose puzzle stands in each place of a merged lock, and finds the disputes."""

import datetime
from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple

from gridmill.schedule.lock import Lock, Locked, Place
from gridmill.schedule.merge_entries import combined, is_chosen, key_of, merged_bans, with_note
from gridmill.schedule.merge_labels import LabelMerge
from gridmill.support.errors import CheckError

Side = Literal["ours", "theirs"]
_OTHER: dict[Side, Side] = {"ours": "theirs", "theirs": "ours"}


class DisputeError(CheckError):
    """Two people chose differently for the same places, or differ on days that have begun.

    `places` gives each the side to suggest.
    """

    def __init__(
        self, disputes: Mapping[Place, str], places: Mapping[Place, Side], has_begun_day: bool
    ) -> None:
        lines = [f"  {place}: {cause}" for place, cause in disputes.items()]
        super().__init__("\n".join(["the two sides chose differently:", *lines]))
        self.places, self.has_begun_day = places, has_begun_day


class _Claim(NamedTuple):
    """What one side has in one place."""

    side: Side
    place: Place
    entry: Locked

    def __str__(self) -> str:
        deed = "pinned" if self.entry.pinned else "approved" if self.entry.approval else "has"
        return f"{self.side} {deed} {self.entry.puzzle.id}"


class PlaceMerge:
    """One three-way merge. Its result may still hold repeats and near-twins.

    `settled` names the side to keep in some places. A pin may move to any of `practice`.
    """

    def __init__(
        self,
        base: Lock,
        ours: Lock,
        theirs: Lock,
        settled: Mapping[Place, Side],
        today: datetime.date,
        practice: Collection[Place],
    ) -> None:
        self.remarks: list[str] = []
        self._settled, self._today, self._practice = settled, today, practice
        self._labels = LabelMerge.of(base, ours, theirs, settled)
        base, ours, theirs = map(self._labels.applied_to, (base, ours, theirs))
        self._base = base.by_place()
        self._sides: dict[Side, dict[Place, Locked]] = {
            "ours": ours.by_place(),
            "theirs": theirs.by_place(),
        }
        self._banned = merged_bans(base, ours, theirs)
        self._merged: dict[Place, Locked] = {}
        self._ousted_pins: list[_Claim] = []
        self._disputes = dict(self._labels.disputes)

    def lock(self) -> Lock:
        """Raises DisputeError for the places that a person must settle."""
        self._lift_overruled_vetoes()
        for place in sorted(self._sides["ours"] | self._sides["theirs"]):
            self._merge(place)
        self._require_agreement()
        while self._ousted_pins:
            self._rescue(self._ousted_pins.pop(0))
        self._require_agreement()
        self._remark_lost_labels()
        return Lock.of(self._merged, [*self._banned.values()])

    def _remark_lost_labels(self) -> None:
        standing = {entry.puzzle.id for entry in self._merged.values()}
        for place, old in self._base.items():
            if old.puzzle.id in self._labels.labels and old.puzzle.id not in standing:
                self.remarks.append(
                    f"{place}: {old.puzzle.id} was replaced, though its title or credit had "
                    f"been changed ({old.puzzle.credit!r})"
                )

    def _require_agreement(self) -> None:
        if self._disputes:
            has_begun_day = any(place.has_begun(self._today) for place in self._disputes)
            sides = {place: self._safer_side(place) for place in self._disputes}
            raise DisputeError(self._disputes, sides, has_begun_day)

    def _safer_side(self, place: Place) -> Side:
        """The side that brings back no puzzle which was vetoed or replaced; if both, ours."""
        old = self._base.get(place)

        def risk(side: Side) -> tuple[bool, bool]:
            if (entry := self._sides[side].get(place)) is None:
                return False, False
            return key_of(entry) in self._banned, old is not None and key_of(entry) == key_of(old)

        return min(self._sides, key=risk)

    def _lift_overruled_vetoes(self) -> None:
        for place, side in sorted(self._settled.items()):
            if (kept := self._sides[side].get(place)) and self._banned.pop(key_of(kept), None):
                self.remarks.append(f"{place}: the veto of {kept.puzzle.id} is lifted")

    def _merge(self, place: Place) -> None:
        old = self._base.get(place)
        claims = [_Claim(side, place, at[place]) for side, at in self._sides.items() if place in at]
        edits = [claim for claim in claims if claim.entry != old]
        if len(claims) == 2 and claims[0].entry.puzzle.id == claims[1].entry.puzzle.id:
            self._merged[place] = combined(old, claims[0].entry, claims[1].entry)
        elif place not in self._settled and (cause := self._dispute(place, claims, edits)):
            self._disputes[place] = cause
        elif len(claims) == 2:
            winner, loser = sorted(claims, key=self._rank)
            self._merged[place] = winner.entry
            if loser in edits:
                self._oust(loser)
                if place not in self._settled and not loser.entry.pinned:
                    stays = winner.entry.puzzle.id
                    self.remarks.append(f"{place}: both sides changed it; {stays} stays")
        elif edits or not place.pack:
            # Only a pack's place is emptied on purpose. Another was lost, and comes back.
            self._merged[place] = claims[0].entry

    def _dispute(self, place: Place, claims: list[_Claim], edits: list[_Claim]) -> str | None:
        """Says why only a person can decide on a place where the sides differ, if that is so."""
        if place.has_begun(self._today):
            if self._is_restored_by_one(place, claims):
                return None
            # Either side may be the one that was released, whichever of them made the change.
            histories = ", ".join(map(self._history, claims))
            return f"has begun; {histories}" if len(claims) == 2 else None
        chosen = [claim for claim in edits if is_chosen(claim.entry)]
        if len(chosen) == 2 and (place.date or any(map(self._is_approved_in_place, chosen))):
            return f"{chosen[0]}, {chosen[1]}"
        for claim in chosen:
            if key_of(claim.entry) in self._banned:
                return f"{claim}, {_OTHER[claim.side]} vetoed it"
        return None

    def _is_approved_in_place(self, claim: _Claim) -> bool:
        """Whether it has an approval and is no new pin, which could take that to another place."""
        old, entry = self._base.get(claim.place), claim.entry
        is_new_pin = entry.pinned and not (old and old.puzzle.id == entry.puzzle.id)
        return entry.approval is not None and not is_new_pin

    def _is_restored_by_one(self, place: Place, claims: list[_Claim]) -> bool:
        """Whether one side put back what players got, and the other has no new puzzle or pin."""
        old = self._base.get(place)
        others = [claim.entry for claim in claims if not self._restores(claim)]
        if old is None or len(others) != 1:
            return False
        return (others[0].puzzle.id, others[0].pinned) == (old.puzzle.id, old.pinned)

    def _restores(self, claim: _Claim) -> bool:
        old = self._base.get(claim.place)
        return claim.entry.restored and not (old and old.puzzle.id == claim.entry.puzzle.id)

    def _history(self, claim: _Claim) -> str:
        old, puzzle_id = self._base.get(claim.place), claim.entry.puzzle.id
        if old and old.puzzle.id == puzzle_id:
            return f"{claim.side} still has {puzzle_id}"
        if claim.entry.restored:
            return f"{claim.side} restored {puzzle_id}"
        if old is None or claim.entry.pinned:
            return str(claim)
        deed = "vetoed it for" if key_of(old) in self._banned else "changed it to"
        return f"{claim.side} {deed} {puzzle_id}"

    def _rank(self, claim: _Claim) -> tuple[bool, bool, bool, bool, bool, bool, str]:
        """The lowest claim wins. Unless the place is settled, its side plays no part."""
        side, place, entry = claim
        return (
            self._settled.get(place) != side,
            not self._restores(claim),
            entry == self._base.get(place),
            not is_chosen(entry),
            key_of(entry) in self._banned,
            not entry.secret,
            entry.puzzle.id,
        )

    def _oust(self, loser: _Claim) -> None:
        """Keeps what it can of an edit that lost its place."""
        if loser.entry.pinned:
            self._ousted_pins.append(loser)
        else:
            self._leave_note(loser)

    def _leave_note(self, loser: _Claim) -> None:
        _, place, entry = loser
        if place not in self._base or self._base[place].note != entry.note:
            self._merged[place] = with_note(self._merged[place], entry.note, "overruled")

    def _rescue(self, pin: _Claim) -> None:
        """Finds another place for a pin that lost its own. Its note goes with it."""
        key, puzzle_id = key_of(pin.entry), pin.entry.puzzle.id
        if standing := self._kept_at(key):
            self._merged[standing] = with_note(self._merged[standing], pin.entry.note)
        elif room := self._room_for(pin):
            drawn = self._merged.get(room)
            self._merged[room] = with_note(pin.entry, drawn.note if drawn else "", "overruled")
            self.remarks.append(f"{pin.place}: both sides pinned it; one moved to {room}")
        elif not pin.place.date and pin.place not in self._settled:
            both = ", ".join(str(self._claim(side, pin.place)) for side in self._sides)
            self._disputes[pin.place] = f"{both}, and the level has no drawn puzzle left to replace"
        elif home := self._pinned_by(_OTHER[pin.side], key):
            self._send_back(pin, home)
        else:
            self._leave_note(pin)
            self.remarks.append(f"{pin.place}: the pin of {puzzle_id} is dropped")

    def _send_back(self, pin: _Claim, home: _Claim) -> None:
        """Undoes the move of a pin, unless its old place has since been chosen for."""
        occupant = self._merged.get(home.place)
        if occupant:
            rival = _Claim(pin.side, home.place, occupant)
            if is_chosen(occupant) and not self._is_settled_on(key_of(occupant)):
                self._disputes[home.place] = ", ".join(map(str, sorted([rival, home])))
                return
        self._merged[home.place] = with_note(home.entry, pin.entry.note)
        self.remarks.append(
            f"{pin.place}: the pin of {pin.entry.puzzle.id} goes back to {home.place}"
        )
        if occupant:
            self._oust(rival)

    def _claim(self, side: Side, place: Place) -> _Claim:
        return _Claim(side, place, self._sides[side][place])

    def _is_settled_on(self, key: bytes) -> bool:
        return any(key_of(self._merged[at]) == key for at in self._merged.keys() & self._settled)

    def _kept_at(self, key: bytes) -> Place | None:
        """Where the merged lock has this picture by someone's will."""
        for place, entry in self._merged.items():
            if (entry.pinned or place in self._settled) and key_of(entry) == key:
                return place
        return None

    def _pinned_by(self, side: Side, key: bytes) -> _Claim | None:
        """That side's pin of this picture, unless the curator has settled against it."""
        for place, entry in self._sides[side].items():
            if entry.pinned and key_of(entry) == key and place not in self._settled:
                return _Claim(side, place, entry)
        return None

    def _room_for(self, pin: _Claim) -> Place | None:
        """The end of its pack, or the unchosen place of its level that is closest in effort."""
        if pin.place.date or key_of(pin.entry) in self._banned:
            return None
        peers = {at: e for at, e in self._merged.items() if at.section == pin.place.section}
        if pin.place.pack:
            return Place(pin.place.pack, max(peers).number + 1)
        drawn = [at for at in self._practice if at in peers and not is_chosen(peers[at])]
        effort = pin.entry.puzzle.effort
        return min(drawn, key=lambda at: abs(peers[at].puzzle.effort - effort), default=None)
