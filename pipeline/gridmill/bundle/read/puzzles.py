"""Reads a bundle's puzzles, on trust: `verify` is what checks them."""

import datetime
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TypeVar

import msgspec

from gridmill.bundle.contents import Bundle, decode_json
from gridmill.bundle.layout import (
    ARCHIVE,
    FOLDER,
    PACK_TITLES_FILE,
    PLAN_FILE,
    PRACTICE_FILE,
    PUZZLE_PACK_FILE,
    RECEIPT_FILE,
    SERIES_FILE,
    codes_in,
    daily_file,
)
from gridmill.bundle.read.load import load_bundle
from gridmill.nonogram.puzzle import Puzzle, labels_of
from gridmill.nonogram.titles import title_in
from gridmill.schedule.calendar import Calendar, Daily, Departure, PackTitles, Shipped
from gridmill.schedule.lock import Lock, Locked, Place
from gridmill.schedule.runway import Runway, covered_days, runway
from gridmill.schedule.settings import ScheduleSettings
from gridmill.support.errors import CheckError, GridmillError, InputError
from gridmill.support.files import read_text, real_path

P = TypeVar("P", bound=Puzzle)


def load_calendar(bundle: str | PathLike[str], series: str = "") -> Calendar:
    """The daily puzzles of a bundle folder or archive: the main series, or a named one."""
    return Calendar(dailies(load_bundle(Path(bundle)), series))


def dailies(bundle: Bundle, series: str = "") -> list[Daily]:
    names = codes_in(bundle.files, SERIES_FILE)
    if series and series not in names:
        known = f"it has {', '.join(names)}" if names else "it has only the main one"
        raise InputError(f"the bundle has no series '{series}'; {known}", bundle.origin)
    return _puzzles(bundle, daily_file(series), Daily)


class _Schedule(msgspec.Struct, frozen=True):
    schedule: ScheduleSettings


def runway_of(bundle: Bundle, series: str, today: datetime.date, min_days: int) -> Runway:
    """How far a series of this bundle reaches."""
    days = {daily.date for daily in dailies(bundle, series)}
    if not series:
        return runway(days, today, min_days)
    if RECEIPT_FILE in bundle.files:
        raise InputError(
            "is a fetch, which does not say on which days a series is due. Leave out --series: "
            "a site has every series up to the same day",
            bundle.origin,
        )
    schedule = bundle.json(PLAN_FILE, _Schedule).schedule
    end = schedule.for_series(series).end
    return runway(covered_days(days, schedule, series), today, min_days, end)


def title_of_file(file: Path, language: str) -> str:
    """The title of the pack or series that `file` holds in a bundle's folder; else empty."""
    file = real_path(file)
    name, root = file.stem, file.parent.parent.parent
    titles, plan = root / PACK_TITLES_FILE.format(name), root / PLAN_FILE
    # A fetch from a site has a pack's titles, but no plan.
    if file == root / PUZZLE_PACK_FILE.format(name) and titles.is_file():
        pack = decode_json(read_text(titles).encode(), PackTitles, str(titles))
        return title_in(language, pack.title, pack.titles)
    if file == root / SERIES_FILE.format(name) and plan.is_file():
        series = decode_json(read_text(plan).encode(), _Schedule, str(plan)).schedule.series
        return series[name].title_in(language) if name in series else ""
    return ""


def shipped_puzzles(bundle: Bundle) -> Shipped:
    series, packs = (codes_in(bundle.files, path) for path in (SERIES_FILE, PUZZLE_PACK_FILE))
    return Shipped(
        {name: dailies(bundle, name) for name in ("", *series)},
        _puzzles(bundle, PRACTICE_FILE, Puzzle),
        {name: _puzzles(bundle, PUZZLE_PACK_FILE.format(name), Puzzle) for name in packs},
    )


def _puzzles(bundle: Bundle, name: str, kind: type[P]) -> list[P]:
    return [decode_json(text, kind, bundle.place(name), line) for line, text in bundle.lines(name)]


class _Provenance(msgspec.Struct, frozen=True):
    grader_version: int
    departures: tuple[Departure, ...] = ()
    predictable_until: datetime.date | None = datetime.date.max
    banned: tuple[str, ...] = ()


def banned_ids(bundle: Bundle) -> set[str]:
    """The puzzles that the bundle's project had banned. A bundle of 0.2 names none."""
    return set(bundle.json(PLAN_FILE, _Provenance).banned)


def predictable_days(bundle: Bundle) -> list[datetime.date]:
    """The days of any series on which someone without the project could work out a puzzle."""
    until = bundle.json(PLAN_FILE, _Provenance).predictable_until
    if until is None:
        return []
    series = shipped_puzzles(bundle).series.values()
    return sorted({daily.date for days in series for daily in days if daily.date <= until})


def released_days(bundle: Bundle) -> dict[Place, Locked]:
    """The dailies of a bundle, or of a release that was fetched from a site, as lock entries."""
    # A site holds no plan. Its days are public, however they were drawn.
    predictable = set(predictable_days(bundle)) if PLAN_FILE in bundle.files else set()
    return {
        Place.on(daily.date, name): Locked(
            _undated(daily, bundle), secret=daily.date not in predictable
        )
        for name in ("", *codes_in(bundle.files, SERIES_FILE))
        for daily in dailies(bundle, name)
    }


def _undated(record: Puzzle, bundle: Bundle) -> Puzzle:
    """The puzzle of a bundle's line, made anew from its picture."""
    puzzle = Puzzle.of(record.solution, record.difficulty, record.effort)
    if puzzle.id != record.id:
        raise InputError(f"the puzzle {record.id!r} was altered", bundle.origin)
    return msgspec.structs.replace(puzzle, techniques=record.techniques, **labels_of(record))


def last_shipped(build: Path, required: bool) -> Lock:
    """Rebuilds a lock from the last bundle in `build`.

    It is empty if there is no bundle, or if the bundle is damaged and not `required`.
    """
    damage = None
    # The archive comes first: its checksums vouch for it, and it is seldom edited.
    for path in (build / ARCHIVE, build / FOLDER):
        try:
            if path.exists():
                return _calendar(load_bundle(path))
        except GridmillError as error:
            damage = error
    if damage and required:
        raise CheckError(
            f"the schedule's lock is missing, and the last bundle cannot stand in for it "
            f"({damage}). Restore the lock from version control or, for a new calendar, delete "
            f"{build}"
        )
    return Lock()


def _calendar(bundle: Bundle) -> Lock:
    plan = bundle.json(PLAN_FILE, _Provenance)
    departures = {departure.id: departure for departure in plan.departures}
    predictable = set(predictable_days(bundle))

    def locked(record: Puzzle) -> Locked:
        puzzle = _undated(record, bundle)
        secret = isinstance(record, Daily) and record.date not in predictable
        if departure := departures.get(puzzle.id):
            exception = departure.reason == "exception"
            return Locked(puzzle, departure.grader_version, exception=exception, secret=secret)
        return Locked(puzzle, plan.grader_version, secret=secret)

    shipped = shipped_puzzles(bundle)
    series = {
        name: {record.date: locked(record) for record in records}
        for name, records in shipped.series.items()
    }
    # Only pins ship beyond a pack's count, and a bundle does not say which those were.
    packs = {
        name: [replace(locked(record), pinned=True) for record in records]
        for name, records in shipped.packs.items()
    }
    return Lock(series.pop(""), [*map(locked, shipped.practice)], (), series, packs)
