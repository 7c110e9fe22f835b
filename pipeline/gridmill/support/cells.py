"""The text of a table's cells, and notes on how its lines were read."""

import re
import unicodedata
from collections import defaultdict

NOTHING = ("", "-", "\u2013", "\u2014", "n/a", "#n/a", "null")
"""What stands in a cell that has no value."""

_MOST_LINES_NAMED = 5


def tidy(cell: str) -> str:
    """Removes stray spaces from a cell, and puts it in one Unicode form."""
    if not cell.isascii():
        cell = unicodedata.normalize("NFC", re.sub("[\u200b\ufeff]", "", cell))
    return " ".join(cell.split())


def identity(name: str) -> str:
    """Gives a key that is equal for names that differ only in case, spacing or letter width."""
    return unicodedata.normalize("NFKC", tidy(name)).casefold()


class Notes:
    """Notes on the lines that were read in a way that their author may not expect.

    One that holds for many lines is given once, so that it hides no other.
    """

    def __init__(self) -> None:
        self._single: list[tuple[int, str]] = []
        self._repeated: dict[str, list[tuple[int, object]]] = defaultdict(list)

    def add(self, line: int, message: str) -> None:
        self._single.append((line, message))

    def repeated(self, line: int, template: str, detail: object = None) -> None:
        """The first line's `detail` fills the template's `{}`."""
        self._repeated[template].append((line, detail))

    def by_line(self) -> list[tuple[int, str]]:
        notes = list(self._single)
        for template, cases in self._repeated.items():
            (line, detail), *others = sorted(cases, key=lambda case: case[0])
            message = template.format(detail)
            if others:
                lines = ", ".join(str(other) for other, _ in others[:_MOST_LINES_NAMED])
                if len(others) > _MOST_LINES_NAMED:
                    lines += f" and {len(others) - _MOST_LINES_NAMED:,} more"
                message += f" (likewise {'line' if len(others) == 1 else 'lines'} {lines})"
            notes.append((line, message))
        return sorted(notes, key=lambda note: note[0])
