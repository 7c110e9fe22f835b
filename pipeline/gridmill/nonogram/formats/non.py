"""The `.non` format: keys with values, then a clue a line. `====` parts a bundle's puzzles."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from gridmill.nonogram.formats.entry import (
    Entry,
    Line,
    Reading,
    clue_text,
    colour_puzzle,
    is_separator,
    numbered_lines,
    parse_clue,
    parse_number,
    read_each,
    supported_size,
    unexpected,
)
from gridmill.nonogram.formats.facts import facts_of, is_fact, with_facts
from gridmill.nonogram.grid import Clue, Clues, Picture, Size, cut_into_rows
from gridmill.support.errors import InputError

SEPARATOR = "====\n"

_KEY = re.compile(r"([^\W\d][\w-]*)\s*[:=]?\s*(.*)")
_NEEDED = ("width", "height", "rows", "columns")
_TEXTS = {  # Entry's field for each key.
    "catalogue": "id",
    "title": "title",
    "by": "author",
    "copyright": "copyright",
    "license": "licence",
}
_KNOWN = {*_NEEDED, *_TEXTS, "goal"}
_SYNONYMS = {"licence": "license", "cols": "columns"}
_COUNTED = {"width": "columns", "height": "rows"}
# A `;` before nothing but numbers is a clue from a spreadsheet.
_COMMENT = re.compile(r"#|//|[;%].*[^\s\d,;.]")
# The shape of an SPDX code: one word with a version, or in capitals, and a few well-known others.
_SPDX_CODE = re.compile(r"(?=.*[0-9])(?=.*[A-Z])[A-Za-z0-9.+-]+|[A-Z][A-Z-]+|Unlicense|Zlib")
_QUOTED_GOAL = re.compile(r"""\s*["'“][^"'”]*["'”]""")
_LINES_NAMED = 3


@dataclass
class _Section:
    """A key's line and value, and the lines below it up to the next key."""

    line: int
    value: str
    below: list[Line] = field(default_factory=list)


def recognises(text: str) -> bool:
    return bool(re.search(r"(?im)^[^\S\n]*(width|height|rows|columns)\b", text))


def read(text: str) -> Iterator[Reading]:
    parts: list[list[Line]] = [[]]
    for number, line in numbered_lines(text):
        if is_separator(line):
            parts.append([])
        elif not _COMMENT.match(line) and (line or parts[-1]):
            parts[-1].append((number, line))
    return read_each(_parse, filter(None, parts))


def write(entry: Entry) -> str:
    """One puzzle. Join several with `SEPARATOR`."""
    # The format tells its readers to pass over keys that they do not know, such as the facts.
    texts = {key: getattr(entry, name) for key, name in _TEXTS.items()} | facts_of(entry)
    lines = [
        f"{key} {text if key == 'license' and _SPDX_CODE.fullmatch(text) else _quoted(text)}"
        for key, text in texts.items()
        if text
    ]
    lines += [f"width {entry.clues.size.width}", f"height {entry.clues.size.height}"]
    for key, clues in zip(("rows", "columns"), entry.clues, strict=True):
        lines += ["", key, *(clue_text(clue, ",") for clue in clues)]
    if entry.goal:
        cells = "".join(entry.goal).replace("#", "1").replace(".", "0")
        lines += ["", f'goal "{cells}"']
    return "\n".join(lines) + "\n"


def _parse(lines: list[Line]) -> Entry:
    sections, ignored = _sections(lines)
    for side, key in _COUNTED.items():
        if key in sections and (value := sections[key].value.partition("#")[0].strip()):
            if side not in sections:  # `rows 2` stands for `height 2`.
                sections[side] = _Section(sections[key].line, value)
            elif value != sections[side].value:
                ignored.append((sections[key].line, value))
    for key in _NEEDED:
        if key not in sections:
            raise InputError(f"the puzzle that starts here has no '{key}'", line=lines[0][0])
    width, height = (
        parse_number(_unquoted(sections[key].value.partition("#")[0]), sections[key].line)
        for key in ("width", "height")
    )
    size = supported_size(width, height, sections["width"].line)
    ignored += _cut_after_clues(sections["rows"], height)
    ignored += _cut_after_clues(sections["columns"], width)
    rows, columns = _clues(sections["rows"], height), _clues(sections["columns"], width)
    # Editors trim blank lines off a file's end. If the totals agree, those were empty clues.
    balanced = sum(map(sum, rows)) == sum(map(sum, columns))
    for key, clues, count in (("rows", rows, height), ("columns", columns, width)):
        section = sections[key]
        if balanced and section.line + len(section.below) == lines[-1][0]:
            clues += [()] * (count - len(clues))
        if len(clues) != count:
            cause = f"a {size} puzzle needs {count} clues under '{key}', found {len(clues)}"
            raise InputError(f"{cause} (a blank line counts as an empty clue)", line=section.line)
    goal = None
    if "goal" in sections:
        ignored += _cut_after_goal(sections["goal"], size)
        goal = _goal(sections["goal"], size)
    texts = {
        name: _unquoted(sections[key].value) for key, name in _TEXTS.items() if key in sections
    }
    texts["remark"] = _remark(ignored)
    entry = Entry(Clues(tuple(rows), tuple(columns)), goal, **texts)  # type: ignore[arg-type]
    return with_facts(entry, ((key, _unquoted(one.value)) for key, one in sections.items()))


def _sections(lines: list[Line]) -> tuple[dict[str, _Section], list[Line]]:
    """The section of each known key, and the lines that belong to none."""
    sections: dict[str, _Section] = {}
    ignored: list[Line] = []
    below = ignored
    for number, text in lines:
        if match := _KEY.fullmatch(text):
            key = match[1].lower()
            key = _SYNONYMS.get(key, key)
            if key in sections and key in (*_NEEDED, "goal"):
                raise InputError(f"a second '{key}'; put ==== between puzzles", line=number)
            if (key in _KNOWN or is_fact(key)) and key not in sections:
                sections[key] = _Section(number, match[2])
            else:
                ignored.append((number, text))
            below = sections[key].below if key in ("rows", "columns", "goal") else ignored
        else:
            below.append((number, text))
    return sections, ignored


def _cut_after_clues(section: _Section, count: int) -> list[Line]:
    """Takes off and returns what follows the last clue, if it has no numbers: a drawing, say."""
    filled = [at for at, (_, text) in enumerate(section.below) if text]
    end = filled[count] if len(filled) > count else len(section.below)
    rest = section.below[end:]
    if any(re.search("[0-9]", text) for _, text in rest):
        return []
    del section.below[end:]
    return rest


def _cut_after_goal(section: _Section, size: Size) -> list[Line]:
    """Takes off and returns the lines after the closing quote, or after a whole unquoted goal."""
    goal = section.value
    for at, (_, text) in enumerate(section.below):
        cells = "".join(goal.split())
        is_whole = cells.isalnum() and len(cells) == size.cells and not text.isdigit()
        if is_whole or _QUOTED_GOAL.match(goal):
            rest = section.below[at:]
            del section.below[at:]
            return rest
        goal += text
    return []


def _remark(ignored: list[Line]) -> str:
    lines = sorted((number, text) for number, text in ignored if text)
    named = ", ".join(f"{text[:30]!r} on line {number}" for number, text in lines[:_LINES_NAMED])
    more = f" and {len(lines) - _LINES_NAMED:,} more" if len(lines) > _LINES_NAMED else ""
    return f"ignored {named}{more}" if lines else ""


def _clues(section: _Section, count: int) -> list[Clue]:
    """Reads a section's clues.

    Blank lines are empty clues as far as clues are missing, and otherwise just spacing.
    """
    lines = [line for line in section.below if line[1]]
    if len(lines) < count:
        lines = section.below.copy()
        while len(lines) > count and not lines[-1][1]:
            lines.pop()
    return [parse_clue(text.partition("#")[0], number) for number, text in lines]


def _goal(section: _Section, size: Size) -> Picture | None:
    wrapped = section.value + "".join(text for _, text in section.below)
    if (quoted := _QUOTED_GOAL.match(wrapped)) and _COMMENT.match(wrapped[quoted.end() :].strip()):
        wrapped = quoted[0]
    cells = "".join(_unquoted(wrapped).split()).replace("1", "#").replace("0", ".")
    if len(set(cells.lower()) - {"."}) > 1 and cells.replace("#", "").replace(".", "").isalnum():
        raise colour_puzzle("its goal has cells of several colours", section.line)
    if not re.fullmatch(r"[\w#.]*", cells):
        raise unexpected("a goal of 0s and 1s", wrapped, section.line)
    # One of the wrong length stays as it is: it does not fit, but the clues still get a verdict.
    return cut_into_rows(re.sub(r"\w", "#", cells), size.width) or None


def _quoted(text: str) -> str:
    return '"' + " ".join(text.replace("&", "&amp;").replace('"', "&quot;").split()) + '"'


def _unquoted(value: str) -> str:
    value = value.strip()
    if len(value) > 1 and value[0] in "\"'“" and value[-1] in "\"'”":
        value = value[1:-1]
    return html.unescape(value)
