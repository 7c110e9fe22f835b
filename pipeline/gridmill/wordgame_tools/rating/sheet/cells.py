"""Reads scores, places, results and dates as people write them in a cell."""

import datetime
import re
from collections.abc import Iterable

from gridmill.support.csv_rows import NOTHING, remembered
from gridmill.support.dates import parse_date
from gridmill.support.errors import InputError

YES = ("yes", "y", "true", "1", "x", "ja", "waar", "left", "abandoned")
NO = ("", "no", "n", "false", "0", "nee", "onwaar")
DRAW = ("draw", "drawn", "d", "tie", "tied", "t", "0.5", "0,5", "½", "1/2", "gelijk", "remise")
_WIN = ("win", "won", "w", "1", "1.0", "1,0", "winst", "gewonnen")
_LOSS = ("loss", "lost", "lose", "l", "0", "0.0", "0,0", "verlies", "verloren")

# What a column such as 'tie' holds: a yes or a no in any spelling, or its own heading.
_FLAGS = {
    **dict.fromkeys(
        (*YES, "t", "1.0", "1,0", "\u2713", "tie", "tied", "draw", "drawn", "bye"), True
    ),
    **dict.fromkeys((*NO, *NOTHING, "f", "0.0", "0,0"), False),
}
_BYE = re.compile(r"\W*(?:bye|vrij|no opponent)\W*\d*\W*", re.I)
_TIME = re.compile(
    r"(?:T|,? )\d\d?:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[AP]M)? ?(?:Z|UTC|[+-][\d:]+)?$", re.I
)
_YEAR_LAST = re.compile(r"(\d\d?)[-/. ]+(\d\d?)[-/. ]+(\d{4})")


def whole_number(cell: str, what: str) -> int:
    """Reads an integer, to which a spreadsheet may add '.00', a thousands mark or an exponent."""
    if len(cell) < 10 and cell.isdecimal():
        return int(cell)
    text = cell.lstrip("'").replace("\u2212", "-")
    if found := re.fullmatch(r"([+-]?(?:\d{1,9}|[1-9][,. ']\d{3}))(?:[.,]0{1,2})?", text):
        return int(re.sub(r"[,. ']", "", found[1]))
    if re.fullmatch(r"-?\d\.\d{1,9}[eE]\+0?\d", text) and float(text).is_integer():
        return int(float(text))
    raise InputError(f"expected a whole number as {what}, found {repr(cell) if cell else 'none'}")


def is_flag(cell: str) -> bool:
    return cell.casefold() in _FLAGS


def flag(cell: str, what: str) -> bool:
    if not is_flag(cell):
        raise InputError(f"expected yes or no for {what}, found {cell!r}")
    return _FLAGS[cell.casefold()]


@remembered
def is_bye(cell: str) -> bool:
    """Whether a name, score or result stands for a round without an opponent."""
    return _BYE.fullmatch(cell) is not None


@remembered
def is_draw(cell: str) -> bool:
    """Whether a result is a word for a draw, or has equal sides, as '400-400' has."""
    return cell.casefold() in DRAW or re.fullmatch(r"(\S+) ?[-:\u2013] ?\1", cell) is not None


def place(cell: str, player: str) -> int:
    return whole_number(re.sub(r"(?i)^[=#t]|(st|nd|rd|th|e|\.|=)$", "", cell), f"{player}'s place")


def merit(cell: str) -> float:
    """Reads one player's result as 1 for a win, 0.5 for a draw or 0 for a loss."""
    for value, words in (1.0, _WIN), (0.5, DRAW), (0.0, _LOSS):
        if cell.casefold() in words:
            return value
    raise InputError(f"expected win, draw or loss as the result, found {cell!r}")


@remembered
def first_merit(cell: str) -> float:
    """Reads the result of the first of two players, also from '1-0' or '412-380'."""
    if found := re.fullmatch(r"(\S+?) ?[-:\u2013] ?(\S+)", cell):
        if found[1] == found[2]:
            return 0.5
        first, second = (whole_number(side, "each side's result") for side in found.groups())
        return float(first > second)
    return merit(cell)


def without_time(cell: str) -> str:
    return _TIME.sub("", cell) if ":" in cell else cell


def shown_order(cells: Iterable[str]) -> bool | None:
    """Whether days come before months, if dates such as 25/03/2027 show it and all agree."""
    days = set(map(without_time, filter(_YEAR_LAST.match, cells)))
    matches = filter(None, map(_YEAR_LAST.fullmatch, days))
    shown = {int(found[1]) > 12 for found in matches if max(int(found[1]), int(found[2])) > 12}
    return shown.pop() if len(shown) == 1 else None


def date(cell: str, day_first: bool | None) -> datetime.date:
    """Reads the day as written, and ignores any time that follows it."""
    if not cell:
        raise InputError("the date is missing")
    text = without_time(cell)
    found = _YEAR_LAST.fullmatch(text)
    try:
        if found and day_first is not None:
            day, month = (found[1], found[2]) if day_first else (found[2], found[1])
            return datetime.date(int(found[3]), int(month), int(day))
        return parse_date(text)
    except ValueError:
        first = "day" if day_first else "month"
        raise InputError(f"{cell!r} is not a date with the {first} first") from None
    except InputError as error:
        hint = ", or give --day-first or --month-first" if found else ""
        raise InputError(error.cause + hint) from None
