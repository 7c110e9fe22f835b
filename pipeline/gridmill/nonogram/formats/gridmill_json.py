"""Gridmill's JSON: a puzzle as in a bundle, alone, in an array, or one a line."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Annotated

import msgspec

from gridmill.nonogram.formats.entry import (
    Entry,
    Reading,
    clue_from,
    numbered_lines,
    read_each,
    supported_size,
    unexpected,
)
from gridmill.nonogram.grid import Clues, Picture
from gridmill.nonogram.ladder import Technique
from gridmill.nonogram.puzzle import ALL_LABELS, puzzle_id
from gridmill.nonogram.settings import Difficulty
from gridmill.nonogram.titles import tidy_titles
from gridmill.support.errors import InputError

_Number = Annotated[int, msgspec.Meta(ge=0, le=999_999_999)]
_Source = tuple[int | None, object]
"""The line, where a record has one to itself, and the record's value."""

_SHARED = ("difficulty", "effort", "techniques", "date", *ALL_LABELS)
_SYNONYMS = {"cols": "columns", "license": "licence"}


class _Record(msgspec.Struct, omit_defaults=True):
    id: str = ""
    width: _Number | None = None
    height: _Number | None = None
    rows: tuple[tuple[_Number, ...], ...] | None = None
    columns: tuple[tuple[_Number, ...], ...] | None = None
    solution: Picture | None = None
    difficulty: Difficulty | None = None
    effort: _Number | None = None
    style: str = ""
    techniques: tuple[Technique, ...] = ()
    date: str = ""
    catalogue: str = ""
    title: str = ""
    author: str = ""
    copyright: str = ""
    licence: str = ""
    titles: dict[str, str] = msgspec.field(default_factory=dict)


def recognises(text: str) -> bool:
    return text.lstrip().startswith(("{", "["))


def read(text: str) -> Iterator[Reading]:
    document = _decoded(text, 1)
    if isinstance(document, list):
        return read_each(_parse, ((None, value) for value in document))
    # Several lines of JSON Lines are no valid document.
    if isinstance(document, InputError) and _has_a_record_a_line(text):
        lines = numbered_lines(text)
        return read_each(_parse, ((at, _decoded(line, at)) for at, line in lines if line))
    return read_each(_parse, [(None, document)])


def write(entry: Entry) -> str:
    """One line of JSON Lines."""
    content_id = puzzle_id(entry.goal) if entry.goal else ""
    record = _Record(
        content_id,
        *entry.clues.size,
        *entry.clues,
        solution=entry.goal,
        catalogue="" if entry.id == content_id else entry.id,
        **{name: getattr(entry, name) for name in _SHARED},
    )
    return msgspec.json.encode(record).decode() + "\n"


def write_document(entries: Iterable[Entry]) -> str:
    """An object for one puzzle, an array for several."""
    lines = [write(entry).rstrip("\n") for entry in entries]
    return f"{lines[0]}\n" if len(lines) == 1 else "[\n  " + ",\n  ".join(lines) + "\n]\n"


def _has_a_record_a_line(text: str) -> bool:
    in_array = text.lstrip().startswith("[")
    return not in_array and bool(re.search(r"(?m)^[^\S\n]*\{.*\}[^\S\n]*$", text))


def _decoded(text: str, line: int) -> object:
    """The value, or an InputError."""
    try:
        value = json.loads(text, object_pairs_hook=_object)
        json.dumps(value, ensure_ascii=False).encode()  # Half a surrogate pair cannot be written.
    except json.JSONDecodeError as error:
        cause = f"not valid JSON: {error.msg} (column {error.colno})"
        return InputError(cause, line=line + error.lineno - 1)
    except (ValueError, RecursionError) as error:
        return InputError(f"not usable JSON: {error}", line=line)
    return value


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        if (name := key.strip().lower()) in fields:
            raise ValueError(f"the key {name!r} stands twice")
        fields[name] = value.lower() if name == "difficulty" and isinstance(value, str) else value
    return {name: value for name, value in fields.items() if value is not None}


def _parse(source: _Source) -> Entry:
    line, value = source
    if isinstance(value, InputError):
        raise value
    ignored = []
    if isinstance(value, dict):
        for synonym, name in _SYNONYMS.items():
            if synonym in value and name not in value:
                value[name] = value.pop(synonym)
        ignored = [repr(key[:30]) for key in value if key not in _Record.__struct_fields__]
    try:
        record = msgspec.convert(value, _Record, strict=False)
        record.titles = tidy_titles(record.titles.items())
    except (msgspec.ValidationError, ValueError) as error:
        raise InputError(f"not a puzzle: {error}", line=line) from None
    for row in record.solution or ():
        if not row or row.strip("#."):
            raise unexpected("a solution row of # and .", row, line)
    clues = _clues(record, line)
    size = supported_size(*clues.size, line)
    if record.width not in (None, size.width) or record.height not in (None, size.height):
        raise InputError(f"width and height disagree with the clues, for {size}", line=line)
    shared = {name: getattr(record, name) for name in _SHARED}
    remark = f"ignored the keys that are not known: {', '.join(ignored[:10])}" if ignored else ""
    own_id = record.catalogue or record.id
    return Entry(clues, record.solution or None, id=own_id, remark=remark, **shared)


def _clues(record: _Record, line: int | None) -> Clues:
    if record.rows is not None and record.columns is not None:
        sides = (record.rows, record.columns)
        return Clues(*(tuple(clue_from(clue, line) for clue in side) for side in sides))
    if record.rows is not None or record.columns is not None or not record.solution:
        raise InputError("a puzzle needs 'rows' and 'columns', or only a 'solution'", line=line)
    if len(set(map(len, record.solution))) > 1:
        raise InputError("the solution's rows differ in length", line=line)
    return Clues.of(record.solution)
