"""CSV that a spreadsheet opens as the text that it is."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

# A formula would run; an id such as 0012e345 would turn into a number.
_NOT_TAKEN_AS_TEXT = re.compile(r"\s*[=+\-@＝＋－＠]|\d+(e\d+)?$", re.IGNORECASE)
_BREAKS = re.compile(r"[\t-\r\x85\u2028\u2029]+")
# Control characters, and the marks that turn the direction of the text after them.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def safe_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """A table as CSV with a byte order mark, without which Excel misreads accents.

    No cell is a formula, even in a spreadsheet that splits on semicolons. Tabs and line breaks
    become a space, and other control characters are removed, since a terminal would obey them.
    """
    text = io.StringIO()
    csv.writer(text).writerow(header)
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        value = _CONTROLS.sub("", _BREAKS.sub(" ", value))
        value = re.sub(r";(?=\s*[=+\-@＝＋－＠])", ";'", value)
        return f"'{value}" if _NOT_TAKEN_AS_TEXT.match(value) else value
    return value
