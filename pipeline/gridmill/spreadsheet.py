"""CSV that a spreadsheet opens as the text that it is."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

# A formula would run; an id such as 0012e345 would turn into a number.
_NOT_TAKEN_AS_TEXT = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r\n]|\d+(e\d+)?$", re.IGNORECASE)


def safe_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """With a byte order mark, without which Excel misreads accents. A spreadsheet that splits
    on semicolons finds no formula either."""
    text = io.StringIO()
    csv.writer(text).writerow(header)
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        value = re.sub(r";(?=\s*[=+\-@])", ";'", value)
        return f"'{value}" if _NOT_TAKEN_AS_TEXT.match(value) else value
    return value
