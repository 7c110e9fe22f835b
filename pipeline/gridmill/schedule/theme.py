"""Shares a theme's pictures out over days, or sizes them for a pack.

theme = plan_days(editor, lock, dates, [Artwork("heart.svg", data), ...])
edited = theme.pinned(editor, lock)
"""

import datetime
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

from gridmill.nonogram.grid import Size, canonical_key
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import DIFFICULTIES
from gridmill.schedule.artwork import Artwork, Version, Versions
from gridmill.schedule.assignment import Offer, assign
from gridmill.schedule.audit import Audit, calendar_breaches
from gridmill.schedule.editor import Editor
from gridmill.schedule.lock import Lock, Place, Terms
from gridmill.schedule.own_puzzle import Wishes
from gridmill.schedule.rising import band_on
from gridmill.schedule.settings import Pack, Slot, weekday_of
from gridmill.support.errors import GridmillError, InputError
from gridmill.support.workers import Progress, no_progress

MOST_PICTURES = 500

# What a choice costs, in percent of likeness.
_PER_EMPTY_DAY = 100_000
_PER_EXCEPTION = 300
_PER_SIDE = 5  # For each cell by which an exception's longer side differs from its day's.
_PER_GRADE = 10
_OUTSIDE_EFFORT = 30  # The range that the config asks of the day.
_OUTSIDE_BAND = 2  # The efforts that are usual on the weekday.

_NO_WISHES = Wishes()
_OUT_OF_LINE = "its effort does not rise with the week, or it is a near-twin of another day"


@dataclass(frozen=True)
class Placed:
    place: Place
    version: Version | None
    """None on a day that no picture fits. It keeps its puzzle."""
    misses: tuple[str, ...] = ()
    """The rules that the version needs an exception from, or why the day has no version."""
    exception_may_help: bool = False
    """Whether the day is empty while pictures are left that were not tried as exceptions."""


@dataclass(frozen=True)
class LeftOver:
    name: str
    reason: str
    """Why it fits nowhere; empty if it was just not needed."""


@dataclass(frozen=True)
class Theme:
    places: list[Placed]
    left_over: list[LeftOver]

    @property
    def missed(self) -> list[Placed]:
        return [placed for placed in self.places if placed.version is None]

    def pinned(self, editor: Editor, lock: Lock) -> Lock:
        """The lock with all the theme's pins. The editor checks each of them anew."""
        puzzles = {one.place: one.version.puzzle for one in self.places if one.version}
        return editor.pin_together(lock, puzzles, {one.place for one in self.places if one.misses})


def plan_days(
    editor: Editor,
    lock: Lock,
    dates: Sequence[datetime.date],
    artworks: Sequence[Artwork],
    wishes: Wishes = _NO_WISHES,
    progress: Progress = no_progress,
) -> Theme:
    """Fills as many of the days as it can, with the fewest exceptions and the truest pictures.

    `progress` counts the pictures.
    """
    editor.require_editable(lock, dates)
    days = _Days(editor, lock, dates, wishes)
    pictures, faulty = _read(editor, artworks, wishes, days.add, progress)
    chosen = days.choose()
    used = {choice.version.name for choice in chosen if choice.version}
    spare = [picture for picture in pictures if picture.name not in used]
    may_help = bool(spare) and not wishes.exception
    places = [
        one
        if one.version
        else Placed(one.place, None, (days.why_empty(one.place, spare, chosen),), may_help)
        for one in chosen
    ]
    return Theme(places, [*(LeftOver(one.name, days.why_spare(one)) for one in spare), *faulty])


def plan_pack(
    editor: Editor,
    lock: Lock,
    name: str,
    artworks: Sequence[Artwork],
    wishes: Wishes = _NO_WISHES,
    progress: Progress = no_progress,
) -> Theme:
    """Adds each picture to the end of a pack, at the one of its sizes that shows it best."""
    pack, audit = editor.schedule.packs[name], Audit(lock, editor.schedule, None)
    first = editor.end_of_pack(lock, name)
    places: list[Placed] = []
    left_over: list[LeftOver] = []
    added: dict[bytes, str] = {}

    def add(picture: Versions) -> None:
        sizes = [picture.size] if picture.size else map(Size.parse, pack.traced_sizes)
        level = pack.difficulty or None
        versions = [version for size in sizes for version in picture.at(size, level)]
        if not (shown := [one for one in versions if one.likeness >= wishes.likeness]):
            left_over.append(LeftOver(picture.name, _why_unfit(picture, versions, wishes)))
            return
        best = min(shown, key=lambda version: _cost(version, pack))
        place, key = Place(name, first.number + len(places)), canonical_key(best.puzzle.solution)
        if found := audit.breaches(place, best.puzzle):
            left_over.append(LeftOver(picture.name, found[0].message))
        elif added.setdefault(key, picture.name) != picture.name:
            left_over.append(LeftOver(picture.name, f"repeats {added[key]}"))
        else:
            places.append(Placed(place, best))

    _, faulty = _read(editor, artworks, wishes, add, progress)
    return Theme(places, left_over + faulty)


def _read(
    editor: Editor,
    artworks: Sequence[Artwork],
    wishes: Wishes,
    add: Callable[[Versions], None],
    progress: Progress,
) -> tuple[list[Versions], list[LeftOver]]:
    """Passes each picture that can be used to `add`, and gives those and the others."""
    if len(artworks) > MOST_PICTURES:
        raise InputError(f"a theme takes up to {MOST_PICTURES} pictures; choose among these first")
    for name, count in Counter(artwork.name for artwork in artworks).items():
        if count > 1:
            raise InputError("several pictures have this name", name)
    pictures, faulty = [], []
    for artwork in artworks:
        try:
            pictures.append(Versions(artwork, wishes, editor.nonograms))
        except GridmillError as error:
            faulty.append(LeftOver(artwork.name, error.cause))
        else:
            add(pictures[-1])
        progress(1)
    return pictures, faulty


def _cost(version: Version, wanted: Slot | Pack) -> int:
    puzzle = version.puzzle
    level = wanted.difficulty or puzzle.difficulty
    grades = abs(DIFFICULTIES.index(puzzle.difficulty) - DIFFICULTIES.index(level))
    return (
        (100 - version.likeness)
        + _PER_GRADE * grades
        + _OUTSIDE_EFFORT * (puzzle.effort not in wanted.efforts)
    )


def _why_unfit(picture: Versions, versions: Sequence[Version], wishes: Wishes) -> str:
    if not (best := max(versions, key=lambda version: version.likeness, default=None)):
        return picture.objection or "found no sound puzzle near it"
    alike = f"{best.likeness}% alike, under {wishes.likeness}%"
    cause = f"not recognisable: at best {alike}, at {best.puzzle.size}"
    return "; ".join(filter(None, (cause, picture.objection)))


class _Days:
    """What each of a theme's days could take, and the rules between them."""

    def __init__(
        self, editor: Editor, lock: Lock, dates: Sequence[datetime.date], wishes: Wishes
    ) -> None:
        self._schedule, self._wishes = editor.schedule, wishes
        self._slots: dict[Place, Slot] = {}
        self._bands: dict[Place, range] = {}
        for date in sorted(dates):
            place = Place.on(date, editor.series)
            timetable = editor.schedule.timetable_on(date, editor.series)
            self._slots[place] = timetable.week[weekday_of(date)]
            self._bands[place] = band_on(date, timetable, editor.nonograms)
        grading, entries = editor.nonograms.grading, lock.by_place()
        self._audit = Audit(lock.with_places(dict.fromkeys(self._slots)), editor.schedule, grading)
        terms = Terms(editor.schedule, grading)
        self._kept = {place: terms.regraded(entries[place]) for place in self._slots}
        self._were_exceptions = {place for place in self._slots if entries[place].exception}
        self._choices = [Placed(place, None) for place in self._slots]
        self._offers = [Offer(place, None, _PER_EMPTY_DAY) for place in self._slots]
        self._tried: dict[tuple[Place, str], list[Placed]] = {}

    def add(self, picture: Versions) -> None:
        for place, slot in self._slots.items():
            size = Size.parse(slot.size)
            versions = picture.at(size, slot.difficulty)
            if self._wishes.exception:
                versions = [*dict.fromkeys(versions + picture.near(size, slot.difficulty))]
            self._tried[place, picture.name] = [self._try(place, version) for version in versions]

    def choose(self) -> list[Placed]:
        chosen = [self._choices[index] for index in assign(self._offers, self._mendings)]
        return sorted(chosen, key=lambda placed: placed.place)

    def why_empty(self, place: Place, spare: Sequence[Versions], chosen: Sequence[Placed]) -> str:
        size = self._slots[place].size
        tried = [one for (at, _), ones in self._tried.items() if at == place for one in ones]
        if not spare:
            return "no picture is left"
        if not (versions := [one.version for one in tried if one.version]):
            return f"no picture gives a puzzle of {size}"
        best = max(versions, key=lambda version: version.likeness)
        if best.likeness < self._wishes.likeness:
            alike = f"{PurePath(best.name).name}, is {best.likeness}% alike"
            return f"no picture is recognisable at {size}: the best, {alike}"
        unused = [one for picture in spare for one in self._tried[place, picture.name]]
        for one in sorted(self._recognisable(unused), key=lambda one: len(one.misses)):
            assert one.version
            causes = one.misses or self._clashes(one, chosen) or ("no order of the days suits it",)
            return f"{PurePath(one.version.name).name}: {'; '.join(causes)}"
        return f"the pictures that are recognisable at {size} are on other days"

    def why_spare(self, picture: Versions) -> str:
        tried = [one for place in self._slots for one in self._tried[place, picture.name]]
        if any(offer.picture == picture.name for offer in self._offers):
            return ""
        if shown := self._recognisable(tried):
            nearest = min(reversed(shown), key=lambda one: len(one.misses))
            return "; ".join(nearest.misses)
        if picture.size and not (tried or picture.objection):
            return f"no day is {picture.size}"
        return _why_unfit(picture, [one.version for one in tried if one.version], self._wishes)

    def _clashes(self, placed: Placed, chosen: Sequence[Placed]) -> tuple[str, ...]:
        """The rules that a day breaks together with the theme's other days."""
        days = {one.place: self._puzzle(one) for one in chosen if self._binds(one)}
        days[placed.place] = self._puzzle(placed)
        return tuple(
            breach.message if day == placed.place else f"on {day}, {breach.message}"
            for day, breach in calendar_breaches(days, self._schedule)
            if placed.place in (day, breach.other)
        )

    def _recognisable(self, tried: Sequence[Placed]) -> list[Placed]:
        return [
            one for one in tried if one.version and one.version.likeness >= self._wishes.likeness
        ]

    def _try(self, place: Place, version: Version) -> Placed:
        """Offers the version to the day, if it is allowed there."""
        if version.likeness < self._wishes.likeness:
            return Placed(place, version)
        puzzle, slot = version.puzzle, self._slots[place]
        found = self._audit.breaches(place, puzzle)
        placed = Placed(place, version, tuple(breach.message for breach in found))
        cost = _cost(version, slot) + _OUTSIDE_BAND * (puzzle.effort not in self._bands[place])
        if not found:
            self._offer(placed, version.name, cost)
        if self._wishes.exception and all(breach.is_waivable for breach in found):
            cost += _PER_EXCEPTION + _PER_SIDE * abs(max(puzzle.size) - max(Size.parse(slot.size)))
            self._offer(
                replace(placed, misses=placed.misses or (_OUT_OF_LINE,)), version.name, cost
            )
        return placed

    def _offer(self, placed: Placed, name: str, cost: int) -> None:
        self._choices.append(placed)
        self._offers.append(Offer(placed.place, name, cost))

    def _mendings(self, chosen: Sequence[int]) -> list[set[int]]:
        """The ways to mend the first rule that two of the chosen days break together."""
        by_place = {self._choices[index].place: index for index in chosen}
        firsts: dict[bytes, int] = {}
        for index in chosen:
            key = canonical_key(self._puzzle(self._choices[index]).solution)
            first = firsts.setdefault(key, index)
            if ways := [{one} for one in (first, index) if first != index and self._is_new(one)]:
                return ways
        days = [self._choices[index] for index in chosen]
        bound = {day.place: self._puzzle(day) for day in days if self._binds(day)}
        for day, breach in calendar_breaches(bound, self._schedule):
            assert breach.other
            early, late = by_place[breach.other], by_place[day]
            ways = [{index} for index in (early, late) if self._is_new(index)]
            if breach.rule == "rising" and len(ways) > 1:
                # Either the earlier day gets easier, or the later one must get past it.
                effort = self._effort(early)
                return [
                    {at for at in self._regular_on(breach.other) if self._effort(at) >= effort},
                    {at for at in self._regular_on(day) if self._effort(at) <= effort},
                ]
            if ways:
                return ways
        return []

    def _puzzle(self, choice: Placed) -> Puzzle:
        return choice.version.puzzle if choice.version else self._kept[choice.place]

    def _effort(self, index: int) -> int:
        return self._puzzle(self._choices[index]).effort

    def _is_new(self, index: int) -> bool:
        return self._choices[index].version is not None

    def _binds(self, choice: Placed) -> bool:
        """Whether the days around must rise with it, as they need not with an exception."""
        return not (choice.misses if choice.version else choice.place in self._were_exceptions)

    def _regular_on(self, place: Place) -> Iterator[int]:
        for index, choice in enumerate(self._choices):
            if choice.place == place and choice.version and not choice.misses:
                yield index
