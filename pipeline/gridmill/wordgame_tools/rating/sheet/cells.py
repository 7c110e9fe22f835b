"""Reads scores, places, results and dates as people write them in a cell."""

import datetime
import re

import polars as pl

from gridmill.support.cells import NOTHING
from gridmill.support.dates import parse_date
from gridmill.support.errors import InputError
from gridmill.support.tables import parse_cells
from gridmill.wordgame_tools.rating.sheet.columns import ColumnError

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
_TIME = r"(?i)(?:T|,?\s+)\d\d?:\d\d(?::\d\d(?:\.\d+)?)?\s?(?:[AP]M)? ?(?:Z|UTC|[+-][\d:]+)?$"
_YEAR_LAST = re.compile(r"(\d\d?)[-/. ]+(\d\d?)[-/. ]+(\d{4})")


def whole_number(cell: str, what: str) -> int:
    """Reads an integer, to which a spreadsheet may add '.00', a thousands mark or an exponent."""
    text = cell.lstrip("'").replace("\u2212", "-")
    if found := re.fullmatch(r"([+-]?(?:\d{1,9}|[1-9][,. ']\d{3}))(?:[.,]0{1,2})?", text):
        return int(re.sub(r"[,. ']", "", found[1]))
    if re.fullmatch(r"-?\d\.\d{1,9}[eE]\+0?[0-8]", text) and float(text).is_integer():
        return int(float(text))
    raise InputError(f"expected a whole number as {what}, found {repr(cell) if cell else 'none'}")


def score(cell: str) -> int | None:
    return None if cell.casefold() in NOTHING else whole_number(cell, "a score")


def flag(cell: str) -> bool:
    if cell.casefold() not in _FLAGS:
        raise ColumnError(f"expected yes or no, found {cell!r} (the role 'ignore' skips a column)")
    return _FLAGS[cell.casefold()]


def is_draw(cell: str) -> bool:
    """Whether a result is a word for a draw, or has equal sides, as '400-400' has."""
    return cell.casefold() in DRAW or re.fullmatch(r"(\S+) ?[-:\u2013] ?\1", cell) is not None


def merit_of_place(cell: str) -> float | None:
    """Reads a place such as '2nd' or '=2', negated so that higher is better."""
    if cell.casefold() in NOTHING:
        return None
    return -float(whole_number(re.sub(r"(?i)^[=#t]|(st|nd|rd|th|e|\.|=)$", "", cell), "a place"))


def merit(cell: str) -> float | None:
    """Reads one player's result as 1 for a win, 0.5 for a draw or 0 for a loss."""
    if cell.casefold() in NOTHING:
        return None
    for value, words in (1.0, _WIN), (0.5, DRAW), (0.0, _LOSS):
        if cell.casefold() in words:
            return value
    raise InputError(f"expected win, draw or loss as the result, found {cell!r}")


def first_merit(cell: str) -> float | None:
    """Reads the result of the first of two players, also from '1-0' or '412-380'."""
    if found := re.fullmatch(r"(\S+?) ?[-:\u2013] ?(\S+)", cell):
        if found[1] == found[2]:
            return 0.5
        first, second = (whole_number(side, "each side's result") for side in found.groups())
        return float(first > second)
    return merit(cell)


def without_time(cell: pl.Expr) -> pl.Expr:
    return cell.str.replace(_TIME, "")


def dates(rows: pl.DataFrame, day_first: bool | None) -> pl.Series:
    """Reads the column `date`: the day as written, without any time that follows it."""
    days = without_time(pl.col("date"))
    return parse_cells(rows, days, lambda cell: _date(cell, day_first), pl.Date)


def shown_order(cells: pl.Series) -> bool | None:
    """Whether days come before months, if dates such as 25/03/2027 show it and all agree."""
    days = pl.select(without_time(pl.lit(cells.unique())).unique()).to_series()
    matches = filter(None, map(_YEAR_LAST.fullmatch, days))
    shown = {int(found[1]) > 12 for found in matches if max(int(found[1]), int(found[2])) > 12}
    return shown.pop() if len(shown) == 1 else None


def _date(cell: str, day_first: bool | None) -> datetime.date:
    if not cell:
        raise InputError("the date is missing")
    found = _YEAR_LAST.fullmatch(cell)
    try:
        if found and day_first is not None:
            day, month = (found[1], found[2]) if day_first else (found[2], found[1])
            return datetime.date(int(found[3]), int(month), int(day))
        return parse_date(cell)
    except ValueError:
        first = "day" if day_first else "month"
        raise InputError(f"{cell!r} is not a date with the {first} first") from None
    except InputError as error:
        hint = ", or give --day-first or --month-first" if found else ""
        raise InputError(error.cause + hint) from None
