"""Groups the lock's puzzles into series and practice sets, and lists them for the pages."""

import datetime
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import msgspec

from gridmill.nonogram.settings import DIFFICULTIES
from gridmill.schedule.lock import Approval, Lock, Locked, in_playing_order
from gridmill.schedule.settings import weekday_of

MONTH_NAMES = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
FRONT_PAGE = "index.html"
_VETO = "gridmill schedule veto {}"


@dataclass(frozen=True)
class Day:
    date: datetime.date
    locked: Locked
    series: str = ""
    """Empty for the main series."""

    @property
    def date_in_words(self) -> str:
        return f"{self.date.day} {MONTH_NAMES[self.date.month - 1]} {self.date.year}"

    @property
    def title(self) -> str:
        date = f"{weekday_of(self.date).capitalize()} {self.date_in_words}"
        return f"{date} ({self.series})" if self.series else date

    @property
    def veto_command(self) -> str:
        option = f" --series {shlex.quote(self.series)}" if self.series else ""
        return _VETO.format(self.date) + option


@dataclass(frozen=True)
class Series:
    name: str
    """Empty for the main series."""
    days: Sequence[Day]

    @property
    def file(self) -> str:
        return f"series-{self.name}.html" if self.name else FRONT_PAGE

    @property
    def label(self) -> str:
        return self.name or "Main series"

    @property
    def approved(self) -> int:
        return sum(day.locked.approval is not None for day in self.days)


@dataclass(frozen=True)
class Exercise:
    locked: Locked
    kind: str = "Practice"

    @property
    def title(self) -> str:
        return f"{self.kind}: {self.locked.place}"

    @property
    def veto_command(self) -> str:
        return _VETO.format(self.locked.puzzle.id)


class _Listed(msgspec.Struct, omit_defaults=True):
    """A puzzle in its place, as static/puzzles.js takes it."""

    place: str
    """Its date, or its name in practice or a pack."""
    title: str
    veto: str
    id: str
    picture: str
    difficulty: str
    effort: int
    style: str = ""
    picture_titles: dict[str, str] = {}
    credit: str = ""
    attribution: str = ""
    pinned: bool = False
    exception: bool = False
    note: str = ""
    approval: Approval | None = None


def days_of(lock: Lock, series: str = "") -> list[Day]:
    return [Day(date, locked, series) for date, locked in lock.days_of(series).items()]


def series_of(lock: Lock) -> list[Series]:
    """The main series, and then the others by name."""
    return [Series(name, days_of(lock, name)) for name in ("", *sorted(lock.series))]


def practice_sets(lock: Lock) -> Mapping[str, list[Exercise]]:
    """The practice levels and then the packs, by name."""
    sets: dict[str, list[Exercise]] = {level: [] for level in DIFFICULTIES}
    for locked in in_playing_order(lock.practice):
        sets[locked.puzzle.difficulty].append(Exercise(locked))
    for name in sorted(lock.packs):
        sets[name] = [Exercise(locked, "Pack") for locked in lock.packs[name]]
    return {name: members for name, members in sets.items() if members}


def lock_script(
    all_series: Sequence[Series], sets: Mapping[str, Sequence[Exercise]], shards: int
) -> bytes:
    """All the puzzles as a script, because a page opened from a file loads no other data."""
    lock = {
        "series": [
            (series.name, [_listed(day, str(day.date)) for day in series.days])
            for series in all_series
        ],
        "sets": [
            (name, [_listed(one, str(one.locked.place)) for one in members])
            for name, members in sets.items()
        ],
        "shards": shards,
    }
    return b"const LOCK = " + msgspec.json.encode(lock) + b";\n"


def _listed(entry: Day | Exercise, place: str) -> _Listed:
    locked, puzzle = entry.locked, entry.locked.puzzle
    return _Listed(
        place,
        entry.title,
        entry.veto_command,
        puzzle.id,
        "/".join(puzzle.solution),
        puzzle.difficulty,
        puzzle.effort,
        puzzle.style,
        puzzle.titles_by_language,
        puzzle.credit,
        puzzle.attribution,
        locked.pinned,
        locked.exception,
        locked.note,
        locked.approval,
    )
