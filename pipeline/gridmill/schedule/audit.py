"""Holds puzzles, by their line number, against the schedule that they should follow."""

import datetime
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import pairwise

from gridmill.nonogram.grid import Size
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import DIFFICULTIES
from gridmill.schedule.records import Daily
from gridmill.schedule.settings import WEEKDAYS, ScheduleSettings, weekday_of

Faults = Iterator[tuple[int, str]]
"""Each a line and a cause."""


def daily_faults(lines: Mapping[int, Daily | None], schedule: ScheduleSettings) -> Faults:
    """`None` stands for a line that could not be read, and is not reported again."""
    dailies = {line: daily for line, daily in lines.items() if daily is not None}
    yield from _date_faults(lines, schedule)
    for line, daily in dailies.items():
        day = weekday_of(daily.date)
        slot = schedule.week[day]
        if daily.size != (size := Size.parse(slot.size)):
            yield line, f"the size on a {day.title()} must be {size}, found {daily.size}"
        if daily.difficulty != slot.difficulty:
            expected = f"the difficulty on a {day.title()} must be {slot.difficulty}"
            yield line, f"{expected}, found {daily.difficulty}"
    yield from _rising_faults(dailies, schedule)
    if len(lines) != schedule.days:
        yield max(lines, default=1), f"expected {schedule.days} dailies, found {len(lines)}"


def practice_faults(lines: Mapping[int, Puzzle | None], schedule: ScheduleSettings) -> Faults:
    puzzles = {line: puzzle for line, puzzle in lines.items() if puzzle is not None}
    for line, puzzle in puzzles.items():
        wanted = schedule.practice.get(puzzle.difficulty)
        if wanted and puzzle.size not in map(Size.parse, wanted.sizes):
            expected = f"the size of {puzzle.difficulty} practice must be"
            yield line, f"{expected} {' or '.join(wanted.sizes)}, found {puzzle.size}"
    found = Counter(puzzle.difficulty for puzzle in puzzles.values())
    for level in DIFFICULTIES:
        count = schedule.practice[level].count if level in schedule.practice else 0
        if found[level] != count:
            cause = f"expected {count} {level} practice puzzles, found {found[level]}"
            yield max(lines, default=1), cause


def _date_faults(lines: Mapping[int, Daily | None], schedule: ScheduleSettings) -> Faults:
    """Each date is held against the line before, so that one gap is one fault."""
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


def _rising_faults(dailies: Mapping[int, Daily], schedule: ScheduleSettings) -> Faults:
    by_day = {daily.date.toordinal(): daily for daily in dailies.values()}
    days_back = {
        later: WEEKDAYS.index(later) - WEEKDAYS.index(day)
        for day, later in pairwise(schedule.rising)
    }
    for line, daily in dailies.items():
        if back := days_back.get(weekday_of(daily.date)):
            before = by_day.get(daily.date.toordinal() - back)
            if before is not None and daily.effort <= before.effort:
                cause = f"effort must rise: {daily.effort} is not above the {before.effort}"
                yield line, f"{cause} of {before.date}"
