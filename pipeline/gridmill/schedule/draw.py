"""Fills the calendar and the practice sets with puzzles, none of them twice."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import cycle, islice

from gridmill.errors import InputError
from gridmill.nonogram.generate import Source, new_puzzles
from gridmill.nonogram.grade import efforts_of
from gridmill.nonogram.grid import Size
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import DIFFICULTIES, Difficulty, Grading, NonogramSettings
from gridmill.schedule.records import Daily
from gridmill.schedule.settings import ScheduleSettings, Weekday, weekday_of
from gridmill.workers import Progress, no_progress


@dataclass(frozen=True)
class Calendar:
    daily: list[Daily]
    practice: list[Puzzle]


def draw_calendar(
    schedule: ScheduleSettings,
    nonograms: NonogramSettings,
    seed: int,
    progress: Progress = no_progress,
) -> Calendar:
    """Practice is drawn first and the days in order, so a longer range only appends."""
    draw = _Draw(schedule, nonograms, seed, progress)
    practice = [puzzle for level in DIFFICULTIES for puzzle in draw.practice(level)]
    return Calendar(draw.dailies(), practice)


def puzzle_count(schedule: ScheduleSettings) -> int:
    return schedule.days + sum(wanted.count for wanted in schedule.practice.values())


@dataclass(frozen=True)
class _Draw:
    schedule: ScheduleSettings
    nonograms: NonogramSettings
    seed: int
    progress: Progress
    seen: set[bytes] = field(default_factory=set)

    def practice(self, level: Difficulty) -> list[Puzzle]:
        if level not in self.schedule.practice:
            return []
        wanted = self.schedule.practice[level]
        efforts = efforts_of(level, self.nonograms.grading)
        streams = [self._stream(f"practice.{level}", size, efforts) for size in wanted.sizes]
        puzzles = [next(stream) for stream in islice(cycle(streams), wanted.count)]
        return sorted(puzzles, key=lambda puzzle: (puzzle.effort, puzzle.id))

    def dailies(self) -> list[Daily]:
        streams = {
            day: self._stream(
                f"week.{day}", slot.size, _efforts_on(day, self.schedule, self.nonograms.grading)
            )
            for day, slot in self.schedule.week.items()
        }
        return [Daily.on(date, next(streams[weekday_of(date)])) for date in self.schedule.dates()]

    def _stream(self, key: str, size_text: str, efforts: range) -> Iterator[Puzzle]:
        size = Size.parse(size_text)
        source = Source(self.nonograms, self.seed, f"schedule.{key} at {size}", size, efforts)
        for puzzle in new_puzzles(source, self.seen):
            self.progress(1)
            yield puzzle


def _efforts_on(day: Weekday, schedule: ScheduleSettings, grading: Grading) -> range:
    """Rising days of one difficulty split its efforts, so no day depends on another's puzzle."""
    level = schedule.week[day].difficulty
    efforts = efforts_of(level, grading)
    peers = [other for other in schedule.rising if schedule.week[other].difficulty == level]
    if day not in peers:
        return efforts
    # Hard has no top to divide by, and easy has few puzzles near its bottom. So the steps are
    # medium's, counted from the bound that the level shares with it.
    span = min(len(efforts), len(efforts_of("medium", grading)))
    if span < len(peers):
        raise InputError(
            f"schedule.rising: nonograms.grading leaves too few {level} efforts "
            f"for {len(peers)} rising days"
        )
    base = efforts.stop - span if level == "easy" else efforts.start
    cuts = [base + span * step // len(peers) for step in range(1, len(peers))]
    bounds = [efforts.start, *cuts, efforts.stop]
    place = peers.index(day)
    return range(bounds[place], bounds[place + 1])
