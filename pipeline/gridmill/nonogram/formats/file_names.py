"""Names a file for each puzzle, from a pattern such as `out/{date}.svg`."""

import re
from collections.abc import Mapping
from pathlib import Path

from gridmill.nonogram.formats.entry import Entry
from gridmill.support.errors import InputError

MOST_FILES = 10_000

_PLACEHOLDER = re.compile(r"\{(date|id|index)\}")
# An id is a user's text, so it may name no other folder.
_PLAIN_NAME = re.compile(r"\w[\w.-]{0,99}")


def is_pattern(target: Path) -> bool:
    return bool(_PLACEHOLDER.search(str(target)))


def is_named_by_date(target: Path) -> bool:
    """Whether any two puzzles of one day get the same name."""
    return set(_PLACEHOLDER.findall(str(target))) == {"date"}


def file_names(pattern: Path, entries: Mapping[int, Entry], source: Path) -> dict[int, Path]:
    """Each puzzle's file, by its index in `source`. Raises InputError unless they all differ."""
    if len(entries) > MOST_FILES:
        cause = f"would make over {MOST_FILES:,} files; take fewer with --dates or --limit"
        raise InputError(cause, source)
    names = {index: _name(pattern, index, entry, source) for index, entry in entries.items()}
    first_with: dict[str, int] = {}
    for index, name in names.items():
        # Some file systems ignore letter case.
        if (other := first_with.setdefault(str(name).casefold(), index)) != index:
            cause = f"puzzles {other} and {index} would share {name}; add {{index}} to the name"
            raise InputError(cause, source)
    return names


def _name(pattern: Path, index: int, entry: Entry, source: Path) -> Path:
    values = {"date": entry.date, "id": entry.id, "index": str(index)}

    def filled_in(placeholder: re.Match[str]) -> str:
        field = placeholder[1]
        if not _PLAIN_NAME.fullmatch(values[field]):
            cause = f"puzzle {index} has no {field} that can name a file; use {{index}}"
            raise InputError(cause, source)
        return values[field]

    return Path(_PLACEHOLDER.sub(filled_in, str(pattern)))
