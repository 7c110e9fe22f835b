"""Game IDs of Pattern, from Simon Tatham's puzzles: `WxH:` and the clues, columns first."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from gridmill.nonogram.formats.entry import (
    Entry,
    Line,
    Reading,
    numbered_lines,
    parse_clue,
    read_each,
    supported_size,
    unexpected,
)
from gridmill.nonogram.grid import Clues
from gridmill.support.errors import InputError

_ID = re.compile(r"([0-9]{1,9})\s*(?:[xX×]\s*([0-9]{1,9})\s*)?([:#])(.*)")


def recognises(text: str) -> bool:
    return bool(re.search(r"(?im)^[^\S\n]*(http\S*#)?[0-9]+ *([x×] *[0-9]+ *(:|#|%3a)|:)", text))


def read(text: str) -> Iterator[Reading]:
    lines = numbered_lines(text)
    return read_each(_parse, ((at, line) for at, line in lines if line and line[0] != "#"))


def write(entry: Entry) -> str:
    # Pattern refuses a 0, so an empty clue is no text at all.
    clues = (".".join(map(str, clue)) for clue in entry.clues.columns + entry.clues.rows)
    return f"{entry.clues.size}:{'/'.join(clues)}\n"


def _parse(line: Line) -> Entry:
    number, text = line
    if text.lower().startswith("http"):  # A link to the game in a browser.
        text = unquote(text.partition("#")[2])
    if not (match := _ID.fullmatch(text)):
        raise unexpected("a game ID such as 2x2:2/1/2/1", text, number)
    width, height, mark, description = match.groups()
    if mark == "#":
        cause = "this is a random seed, which only Pattern can unfold; copy its game ID instead"
        raise InputError(cause, line=number)
    if "," in description:
        cause = "a comma starts a list of given cells, and such puzzles are not supported"
        raise InputError(cause, line=number)
    size = supported_size(int(width), int(height or width), number)
    clues = tuple(parse_clue(clue, number) for clue in description.split("/"))
    if len(clues) != sum(size):
        cause = f"a {size} puzzle needs {sum(size)} clues, found {len(clues)}"
        raise InputError(cause, line=number)
    return Entry(Clues(rows=clues[size.width :], columns=clues[: size.width]))
