"""Merges two curators' locks, and mends the clashes that a merge can bring."""

import datetime
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from gridmill.nonogram.settings import NonogramSettings
from gridmill.schedule.departures import clashes
from gridmill.schedule.draw import fill, redraw
from gridmill.schedule.lock import Lock, Locked, Place, practice_places
from gridmill.schedule.merge_entries import is_chosen, key_of, with_note
from gridmill.schedule.merge_places import PlaceMerge, Side
from gridmill.schedule.secret import Streams
from gridmill.schedule.settings import ScheduleSettings
from gridmill.support.errors import CheckError


class BegunRepeatError(CheckError):
    """Two days that have begun hold the same puzzle. `Merger.unseen` says which one gives way."""


@dataclass
class Merger:
    """Merges and mends under one project's settings. It does not prove what it draws."""

    schedule: ScheduleSettings
    nonograms: NonogramSettings
    streams: Streams
    today: datetime.date
    """The last day that has begun."""
    unseen: Collection[Place] = ()
    """Days that may be drawn again to end a repeat, although they have begun."""
    has_merged_settings: bool = False
    """Git runs a merge driver before it has merged the settings, but `mend` comes after."""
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

        Raises DisputeError for places that both chose for, and for begun days on which the sides
        differ, unless they are named to keep.
        """
        settled: dict[Place, Side] = dict.fromkeys(keep_ours, "ours")
        settled.update(dict.fromkeys(keep_theirs, "theirs"))
        places = PlaceMerge(base, ours, theirs, settled, self.today, practice_places(self.schedule))
        lock = places.lock()
        self.remarks += places.remarks
        lock = self.mend(lock, settled)
        for name in sorted(_short_series(lock) - _short_series(ours) - _short_series(theirs)):
            series = self.schedule.series.get(name)
            if series and series.end and lock.series[name].keys() >= {*self.schedule.dates(name)}:
                continue
            fate = "once the merge is done, 'gridmill schedule mend' draws them"
            if self.has_merged_settings:
                lock = fill(lock, self.schedule, self.nonograms, self.streams)
                fate = "they are drawn"
            self.remarks.append(
                f"the series {name} lacks the days that the other side added to the calendar; "
                + fate
            )
        return lock

    def mend(self, lock: Lock, settled: Collection[Place] = ()) -> Lock:
        """Redraws one side of each clash: the one that players and curators have least stake in.

        Near-twins, or a week that does not rise, between two chosen days become an exception.
        """
        while found := next(clashes(lock, self.schedule, self.nonograms.grading), None):
            at, breach = found
            entries = lock.by_place()
            pair = [at, breach.other or at]
            place, rival = sorted(pair, key=lambda p: self._stake(p, entries[p], p in settled))
            entry, has_begun = entries[place], place.has_begun(self.today)
            cause = f"{at}: {breach.message}"
            if breach.is_waivable and (has_begun or is_chosen(entry) or place in settled):
                lock = lock.with_places({place: replace(entry, exception=True)})
                self.remarks.append(f"{cause}; both stay, and {place} is marked as an exception")
            elif has_begun and breach.rule == "ban":
                lock = replace(lock, banned=[e for e in lock.banned if key_of(e) != key_of(entry)])
                self.remarks.append(f"{cause}; the day has begun, so it stays and the ban goes")
            elif has_begun and place not in self.unseen:
                raise BegunRepeatError(f"{cause}, and both days have begun")
            else:
                if entry.pinned and breach.rule == "repeat":  # A pin's note is about its picture.
                    heir = with_note(entries[rival], entry.note)
                    lock = lock.with_places({rival: heir, place: replace(entry, note="")})
                lock = self._redrawn(lock, place)
                fate = "drawn again" if place in lock.by_place() else "taken out"
                was = ", although someone had chosen it" if is_chosen(entry) else ""
                self.remarks.append(f"{cause}; {place} was {fate}{was}")
        return lock

    def _stake(self, place: Place, entry: Locked, is_settled: bool) -> tuple[int, ...]:
        """Ranks places. Of two that are equal in all else, the earlier ranks higher."""
        return (
            place.has_begun(self.today),
            place not in self.unseen,
            is_settled,
            entry.pinned,
            entry.pinned and place.date is not None,
            entry.approval is not None,
            -place.number,
        )

    def _redrawn(self, lock: Lock, place: Place) -> Lock:
        """The place is emptied if it lies beyond a pack's count, or if the settings of its series
        are not merged yet."""
        outgoing = lock.by_place()[place]
        lock = redraw(lock, self.schedule, self.nonograms, self.streams, [place])
        if drawn := lock.by_place().get(place):
            return lock.with_places({place: with_note(drawn, outgoing.note, "overruled")})
        return lock


def _short_series(lock: Lock) -> set[str]:
    """The series that end before the main one. It goes by the lock alone, since git runs a merge
    driver before it has merged the settings."""
    short = set()
    for name, days in lock.series.items():
        last, weekdays = max(days), {day.weekday() for day in days}
        if any(day > last and day.weekday() in weekdays for day in lock.days):
            short.add(name)
    return short
