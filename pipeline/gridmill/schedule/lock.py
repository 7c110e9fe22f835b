"""The puzzles that are settled: by day, for practice, or banned."""

import datetime
import hashlib
import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import Literal, NamedTuple, Self

import msgspec

from gridmill.nonogram.grade import GRADER_VERSION, techniques_of
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import DIFFICULTIES, Difficulty, Grading
from gridmill.schedule.settings import ScheduleSettings

Section = Literal["daily"] | Difficulty
SECTIONS: tuple[Section, ...] = ("daily", *DIFFICULTIES)

_TERMS_DIGITS = 6


class Place(NamedTuple):
    """A day, by its ordinal, or a practice puzzle's number within its level, from 1."""

    section: Section
    number: int

    @classmethod
    def on(cls, date: datetime.date) -> Self:
        return cls("daily", date.toordinal())

    @property
    def date(self) -> datetime.date | None:
        return datetime.date.fromordinal(self.number) if self.section == "daily" else None

    def __str__(self) -> str:
        return str(self.date or f"{self.section}-{self.number:03}")


@dataclass(frozen=True)
class Locked:
    """A puzzle in the lock, with what the curator said of it."""

    puzzle: Puzzle
    grader: int = GRADER_VERSION
    pinned: bool = False
    exception: bool = False
    """Whether it may break its day's size, grade or rise in effort, or lie close to a near-twin."""
    note: str = ""
    terms: str = ""
    """The hash, from `terms_of`, of the settings that it was checked under; empty if unknown."""
    place: Place | None = field(default=None, compare=False)
    """Where it stands, or stood until it was banned. A `Lock` fills this in."""

    def with_techniques(self) -> Self:
        """The same entry, with the techniques as this grader names them. Its grade stays."""
        if self.grader == GRADER_VERSION and self.puzzle.techniques:
            return self
        techniques = tuple(techniques_of(self.puzzle.clues))
        return replace(self, puzzle=msgspec.structs.replace(self.puzzle, techniques=techniques))


@dataclass(frozen=True)
class Lock:
    """The daily, practice and banned puzzles of a project.

    Days are sorted by date, practice by place and bans by id. Edit one with `dataclasses.replace`.
    """

    days: Mapping[datetime.date, Locked] = field(default_factory=dict)
    practice: Sequence[Locked] = ()
    banned: Sequence[Locked] = ()

    def __post_init__(self) -> None:
        days = {date: _at(Place.on(date), self.days[date]) for date in sorted(self.days)}
        banned = sorted(self.banned, key=lambda entry: entry.puzzle.id)
        object.__setattr__(self, "days", MappingProxyType(days))
        object.__setattr__(self, "practice", tuple(_numbered(self.practice)))
        object.__setattr__(self, "banned", tuple(banned))

    def by_place(self) -> dict[Place, Locked]:
        """Every puzzle that is not banned, by its place: the days, then practice."""
        entries = (*self.days.values(), *self.practice)
        return {entry.place: entry for entry in entries if entry.place}

    def within(self, schedule: ScheduleSettings) -> "Lock":
        """The part that a bundle ships."""
        places = self.by_place()
        return Lock(
            {date: self.days[date] for date in schedule.dates() if date in self.days},
            [places[place] for place in practice_places(schedule) if place in places],
        )

    def with_techniques(self) -> "Lock":
        """The lock as it is shown and shipped, where every puzzle lists its techniques."""
        days = {date: entry.with_techniques() for date, entry in self.days.items()}
        return Lock(days, [entry.with_techniques() for entry in self.practice], self.banned)


def in_playing_order(practice: Iterable[Locked]) -> list[Locked]:
    """Sorts practice puzzles by level, and then by effort."""

    def rank(entry: Locked) -> tuple[int, int, str]:
        return DIFFICULTIES.index(entry.puzzle.difficulty), entry.puzzle.effort, entry.puzzle.id

    return sorted(practice, key=rank)


def practice_places(schedule: ScheduleSettings) -> list[Place]:
    levels = schedule.in_order().practice.items()
    return [Place(level, n + 1) for level, wanted in levels for n in range(wanted.count)]


def wanted_places(schedule: ScheduleSettings) -> list[Place]:
    """The days, and then the practice puzzles, that the settings ask for."""
    return [*map(Place.on, schedule.dates()), *practice_places(schedule)]


def runs_of(places: Iterable[Place]) -> list[tuple[Place, Place]]:
    """The first and the last of each unbroken stretch."""
    runs: list[tuple[Place, Place]] = []
    for place in places:
        if runs and runs[-1][1] == (place.section, place.number - 1):
            runs[-1] = (runs[-1][0], place)
        else:
            runs.append((place, place))
    return runs


def terms_of(schedule: ScheduleSettings, grading: Grading) -> str:
    """A short hash of the settings by which `verify` checks a single puzzle."""
    schedule = schedule.in_order()
    sizes = {level: wanted.sizes for level, wanted in schedule.practice.items()}
    terms = (schedule.week, schedule.rising, schedule.twins, sizes, GRADER_VERSION, grading)
    return hashlib.sha256(msgspec.json.encode(terms)).hexdigest()[:_TERMS_DIGITS]


def _at(place: Place, entry: Locked) -> Locked:
    return entry if entry.place == place else replace(entry, place=place)


def _numbered(practice: Iterable[Locked]) -> Iterator[Locked]:
    """Sorts practice by place. A puzzle without a number takes the lowest free one of its level."""
    for level in DIFFICULTIES:
        numbered: dict[int, Locked] = {}
        newcomers = []
        for entry in (entry for entry in practice if entry.puzzle.difficulty == level):
            if entry.place and entry.place.section == level and entry.place.number not in numbered:
                numbered[entry.place.number] = entry
            else:
                newcomers.append(entry)
        free = (number for number in itertools.count(1) if number not in numbered)
        numbered |= dict(zip(free, newcomers, strict=False))
        yield from (_at(Place(level, number), numbered[number]) for number in sorted(numbered))
