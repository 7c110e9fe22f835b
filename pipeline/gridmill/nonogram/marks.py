"""A player's marks, read as people type them."""

import re
import unicodedata
from pathlib import Path

from gridmill.nonogram.grid import Size
from gridmill.support.errors import InputError
from gridmill.support.files import MEGABYTE, read_text

FILLED = "#"
CROSSED = "x"
OPEN = "."

_SPELLINGS = {FILLED: "#■█", CROSSED: "xX×", OPEN: ".?_·"}
_MEANINGS = {sign: mark for mark, signs in _SPELLINGS.items() for sign in signs}
_CELL_BORDER = re.compile(r"[,;\t]")
_DECORATION = re.compile(r"""[\s,;|"'\u200b\ufeff]""")


def read_marks(path: Path, size: Size) -> tuple[str, ...]:
    return parse_marks(read_text(path, MEGABYTE), size, path)


def parse_marks(text: str, size: Size, file: Path | str = "marks") -> tuple[str, ...]:
    """Reads marks as rows of `#`, `x` and `.`. Raises InputError unless they fill the grid."""
    rows: list[str] = []
    # NFKC undoes what editors make of typing, such as an ellipsis for three dots.
    for number, line in enumerate(unicodedata.normalize("NFKC", text).split("\n"), 1):
        signs = _signs(line, size.width)
        if not signs:
            continue
        if strange := [sign for sign in signs if sign not in _MEANINGS]:
            expected = "expected # (filled), x (crossed), or . or ? (open)"
            raise InputError(f"{expected}, found {strange[0]!r}", file, number)
        if len(signs) != size.width:
            cause = f"the puzzle is {size.width} cells wide, but this row has {len(signs)}"
            raise InputError(cause, file, number)
        if len(rows) == size.height:
            raise InputError(f"one row too many: the puzzle has {size.height}", file, number)
        rows.append("".join(_MEANINGS[sign] for sign in signs))
    if len(rows) != size.height:
        raise InputError(f"expected {size.height} rows of marks, found {len(rows)}", file)
    return tuple(rows)


def _signs(line: str, width: int) -> str:
    fields = [_DECORATION.sub("", field) for field in _CELL_BORDER.split(line)]
    # In a row from a spreadsheet, a blank field is an open cell.
    if len(fields) == width > 1 and all(len(field) <= 1 for field in fields):
        return "".join(field or OPEN for field in fields)
    return "".join(fields)
