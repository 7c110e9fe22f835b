"""Checks puzzles against the schedule that they should follow."""

import datetime
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Literal, NamedTuple

from gridmill.nonogram.grade import grade_of
from gridmill.nonogram.grid import Size, canonical_key
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import DIFFICULTIES, Grading
from gridmill.schedule.calendar import Daily, Waivable
from gridmill.schedule.lock import Lock, Place, Terms
from gridmill.schedule.settings import ScheduleSettings, weekday_of
from gridmill.schedule.twins import TwinIndex

Faults = Iterator[tuple[int, str]]
"""Faults in a file, each as its line and its cause."""


class Breach(NamedTuple):
    """A rule of the schedule that a puzzle breaks."""

    rule: Waivable | Literal["repeat", "ban"]
    message: str
    other: Place | None = None
    """The second place, for a rule that takes two."""

    @property
    def is_waivable(self) -> bool:
        """Whether an exception can allow it."""
        return self.rule not in ("repeat", "ban")


def breaches(
    lock: Lock, place: Place, puzzle: Puzzle, schedule: ScheduleSettings, grading: Grading | None
) -> list[Breach]:
    """As `Audit.breaches`, for one puzzle."""
    return Audit(lock, schedule, grading).breaches(place, puzzle)


class Audit:
    """Holds any number of puzzles against one lock.

    The days of their weeks count with their effort under `grading`, or else as recorded.
    """

    def __init__(self, lock: Lock, schedule: ScheduleSettings, grading: Grading | None) -> None:
        self._schedule, self._entries = schedule, lock.by_place()
        self._terms = Terms(schedule, grading) if grading else None
        self._twins = TwinIndex(schedule.twins, lock.dailies())
        self._banned: defaultdict[bytes, list[Puzzle]] = defaultdict(list)
        self._places: defaultdict[bytes, list[Place]] = defaultdict(list)
        for entry in lock.banned:
            self._banned[canonical_key(entry.puzzle.solution)].append(entry.puzzle)
        for place, entry in self._entries.items():
            self._places[canonical_key(entry.puzzle.solution)].append(place)

    def breaches(self, place: Place, puzzle: Puzzle) -> list[Breach]:
        """What `puzzle` would break if it replaced whatever stands in `place`."""
        key = canonical_key(puzzle.solution)
        found = [Breach("ban", f"the puzzle is banned, as {ban.id}") for ban in self._banned[key]]
        for other in self._places[key]:
            if other != place:
                twin = self._entries[other].puzzle
                is_practice = not (other.date or other.pack)
                where = f"{other.section} practice ({twin.id})" if is_practice else other
                how = "" if twin.solution == puzzle.solution else ", turned or mirrored"
                found.append(Breach("repeat", f"repeats the puzzle of {where}{how}", other))
        found += slot_breaches(place, puzzle, self._schedule)
        if date := place.date:
            week = self._rising_with(date, place.series)
            beside = chain(
                _rising_breaches(place, puzzle, week, self._schedule),
                _twin_breaches(place, puzzle, self._twins, self._schedule),
            )
            found += [breach for breach in beside if breach.other != place]
        return found

    def _rising_with(self, date: datetime.date, series: str) -> dict[Place, Puzzle]:
        """The puzzles of a day's week, without the exceptions, with which it need not rise."""
        week = self._schedule.timetable_on(date, series).rising_with(date)
        entries = {at: self._entries.get(at) for at in (Place.on(day, series) for day in week)}
        return {
            place: self._terms.regraded(entry) if self._terms else entry.puzzle
            for place, entry in entries.items()
            if entry and not entry.exception
        }


def repeats(lock: Lock) -> Iterator[tuple[Place, Breach]]:
    """Each place whose puzzle is banned, or stands in an earlier place too."""
    banned = {canonical_key(entry.puzzle.solution) for entry in lock.banned}
    first: dict[bytes, Place] = {}
    for place, entry in lock.by_place().items():
        key = canonical_key(entry.puzzle.solution)
        if key in banned:
            yield place, Breach("ban", "repeats a banned one")
        elif first.setdefault(key, place) != place:
            yield place, Breach("repeat", f"repeats that of {first[key]}", first[key])


def calendar_breaches(
    days: Mapping[Place, Puzzle], schedule: ScheduleSettings
) -> Iterator[tuple[Place, Breach]]:
    """Effort that does not rise, and near-twins: each once, at the later of its two days."""
    earlier: dict[Place, Puzzle] = {}
    hardest: dict[tuple[str, int], int] = {}  # The highest effort so far, by series and week.
    twins = TwinIndex(schedule.twins)
    for day, puzzle in sorted(days.items()):
        week = day.series, (day.number - 1) // 7
        if puzzle.effort > hardest.get(week, -1):  # As on most days, which spares the search.
            hardest[week] = puzzle.effort
        else:
            yield from ((day, fall) for fall in _rising_breaches(day, puzzle, earlier, schedule))
        for breach in _twin_breaches(day, puzzle, twins, schedule):
            yield day, breach
        earlier[day] = puzzle
        twins.add(day, puzzle.solution)


def slot_breaches(place: Place, puzzle: Puzzle, schedule: ScheduleSettings) -> Iterator[Breach]:
    """Checks a puzzle against its weekday's size and difficulty, or its practice set's sizes.

    A pack takes any puzzle.
    """
    date = place.date
    if date is None:
        wanted = None if place.pack else schedule.practice.get(puzzle.difficulty)
        if wanted and puzzle.size not in map(Size.parse, wanted.sizes):
            expected = f"the size of {puzzle.difficulty} practice must be"
            yield Breach("size", f"{expected} {' or '.join(wanted.sizes)}, found {puzzle.size}")
    elif slot := schedule.slot_on(date, place.series):
        day = weekday_of(date).title()
        if puzzle.size != (size := Size.parse(slot.size)):
            yield Breach("size", f"the size on a {day} must be {size}, found {puzzle.size}")
        if puzzle.difficulty != slot.difficulty:
            expected = f"the difficulty on a {day} must be {slot.difficulty}"
            yield Breach("grade", f"{expected}, found {puzzle.difficulty}")


def grading_breaches(puzzle: Puzzle, grading: Grading) -> Iterator[Breach]:
    """Checks the recorded grade of a line-solvable puzzle."""
    level, effort = grade_of(puzzle.clues, grading)
    causes = []
    if effort != puzzle.effort:
        causes.append(f"the effort is {effort}, recorded as {puzzle.effort}")
    if level != puzzle.difficulty:
        causes.append(f"the puzzle is {level}, recorded as {puzzle.difficulty}")
    return (Breach("effort", f"wrong grade: {cause}") for cause in causes)


def date_faults(
    lines: Mapping[int, Daily | None], schedule: ScheduleSettings, series: str
) -> Faults:
    """Finds gaps, repeats and a wrong count in the dates of one series.

    Each date is held against the line before, so that one gap is one fault. `None` stands for a
    line that could not be read, and is not reported again.
    """
    dates, due = schedule.dates(series), 0
    for line, daily in lines.items():
        if daily is None:
            due += 1
            continue
        date = daily.date
        if due < len(dates) and date > dates[due]:
            yield line, f"gap in the dates: expected {dates[due]}, found {date}"
        elif series and schedule.series[series].has_ended_before(date):
            yield line, f"date {date} is after the end of the series"
        elif not schedule.slot_on(date, series):
            yield line, f"date {date} is on a weekday that the series lacks"
        elif dates and date <= dates[-1] and (due >= len(dates) or date < dates[due]):
            yield line, f"date {date} is repeated, out of order or before the start"
        due = bisect_right(dates, date)
    if len(lines) != len(dates):
        yield max(lines, default=1), f"expected {len(dates)} dailies, found {len(lines)}"


def practice_faults(lines: Mapping[int, Puzzle | None], schedule: ScheduleSettings) -> Faults:
    puzzles = {line: puzzle for line, puzzle in lines.items() if puzzle is not None}
    latest: dict[str, int] = {}
    for line, puzzle in puzzles.items():
        if puzzle.effort < (before := latest.get(puzzle.difficulty, 0)):
            yield line, f"practice must not get easier: effort {puzzle.effort} follows {before}"
        latest[puzzle.difficulty] = puzzle.effort
    found = Counter(puzzle.difficulty for puzzle in puzzles.values())
    for level in DIFFICULTIES:
        count = schedule.practice[level].count if level in schedule.practice else 0
        if found[level] != count:
            cause = f"expected {count} {level} practice puzzles, found {found[level]}"
            yield max(lines, default=1), cause


def _rising_breaches(
    place: Place, puzzle: Puzzle, others: Mapping[Place, Puzzle], schedule: ScheduleSettings
) -> Iterator[Breach]:
    if (date := place.date) and schedule.slot_on(date, place.series):
        for rising in schedule.timetable_on(date, place.series).rising_with(date):
            day = Place.on(rising, place.series)
            if other := others.get(day):
                low, high = (other, puzzle) if day < place else (puzzle, other)
                if low.effort >= high.effort:
                    side = "above" if day < place else "below"
                    cause = f"{puzzle.effort} is not {side} the {other.effort} of {day}"
                    yield Breach("rising", f"effort must rise: {cause}", day)


def _twin_breaches(
    place: Place, puzzle: Puzzle, twins: TwinIndex, schedule: ScheduleSettings
) -> Iterator[Breach]:
    for day, cells in twins.too_close(place, puzzle.solution):
        if cells:  # If no cell differs, it is a repeat, which is reported as one.
            cause = f"near-twins must lie {schedule.twins.days} days apart"
            yield Breach(
                "twin", f"{cause}: the puzzle of {day} differs in only {cells} of its cells", day
            )
