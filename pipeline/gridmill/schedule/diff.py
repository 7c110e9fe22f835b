"""The days, practice puzzles and packs that differ between two calendars."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import TYPE_CHECKING, Self

import msgspec

from gridmill.nonogram.puzzle import Puzzle, labels_of
from gridmill.schedule.calendar import Daily, Shipped
from gridmill.schedule.lock import Lock, Locked, Place

if TYPE_CHECKING:
    from gridmill.nonogram.formats import Entry


class DayChanges(msgspec.Struct, frozen=True):
    added: list[datetime.date]
    removed: list[datetime.date]
    changed: list[datetime.date]


class PackChanges(msgspec.Struct, frozen=True):
    """The ids of a pack's puzzles that come and go."""

    added: list[str]
    removed: list[str]


class CalendarChanges(DayChanges, frozen=True):
    """The main series' days and practice, and then each further series and pack that differs."""

    practice_added: list[str]
    practice_removed: list[str]
    series: dict[str, DayChanges]
    packs: dict[str, PackChanges]
    retitled: list[str]
    """The puzzles that stay and have other titles or credits: a daily's place, or else the id."""

    @classmethod
    def between(cls, old: Shipped, new: Shipped) -> Self:
        """Compares two calendars. Days differ by what a player sees, not by ids or grades."""
        series = {
            name: _day_changes(old.series.get(name, ()), new.series.get(name, ()))
            for name in sorted({*old.series, *new.series})
        }
        packs = {
            name: _pack_changes(old.packs.get(name, ()), new.packs.get(name, ()))
            for name in sorted({*old.packs, *new.packs})
        }
        main, practice = series.pop(""), _pack_changes(old.practice, new.practice)
        return cls(
            main.added,
            main.removed,
            main.changed,
            practice.added,
            practice.removed,
            {name: days for name, days in series.items() if any(msgspec.structs.astuple(days))},
            {name: pack for name, pack in packs.items() if pack.added or pack.removed},
            _retitled(old, new),
        )

    def by_series(self) -> dict[str, DayChanges]:
        return {"": self, **self.series}


def _day_changes(old: Sequence[Daily], new: Sequence[Daily]) -> DayChanges:
    before, after = ({d.date: (d.clues, d.solution) for d in days} for days in (old, new))
    return DayChanges(
        added=sorted(after.keys() - before.keys()),
        removed=sorted(before.keys() - after.keys()),
        changed=sorted(day for day in before.keys() & after.keys() if before[day] != after[day]),
    )


def _pack_changes(old: Sequence[Puzzle], new: Sequence[Puzzle]) -> PackChanges:
    before, after = ({puzzle.id for puzzle in puzzles} for puzzles in (old, new))
    return PackChanges(sorted(after - before), sorted(before - after))


def _retitled(old: Shipped, new: Shipped) -> list[str]:
    before = {puzzle.id: labels_of(puzzle) for puzzle in _by_name(old).values()}
    return [
        name
        for name, puzzle in _by_name(new).items()
        if puzzle.id in before and before[puzzle.id] != labels_of(puzzle)
    ]


def _by_name(shipped: Shipped) -> dict[str, Puzzle]:
    undated = chain(shipped.practice, *shipped.packs.values())
    series = shipped.series.items()
    dailies = {str(Place.on(day.date, name)): day for name, days in series for day in days}
    return {**dailies, **{puzzle.id: puzzle for puzzle in undated}}


def spans(dates: Iterable[datetime.date]) -> str:
    """Sorted dates in short, as in `2027-01-01 to 2027-01-09, 2027-02-14`."""
    runs: list[list[datetime.date]] = []
    for date in dates:
        if runs and (date - runs[-1][-1]).days == 1:
            runs[-1][1:] = [date]
        else:
            runs.append([date])
    return ", ".join(" to ".join(map(str, run)) for run in runs)


@dataclass(frozen=True)
class Change:
    """One place of a lock, before and after an edit."""

    place: Place
    before: Locked | None
    after: Locked | None

    @property
    def date(self) -> datetime.date | None:
        return self.place.date

    @property
    def replaces_puzzle(self) -> bool:
        old, new = self.before, self.after
        return bool(old and not (new and new.puzzle.id == old.puzzle.id))

    @property
    def loses_approval(self) -> bool:
        """Whether an approved puzzle leaves the place. A withdrawal is no loss."""
        return bool(self.before and self.before.approval and self.replaces_puzzle)


def changes_between(old: Lock, new: Lock) -> list[Change]:
    """The places that differ: the days by date, then the others."""
    before, after = old.by_place(), new.by_place()
    # An edit keeps most entries as the same objects, and those need no comparing.
    touched = [place for place, entry in after.items() if before.get(place) is not entry]
    places = sorted([*touched, *before.keys() - after.keys()], key=lambda at: (not at.date, at))
    changes = (Change(place, before.get(place), after.get(place)) for place in places)
    return [change for change in changes if change.before != change.after]


def unbuilt_edits(lock: Lock, shipped: Iterable[Daily], series: str = "") -> list[datetime.date]:
    """The days on which the lock has another puzzle than a bundle, or other titles or credit."""
    days = lock.days_of(series)
    return [d.date for d in shipped if d.date in days and _seen(days[d.date].puzzle) != _seen(d)]


def unbuilt_undated(lock: Lock, shipped: Iterable["Puzzle | Entry"], pack: str = "") -> set[str]:
    """The ids that a bundle's pack, or else its practice, has unlike the lock.

    Such a puzzle has left, has other titles or credit, or is a pin that the pack lacks.
    """
    entries = lock.packs.get(pack, ()) if pack else lock.practice
    locked = {entry.puzzle.id: _seen(entry.puzzle) for entry in entries}
    built = {puzzle.id: _seen(puzzle) for puzzle in shipped}
    pins = {entry.puzzle.id for entry in entries if pack and entry.pinned}
    return {id for id in built.keys() | pins if locked.get(id) != built.get(id)}


def _seen(puzzle: "Puzzle | Entry") -> tuple[object, ...]:
    return puzzle.id, labels_of(puzzle)
