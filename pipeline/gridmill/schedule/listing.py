"""The lock's days and packs as flat rows, for people and spreadsheets."""

import datetime
from collections.abc import Iterable, Mapping

import msgspec

from gridmill.nonogram.ladder import Technique
from gridmill.nonogram.puzzle import LABELS
from gridmill.schedule.lock import Locked
from gridmill.schedule.settings import weekday_of


class Row(msgspec.Struct, frozen=True):
    def cells(self) -> list[object]:
        """The fields as a spreadsheet holds them."""
        values = msgspec.structs.astuple(self)
        return [" ".join(value) if isinstance(value, tuple) else value for value in values]


class Day(Row, frozen=True):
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


class Member(Row, frozen=True):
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


def list_pack(pack: Iterable[Locked]) -> list[Member]:
    return [
        Member(
            str(locked.place),
            locked.puzzle.id,
            *locked.puzzle.size,
            locked.puzzle.difficulty,
            locked.puzzle.effort,
            pinned=locked.pinned,
            note=locked.note,
            techniques=locked.with_techniques().puzzle.techniques,
            **{name: getattr(locked.puzzle, name) for name in LABELS},
        )
        for locked in pack
    ]


def list_days(
    days: Mapping[datetime.date, Locked],
    first: datetime.date,
    last: datetime.date,
    today: datetime.date,
) -> list[Day]:
    return [
        Day(
            date,
            weekday_of(date),
            locked.puzzle.id,
            *locked.puzzle.size,
            locked.puzzle.difficulty,
            locked.puzzle.effort,
            begun=date <= today,
            pinned=locked.pinned,
            exception=locked.exception,
            note=locked.note,
            techniques=locked.with_techniques().puzzle.techniques,
            approved_by=locked.approval.by if locked.approval else "",
            approval_note=locked.approval.note if locked.approval else "",
            **{name: getattr(locked.puzzle, name) for name in LABELS},
        )
        for date, locked in sorted(days.items())
        if first <= date <= last
    ]
