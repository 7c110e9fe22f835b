"""The `.nin` format: `W H`, the row clues, then the column clues. It holds one puzzle."""

import re
from collections.abc import Iterator

from gridmill.errors import InputError
from gridmill.nonogram.formats.entry import (
    Entry,
    Line,
    Reading,
    clue_text,
    numbered_lines,
    parse_clue,
    read_each,
    supported_size,
    unexpected,
)
from gridmill.nonogram.grid import Clues

_SIZE = re.compile(r"([0-9]{1,9})[\s,xX]+([0-9]{1,9})")


def recognises(text: str) -> bool:
    return any(_SIZE.fullmatch(first) for _, first in _content(text)[:1])


def is_sound(text: str) -> bool:
    """Whether the text is a size and just the clues for it, each with room in its line."""
    return any(isinstance(one, Entry) and not one.remark and one.clues.fit for one in read(text))


def read(text: str) -> Iterator[Reading]:
    return read_each(_parse, filter(None, [_content(text)]))


def write(entry: Entry) -> str:
    width, height = entry.clues.size
    clues = (clue_text(clue, " ") for clue in entry.clues.rows + entry.clues.columns)
    return "\n".join([f"{width} {height}", *clues]) + "\n"


def _content(text: str) -> list[Line]:
    """The lines from the size on, without comments."""
    lines: list[Line] = []
    for number, line in numbered_lines(text):
        if not line.startswith("#") and (line or lines):
            lines.append((number, line.partition("#")[0].strip()))
    return lines


def _parse(lines: list[Line]) -> Entry:
    (start, first), *below = lines
    if not (match := _SIZE.fullmatch(first)):
        raise unexpected("the width and the height", first, start)
    size = supported_size(int(match[1]), int(match[2]), start)
    filled, needed = [line for line in below if line[1]], sum(size)
    parsed = tuple(parse_clue(text, number) for number, text in filled[:needed])
    clues = Clues(parsed[: size.height], parsed[size.height :])
    if len(filled) == needed:
        return Entry(clues)
    # Some published files go on after their last clue. Equal totals tell that from a wrong size.
    if len(filled) > needed and sum(map(sum, clues.rows)) == sum(map(sum, clues.columns)):
        return Entry(clues, remark=f"the text from line {filled[needed][0]} on is ignored")
    cause = f"a {size} puzzle needs {needed} clues, found {len(filled)}"
    raise InputError(f"{cause} (an empty clue is written 0)", line=start)
