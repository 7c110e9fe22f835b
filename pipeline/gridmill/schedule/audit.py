"""Checks puzzles against the schedule that they should follow."""

import datetime
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from gridmill.nonogram.grade import Thresholds, difficulty_of, effort_of
from gridmill.nonogram.grid import Size, canonical_key
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import DIFFICULTIES, Grading
from gridmill.schedule.calendar import Daily, Waivable
from gridmill.schedule.lock import Lock
from gridmill.schedule.settings import ScheduleSettings, weekday_of
from gridmill.schedule.twins import TwinIndex

Faults = Iterator[tuple[int, str]]
"""Faults in a file, each as its line and its cause."""


class Breach(NamedTuple):
    """A rule of the schedule that a puzzle breaks."""

    rule: Waivable | Literal["repeat", "ban"]
    message: str
    other: datetime.date | None = None
    """The second day, for a rule that takes two."""

    @property
    def is_waivable(self) -> bool:
        """Whether an exception can allow it."""
        return self.rule not in ("repeat", "ban")


def breaches(
    lock: Lock, date: datetime.date, puzzle: Puzzle, schedule: ScheduleSettings
) -> list[Breach]:
    """What `puzzle` would break if it took the place of whatever is on `date`."""
    key = canonical_key(puzzle.solution)
    found = [
        Breach("ban", f"the puzzle is banned, as {entry.puzzle.id}")
        for entry in lock.banned
        if canonical_key(entry.puzzle.solution) == key
    ]
    for place, entry in lock.by_place().items():
        if place.date != date and canonical_key(entry.puzzle.solution) == key:
            where = place.date or f"{place.section} practice ({entry.puzzle.id})"
            how = "" if entry.puzzle.solution == puzzle.solution else ", turned or mirrored"
            found.append(Breach("repeat", f"repeats the puzzle of {where}{how}", place.date))

    others = {day: entry.puzzle for day, entry in lock.days.items() if day != date}
    twins = TwinIndex(schedule.twins)
    for day, other in others.items():
        twins.add(day, other.solution)
    return [
        *found,
        *slot_breaches(date, puzzle, schedule),
        *_neighbour_breaches(date, puzzle, others, twins, schedule),
    ]


def calendar_breaches(
    days: Mapping[datetime.date, Puzzle], schedule: ScheduleSettings
) -> Iterator[tuple[datetime.date, Breach]]:
    """Finds near-twins, and effort that does not rise. Each pair is named at its later day."""
    earlier: dict[datetime.date, Puzzle] = {}
    twins = TwinIndex(schedule.twins)
    for date, puzzle in sorted(days.items()):
        for breach in _neighbour_breaches(date, puzzle, earlier, twins, schedule):
            yield date, breach
        earlier[date] = puzzle
        twins.add(date, puzzle.solution)


def slot_breaches(
    date: datetime.date | None, puzzle: Puzzle, schedule: ScheduleSettings
) -> Iterator[Breach]:
    """Checks a puzzle's size and difficulty for its weekday or, without a date, for practice."""
    if date is None:
        wanted = schedule.practice.get(puzzle.difficulty)
        if wanted and puzzle.size not in map(Size.parse, wanted.sizes):
            expected = f"the size of {puzzle.difficulty} practice must be"
            yield Breach("size", f"{expected} {' or '.join(wanted.sizes)}, found {puzzle.size}")
        return
    day = weekday_of(date)
    slot = schedule.week[day]
    if puzzle.size != (size := Size.parse(slot.size)):
        yield Breach("size", f"the size on a {day.title()} must be {size}, found {puzzle.size}")
    if puzzle.difficulty != slot.difficulty:
        expected = f"the difficulty on a {day.title()} must be {slot.difficulty}"
        yield Breach("grade", f"{expected}, found {puzzle.difficulty}")


def grading_breaches(puzzle: Puzzle, grading: Thresholds) -> Iterator[Breach]:
    """Checks a puzzle's recorded grade.

    A whole `Grading` also works out the effort anew, for which the puzzle must be line-solvable.
    """
    causes = []
    if (
        isinstance(grading, Grading)
        and (effort := effort_of(puzzle.clues, grading)) != puzzle.effort
    ):
        causes.append(f"the effort is {effort}, recorded as {puzzle.effort}")
    if puzzle.difficulty != (level := difficulty_of(puzzle.effort, grading)):
        causes.append(f"effort {puzzle.effort} is {level}, recorded as {puzzle.difficulty}")
    return (Breach("effort", f"wrong grade: {cause}") for cause in causes)


def date_faults(lines: Mapping[int, Daily | None], schedule: ScheduleSettings) -> Faults:
    """Checks that the dailies cover the schedule's days, in order.

    Each date is compared with the line before, so that one gap is one fault. `None` stands for a
    line that could not be read, and is not reported again.
    """
    due = schedule.start.toordinal()
    for line, daily in lines.items():
        if daily is not None and daily.date.toordinal() != due:
            if daily.date.toordinal() > due:
                missing = datetime.date.fromordinal(due)
                yield line, f"gap in the dates: expected {missing}, found {daily.date}"
            else:
                yield line, f"date {daily.date} is repeated, out of order or before the start"
            due = daily.date.toordinal()
        due += 1
    if len(lines) != schedule.days:
        yield max(lines, default=1), f"expected {schedule.days} dailies, found {len(lines)}"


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


def _neighbour_breaches(
    date: datetime.date,
    puzzle: Puzzle,
    others: Mapping[datetime.date, Puzzle],
    twins: TwinIndex,
    schedule: ScheduleSettings,
) -> Iterator[Breach]:
    for day in schedule.rising_with(date):
        if other := others.get(day):
            low, high, side = (other, puzzle, "above") if day < date else (puzzle, other, "below")
            if low.effort >= high.effort:
                cause = f"{puzzle.effort} is not {side} the {other.effort} of {day}"
                yield Breach("rising", f"effort must rise: {cause}", day)
    for day, cells in twins.too_close(date, puzzle.solution):
        if cells:  # With none it is a repeat, which has its own report.
            cause = f"near-twins must lie {schedule.twins.days} days apart"
            yield Breach(
                "twin", f"{cause}: the puzzle of {day} differs in only {cells} of its cells", day
            )
