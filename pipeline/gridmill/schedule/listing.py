"""The lock's days and packs as flat rows, for people and spreadsheets."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import msgspec

from gridmill.nonogram.ladder import Technique
from gridmill.nonogram.puzzle import ALL_LABELS
from gridmill.schedule.lock import Locked
from gridmill.schedule.settings import weekday_of
from gridmill.support.dates import parse_range
from gridmill.support.errors import InputError
from gridmill.support.spreadsheet import safe_csv


class Day(msgspec.Struct, frozen=True):
    date: datetime.date
    weekday: str
    id: str
    width: int
    height: int
    difficulty: str
    effort: int
    begun: bool
    pinned: bool
    exception: bool
    note: str
    style: str
    techniques: tuple[Technique, ...]
    title: str
    author: str
    copyright: str
    licence: str
    approved_by: str
    approval_note: str
    titles: dict[str, str]


class Member(msgspec.Struct, frozen=True):
    """A puzzle of a pack."""

    place: str
    id: str
    width: int
    height: int
    difficulty: str
    effort: int
    pinned: bool
    note: str
    style: str
    techniques: tuple[Technique, ...]
    title: str
    author: str
    copyright: str
    licence: str
    approved_by: str
    approval_note: str
    titles: dict[str, str]


def as_table(kind: type[Day | Member], rows: Sequence[Day | Member]) -> bytes:
    """The rows as CSV. The last columns have the titles, one for each language, as `title.nl`."""
    names = [name for name in kind.__struct_fields__ if name != "titles"]
    codes = sorted({code for row in rows for code in row.titles})

    def cells(row: Day | Member) -> list[object]:
        values = (getattr(row, name) for name in names)
        plain = [" ".join(value) if isinstance(value, tuple) else value for value in values]
        return [*plain, *(row.titles.get(code, "") for code in codes)]

    return safe_csv([*names, *(f"title.{code}" for code in codes)], map(cells, rows))


def list_pack(pack: Iterable[Locked]) -> list[Member]:
    return [Member(place=str(locked.place), **_shared_fields(locked)) for locked in pack]


def list_range(
    days: Mapping[datetime.date, Locked], asked: str | None, today: datetime.date
) -> list[Day]:
    """Lists a range of a calendar that has days; by default, its month nearest to today."""
    earliest, latest = min(days), max(days)
    first, last = parse_range(asked or f"{min(max(today, earliest), latest):%Y-%m}")
    if not (listed := list_days(days, first, last, today)):
        raise InputError(f"no days from {first} to {last}: the calendar has {earliest} to {latest}")
    return listed


def list_days(
    days: Mapping[datetime.date, Locked],
    first: datetime.date,
    last: datetime.date,
    today: datetime.date,
) -> list[Day]:
    return [
        Day(
            date=date,
            weekday=weekday_of(date),
            begun=date <= today,
            exception=locked.exception,
            **_shared_fields(locked),
        )
        for date, locked in sorted(days.items())
        if first <= date <= last
    ]


def _shared_fields(locked: Locked) -> dict[str, Any]:
    """What both kinds of row say of a puzzle. Each declares these itself, to order its columns."""
    puzzle = locked.with_techniques().puzzle
    return {
        "id": puzzle.id,
        "width": puzzle.size.width,
        "height": puzzle.size.height,
        "difficulty": puzzle.difficulty,
        "effort": puzzle.effort,
        "techniques": puzzle.techniques,
        "pinned": locked.pinned,
        "note": locked.note,
        "approved_by": locked.approval.by if locked.approval else "",
        "approval_note": locked.approval.note if locked.approval else "",
        **{name: getattr(puzzle, name) for name in ALL_LABELS},
    }
