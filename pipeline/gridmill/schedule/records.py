"""The calendar as a bundle holds it."""

import datetime
from typing import Annotated, Literal, Self

import msgspec

from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import Difficulty, Grading
from gridmill.schedule.settings import ScheduleSettings

DAILY_FILE = "nonograms/daily.jsonl"
PRACTICE_FILE = "nonograms/practice.jsonl"
PLAN_FILE = "nonograms/schedule.json"


class Daily(Puzzle, frozen=True):
    date: datetime.date

    @classmethod
    def on(cls, date: datetime.date, puzzle: Puzzle) -> Self:
        return cls(**msgspec.structs.asdict(puzzle), date=date)


Waivable = Literal["size", "grade", "effort", "rising", "twin"]
"""`grade` is the weekday's difficulty; `effort` is what the plan's grading makes of the clues."""


class Departure(msgspec.Struct, frozen=True):
    """Lets one puzzle, in one place and with one grade, break the rules that it names."""

    date: datetime.date | None
    id: str
    difficulty: Difficulty
    effort: int
    grader_version: int
    reason: Literal["exception", "earlier settings"]
    rules: tuple[Waivable, ...]


class Plan(msgspec.Struct, frozen=True):
    """What the puzzle files promise, so that they can be checked without the project."""

    format: Literal[1]
    schedule: ScheduleSettings
    grader_version: Annotated[int, msgspec.Meta(ge=1)]
    grading: Grading
    departures: tuple[Departure, ...] = ()
