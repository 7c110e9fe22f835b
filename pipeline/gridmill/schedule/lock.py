"""The puzzles that are settled: by day, for practice, in packs, or banned."""

import datetime
import hashlib
import itertools
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from types import MappingProxyType
from typing import NamedTuple, Self

import msgspec

from gridmill.nonogram.grade import GRADER_VERSION, effort_of, techniques_of
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import DIFFICULTIES, Grading
from gridmill.schedule.settings import NAME, ScheduleSettings, Twins

_DAILY = "daily"
_TERMS_DIGITS = 6


class Place(NamedTuple):
    """A day of a series, by its ordinal; or a number, from 1, in a practice level or a pack."""

    section: str
    number: int
    series: str = ""
    """Empty for the main series."""

    @classmethod
    def on(cls, date: datetime.date, series: str = "") -> Self:
        return cls(_DAILY, date.toordinal(), series)

    @classmethod
    def parse(cls, text: str) -> Self:
        """Reads `2027-01-04`, `big/2027-01-09` or `easy-017`. Raises ValueError."""
        series, slash, rest = text.rpartition("/")
        section, _, number = text.rpartition("-")
        if NAME.fullmatch(section) and section != _DAILY and int(number) > 0:
            return cls(section, int(number))
        if slash and not NAME.fullmatch(series):
            raise ValueError(f"'{series}' is no name of a series")
        return cls.on(datetime.date.fromisoformat(rest), series)

    @property
    def date(self) -> datetime.date | None:
        return datetime.date.fromordinal(self.number) if self.section == _DAILY else None

    @property
    def pack(self) -> str:
        """The name of its pack; empty for a day and for practice."""
        return "" if self.section in (_DAILY, *DIFFICULTIES) else self.section

    def has_begun(self, today: datetime.date) -> bool:
        return self.date is not None and self.date <= today

    def __str__(self) -> str:
        if self.series:
            return f"{self.series}/{self.date}"
        return str(self.date or f"{self.section}-{self.number:03}")


@dataclass(frozen=True)
class Approval:
    by: str
    note: str = ""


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
    """The hash, from `Terms`, of the settings that it was checked under; empty if unknown."""
    place: Place | None = field(default=None, compare=False)
    """Where it stands, or stood until it was banned. A `Lock` fills this in."""
    approval: Approval | None = None
    """It is for this puzzle in this place, so an edit that changes either drops it."""
    secret: bool = False
    """Whether it was drawn under a secret, or kept from a pin, so that nobody can work it out."""
    restored: bool = False
    """Whether it was put back on a day that had begun, as the puzzle that players got."""
    line: str = field(default="", init=False, compare=False, repr=False)
    """The line of a lock's file that it was read from. A changed copy has none."""

    def with_techniques(self) -> Self:
        """The same entry, with the techniques as this grader names them. Its grade stays."""
        if self.grader == GRADER_VERSION and self.puzzle.techniques:
            return self
        techniques = tuple(techniques_of(self.puzzle.clues))
        return replace(self, puzzle=msgspec.structs.replace(self.puzzle, techniques=techniques))


@dataclass(frozen=True)
class Lock:
    """The puzzles of a project.

    Days are sorted by date, practice and packs by place, and bans by id. No series or pack is
    empty. Edit one with `with_places` or `dataclasses.replace`.
    """

    days: Mapping[datetime.date, Locked] = field(default_factory=dict)
    """The main series."""
    practice: Sequence[Locked] = ()
    banned: Sequence[Locked] = ()
    series: Mapping[str, Mapping[datetime.date, Locked]] = field(default_factory=dict)
    packs: Mapping[str, Sequence[Locked]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        practice = [
            entry
            for level in DIFFICULTIES
            for entry in _numbered(
                level, [e for e in self.practice if e.puzzle.difficulty == level]
            )
        ]
        tidied = {
            "days": _dated(self.days, ""),
            "practice": tuple(practice),
            "banned": tuple(sorted(self.banned, key=lambda entry: entry.puzzle.id)),
            "series": {
                name: _dated(days, name) for name, days in sorted(self.series.items()) if days
            },
            "packs": {
                name: _numbered(name, pack) for name, pack in sorted(self.packs.items()) if pack
            },
        }
        for name, value in tidied.items():
            object.__setattr__(self, name, value)

    def __reduce__(self) -> tuple[object, ...]:
        """Lets a worker return a lock, though its read-only mappings cannot be pickled."""
        return Lock.of, (self.by_place(), self.banned)

    @classmethod
    def of(cls, places: Mapping[Place, Locked], banned: Sequence[Locked] = ()) -> Self:
        series: defaultdict[str, dict[datetime.date, Locked]] = defaultdict(dict)
        packs: defaultdict[str, list[Locked]] = defaultdict(list)
        for place, entry in places.items():
            if date := place.date:
                series[place.series][date] = entry
            else:
                packs[place.pack].append(_at(place, entry))
        return cls(series.pop("", {}), packs.pop("", []), banned, series, packs)

    def by_place(self) -> dict[Place, Locked]:
        """Every puzzle that is not banned: the main series, practice, other series, then packs."""
        return self._by_place.copy()

    @cached_property
    def _by_place(self) -> dict[Place, Locked]:
        groups = (
            self.days.values(),
            self.practice,
            *(days.values() for days in self.series.values()),
            *self.packs.values(),
        )
        return {entry.place: entry for group in groups for entry in group if entry.place}

    def days_of(self, series: str) -> Mapping[datetime.date, Locked]:
        return self.series.get(series, {}) if series else self.days

    def dailies(self) -> dict[Place, Puzzle]:
        """The puzzles of all series."""
        entries = self._by_place.items()
        return {place: entry.puzzle for place, entry in entries if place.section == _DAILY}

    def pack(self, name: str) -> dict[Place, Puzzle]:
        return {entry.place: entry.puzzle for entry in self.packs.get(name, ()) if entry.place}

    def predictable_until(self) -> datetime.date | None:
        """The last day whose puzzle someone without the project's files could work out."""
        entries = self.by_place().items()
        days = (at.date for at, entry in entries if at.date and not (entry.secret or entry.pinned))
        return max(days, default=None)

    def with_places(self, changes: Mapping[Place, Locked | None]) -> "Lock":
        """The lock with these places filled, or emptied by None."""
        if not changes:
            return self
        series: dict[str, Mapping[datetime.date, Locked]] = {"": self.days, **self.series}
        for name in {place.series for place in changes if place.date}:
            new = {at.date: entry for at, entry in changes.items() if at.date and at.series == name}
            days = series[name].items() if name in series else ()
            series[name] = {day: entry for day, entry in (dict(days) | new).items() if entry}
        entries = itertools.chain(self.practice, *self.packs.values())
        numbered = {entry.place: entry for entry in entries if entry.place}
        places = (numbered | dict(changes)).items()
        undated = Lock.of({place: entry for place, entry in places if entry and not place.date})
        return Lock(series.pop(""), undated.practice, self.banned, series, undated.packs)

    def within(self, schedule: ScheduleSettings) -> "Lock":
        """The part that a bundle ships: what the settings ask for, and the pins in their packs."""
        wanted = set(wanted_places(schedule))
        left_out = [
            place
            for place, entry in self._by_place.items()
            if place not in wanted and not (entry.pinned and place.pack in schedule.packs)
        ]
        return replace(self.with_places(dict.fromkeys(left_out)), banned=())

    def without_dropped_days(self, schedule: ScheduleSettings) -> "Lock":
        """The lock less the days that a series has given up, by its end or by another week."""
        series = {
            name: {day: entry for day, entry in days.items() if schedule.slot_on(day, name)}
            for name, days in self.series.items()
            if name in schedule.series
        }
        return replace(self, series={**self.series, **series})

    def with_techniques(self) -> "Lock":
        """The lock as it is shown and shipped, where every puzzle lists its techniques."""
        entries = ((at, old, old.with_techniques()) for at, old in self._by_place.items())
        return self.with_places({place: new for place, old, new in entries if new is not old})


def in_playing_order(practice: Iterable[Locked]) -> list[Locked]:
    """Sorts practice puzzles by level, and then by effort."""

    def rank(entry: Locked) -> tuple[int, int, str]:
        return DIFFICULTIES.index(entry.puzzle.difficulty), entry.puzzle.effort, entry.puzzle.id

    return sorted(practice, key=rank)


def practice_places(schedule: ScheduleSettings) -> list[Place]:
    levels = schedule.in_order().practice.items()
    return [Place(level, n + 1) for level, wanted in levels for n in range(wanted.count)]


def wanted_places(schedule: ScheduleSettings) -> list[Place]:
    """The places that the settings ask for: days, practice, further series, then packs."""
    series = sorted(schedule.series)
    packs = sorted(schedule.packs.items())
    return [
        *map(Place.on, schedule.dates()),
        *practice_places(schedule),
        *(Place.on(date, name) for name in series for date in schedule.dates(name)),
        *(Place(name, index + 1) for name, pack in packs for index in range(pack.count)),
    ]


def missing_places(lock: Lock, schedule: ScheduleSettings) -> list[Place]:
    present = lock.by_place()
    return [place for place in wanted_places(schedule) if place not in present]


class Run(NamedTuple):
    """An unbroken stretch of places. A series' run skips the weekdays that it has no puzzle on."""

    first: Place
    last: Place
    weekdays: frozenset[int] = frozenset()
    """From 1 for Monday. Empty for every day, and for places that are not days."""

    def places(self) -> Iterator[Place]:
        section, first, series = self.first
        for number in range(first, self.last.number + 1):
            if not self.weekdays or _weekday(number) in self.weekdays:
                yield Place(section, number, series)


def runs_of(places: Iterable[Place]) -> list[Run]:
    """Groups places, which are in order, into as few runs as it can."""
    runs: list[Run] = []
    for (_, series), group in itertools.groupby(places, lambda at: (at.section, at.series)):
        members = list(group)
        weekdays = frozenset(_weekday(at.number) for at in members) if series else frozenset()
        steps = {
            day: min(((other - day - 1) % 7 + 1 for other in weekdays), default=1)
            for day in range(1, 8)
        }
        first = members[0]
        for last, place in itertools.pairwise(members):
            if place.number != last.number + steps[_weekday(last.number)]:
                runs.append(Run(first, last, weekdays))
                first = place
        runs.append(Run(first, members[-1], weekdays))
    return runs


def _weekday(ordinal: int) -> int:
    """From 1 for Monday, the weekday of ordinal 1."""
    return (ordinal - 1) % 7 + 1


def in_short(places: Iterable[Place]) -> str:
    """Places that are in order, as in `big/2027-01-02 to big/2027-01-30, easy-017`."""
    runs = runs_of(places)
    return ", ".join(
        str(first) if first == last else f"{first} to {last}" for first, last, _ in runs
    )


class Terms:
    """Sums up the settings by which `verify` checks a puzzle: a hash, then the near-twin rule.

    That rule is spelt out, so that a change to the other settings cannot excuse a near-twin.
    """

    def __init__(self, schedule: ScheduleSettings, grading: Grading) -> None:
        self._schedule, self._grading = schedule.in_order(), grading
        self._known: dict[tuple[str, datetime.date | None], str] = {}

    def at(self, place: Place) -> str:
        """The terms in a place. Practice and packs have those of the main series."""
        schedule, twins = self._schedule, self._schedule.twins
        timetable = schedule.timetable_on(place.date or schedule.start, place.series)
        key = place.series, timetable.after
        if key not in self._known:
            sizes = {level: wanted.sizes for level, wanted in schedule.practice.items()}
            terms = (timetable.week, timetable.rising, twins, sizes, GRADER_VERSION, self._grading)
            digest = hashlib.sha256(msgspec.json.encode(terms)).hexdigest()[:_TERMS_DIGITS]
            self._known[key] = f"{digest}_{twins.percent}_{twins.days}"
        return self._known[key]

    def regraded(self, entry: Locked) -> Puzzle:
        """The puzzle with its effort under these terms. The recorded one may have another scale."""
        if entry.place and entry.terms == self.at(entry.place):
            return entry.puzzle
        effort = effort_of(entry.puzzle.clues, self._grading)
        return msgspec.structs.replace(entry.puzzle, effort=effort)


def twin_rule_in(terms: str) -> Twins | None:
    """The near-twin rule that `terms` record. Those of format 1 record none."""
    match = re.fullmatch(r"[0-9a-f]+_(\d{1,9})_(\d{1,9})", terms)
    return Twins(int(match[1]), int(match[2])) if match else None


def _at(place: Place, entry: Locked) -> Locked:
    return entry if entry.place == place else replace(entry, place=place)


def _dated(days: Mapping[datetime.date, Locked], series: str) -> Mapping[datetime.date, Locked]:
    if isinstance(days, MappingProxyType):  # Those of another lock, which has done the work.
        day, entry = next(iter(days.items()), (None, None))
        if day and entry and entry.place == Place.on(day, series):
            return days
    dated = {day: days[day] for day in sorted(days)}
    for day, entry in dated.items():
        if entry.place != (_DAILY, day.toordinal(), series):  # A tuple is quicker to make.
            dated[day] = replace(entry, place=Place.on(day, series))
    return MappingProxyType(dated)


def _numbered(section: str, entries: Iterable[Locked]) -> tuple[Locked, ...]:
    """Sorts a level or a pack by place. A puzzle without a number takes the lowest free one."""
    numbered: dict[int, Locked] = {}
    newcomers = []
    for entry in entries:
        if entry.place and entry.place.section == section and entry.place.number not in numbered:
            numbered[entry.place.number] = entry
        else:
            newcomers.append(entry)
    free = (number for number in itertools.count(1) if number not in numbered)
    numbered |= dict(zip(free, newcomers, strict=False))
    return tuple(_at(Place(section, number), numbered[number]) for number in sorted(numbered))
