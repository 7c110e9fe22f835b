"""The `.nin` format: `W H`, the row clues, then the column clues. It holds one puzzle.

Its relative `.mk` is read here too: `H W`, the row clues, a line of `#`, then the column clues.
"""

import re
from collections.abc import Iterator
from functools import partial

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
from gridmill.support.errors import InputError

_SIZE = re.compile(r"([0-9]{1,9})[\s,xX]+([0-9]{1,9})")


def recognises(text: str) -> bool:
    return any(_SIZE.fullmatch(first) for _, first in _filled(text)[:1])


def is_sound(text: str) -> bool:
    """Whether the text is a size and just the clues for it, each with room in its line."""
    return any(
        isinstance(one, Entry) and one.clues.fit and len(_filled(text)) == 1 + sum(one.clues.size)
        for one in read(text)
    )


def read(text: str) -> Iterator[Reading]:
    dividers = [number for number, line in numbered_lines(text) if line == "#"]
    return read_each(partial(_parse, dividers=dividers), filter(None, [_filled(text)]))


def write(entry: Entry) -> str:
    width, height = entry.clues.size
    clues = (clue_text(clue, " ") for clue in entry.clues.rows + entry.clues.columns)
    return "\n".join([f"{width} {height}", *clues]) + "\n"


def _filled(text: str) -> list[Line]:
    """The lines from the size on, without comments and blank lines."""
    lines = ((number, line.partition("#")[0].strip()) for number, line in numbered_lines(text))
    return [(number, line) for number, line in lines if line]


def _parse(lines: list[Line], dividers: list[int]) -> Entry:
    (start, first), *filled = lines
    if not (match := _SIZE.fullmatch(first)):
        raise unexpected("the width and the height", first, start)
    size = supported_size(int(match[1]), int(match[2]), start)
    needed = sum(size)
    parsed = tuple(parse_clue(text, number) for number, text in filled[:needed])
    clues = Clues(parsed[: size.height], parsed[size.height :])
    ignored = f"the text from line {filled[needed][0]} on is ignored" if filled[needed:] else ""
    if len(filled) >= needed and size.width != size.height and not _adds_up(clues):
        height_first = Clues(parsed[: size.width], parsed[size.width :])
        last_row, first_column = filled[size.width - 1][0], filled[size.width][0]
        is_mk = any(last_row < number < first_column for number in dividers)
        if is_mk and (not ignored or _adds_up(height_first)):
            remark = f"read as .mk, with the height first, which makes it {height_first.size}"
            return Entry(height_first, remark="; ".join(filter(None, (remark, ignored))))
        if not ignored and _adds_up(height_first):
            advice = f"if {size.width} is the height, swap the numbers on line {start}"
            return Entry(clues, remark=f"read as .nin, with the width first; {advice}")
    if len(filled) == needed:
        return Entry(clues)
    # Some published files go on after their last clue. Equal totals tell that from a wrong size.
    if len(filled) > needed and sum(map(sum, clues.rows)) == sum(map(sum, clues.columns)):
        return Entry(clues, remark=ignored)
    cause = f"a {size} puzzle needs {needed} clues, found {len(filled)}"
    raise InputError(f"{cause} (an empty clue is written 0)", line=start)


def _adds_up(clues: Clues) -> bool:
    return clues.fit and sum(map(sum, clues.rows)) == sum(map(sum, clues.columns))
