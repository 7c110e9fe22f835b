"""Reads a bundle's puzzles, on trust: `verify` is what checks them."""

from os import PathLike
from pathlib import Path

import msgspec

from gridmill.bundle.contents import Bundle, decode_json
from gridmill.bundle.layout import DAILY_FILE, PLAN_FILE, PRACTICE_FILE
from gridmill.bundle.read.load import load_bundle
from gridmill.bundle.write.build_folder import ARCHIVE, FOLDER
from gridmill.nonogram.puzzle import Puzzle, labels_of
from gridmill.schedule.calendar import Calendar, Daily, Departure
from gridmill.schedule.lock import Lock, Locked
from gridmill.support.errors import CheckError, GridmillError, InputError


def load_calendar(bundle: str | PathLike[str]) -> Calendar:
    """The daily puzzles of a bundle folder or archive."""
    return Calendar(dailies(load_bundle(Path(bundle))))


def dailies(bundle: Bundle) -> list[Daily]:
    place = bundle.place(DAILY_FILE)
    return [decode_json(text, Daily, place, line) for line, text in bundle.lines(DAILY_FILE)]


def practice(bundle: Bundle) -> list[Puzzle]:
    place = bundle.place(PRACTICE_FILE)
    return [decode_json(text, Puzzle, place, line) for line, text in bundle.lines(PRACTICE_FILE)]


class _Provenance(msgspec.Struct, frozen=True):
    grader_version: int
    departures: tuple[Departure, ...] = ()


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

    def locked(record: Puzzle) -> Locked:
        puzzle = Puzzle.of(record.solution, record.difficulty, record.effort)
        if puzzle.id != record.id:
            raise InputError(f"the puzzle {record.id!r} was altered", bundle.origin)
        puzzle = msgspec.structs.replace(puzzle, techniques=record.techniques, **labels_of(record))
        if departure := departures.get(puzzle.id):
            exception = departure.reason == "exception"
            return Locked(puzzle, departure.grader_version, exception=exception)
        return Locked(puzzle, plan.grader_version)

    days = {record.date: locked(record) for record in dailies(bundle)}
    return Lock(days, [*map(locked, practice(bundle))])
