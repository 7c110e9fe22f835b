"""A bundle's puzzles, taken on trust: `verify` is what checks them."""

from os import PathLike
from pathlib import Path

from gridmill.bundle.load import load_bundle
from gridmill.bundle.reader import Bundle, decode_json
from gridmill.nonogram.puzzle import Puzzle
from gridmill.schedule.lookup import Calendar
from gridmill.schedule.records import DAILY_FILE, PRACTICE_FILE, Daily


def load_calendar(bundle: str | PathLike[str]) -> Calendar:
    """The daily puzzles of a bundle folder or archive."""
    return Calendar(dailies(load_bundle(Path(bundle))))


def dailies(bundle: Bundle) -> list[Daily]:
    place = bundle.place(DAILY_FILE)
    return [decode_json(text, Daily, place, line) for line, text in bundle.lines(DAILY_FILE)]


def practice(bundle: Bundle) -> list[Puzzle]:
    place = bundle.place(PRACTICE_FILE)
    return [decode_json(text, Puzzle, place, line) for line, text in bundle.lines(PRACTICE_FILE)]
