"""Reads a table of pictures' titles and credits, which has a row for each file."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePath

from gridmill.nonogram.formats.entry import printable
from gridmill.nonogram.importing.credit import Credit
from gridmill.nonogram.titles import LANGUAGE, language_code
from gridmill.support.cells import NOTHING, Notes, identity, tidy
from gridmill.support.errors import InputError, at_line
from gridmill.support.files import MEGABYTE, read_text
from gridmill.support.tables import Header, possible_headers, read_table
from gridmill.support.text import counted

_LIMIT = 16 * MEGABYTE
_MOST_NAMED = 10
_FIELDS = {
    "file": r"(file|image|picture|icon) ?(name)?",
    "title": r"title",
    "author": r"author|artist|creator",
    "copyright": r"copyright",
    "licence": r"licen[cs]e",
}
_TITLE_IN = re.compile(rf"title[ .:-]+\(?({LANGUAGE})\)?|({LANGUAGE}) title")
# Three letters alone are more often a word, such as "day", and so are "id", "no" and "nr".
_BARE_LANGUAGE = re.compile(r"(?!(?:id|no|nr|ok)$)[a-z]{2}(?:-[a-z0-9]{2,4})*")
_EXAMPLE = "'file,en,nl'"


@dataclass(frozen=True)
class CreditTable:
    path: Path
    rows: dict[str, Credit]
    """By the file's name, in small letters."""
    _asked: set[str] = field(default_factory=set)

    def credit_for(self, name: str, notice: Callable[[str], None], title: str = "") -> Credit:
        if (row := self.row_of(name, title)) is None:
            notice(f"{self.path}: has no row for {PurePath(name).name}")
        return row or Credit()

    def row_of(self, name: str, title: str) -> Credit | None:
        """The row that names a file, with or without its folders and its suffix, or its title."""
        parts = PurePath(_key(name)).parts
        endings = ["/".join(parts[start:]) for start in range(len(parts))]
        stems = [re.sub(r"\.\w+$", "", ending) for ending in endings]
        keys = *endings, *stems, _key(title)
        self._asked.update(keys)
        return next((self.rows[key] for key in keys if key in self.rows), None)

    def notice_unused_rows(self, notice: Callable[[str], None]) -> None:
        """Names the rows that none of the pictures so far has matched. They may be mistyped."""
        if unused := [key for key in self.rows if key not in self._asked]:
            names = ", ".join(unused[:_MOST_NAMED]) + (", ..." if unused[_MOST_NAMED:] else "")
            notice(f"{self.path}: found no picture for {counted(len(unused), 'row')}: {names}")


def require_row(tables: Sequence[CreditTable], name: str, title: str = "") -> None:
    """Refuses a picture that tables of authors or licences would leave without its own."""
    if any(table.row_of(name, title) is not None for table in tables):
        return
    for table in tables:
        if any(row.names_rights for row in table.rows.values()):
            raise InputError(
                f"has no row for {PurePath(name).name}, which would ship without its credit. Mend "
                "the name or add a row, whose other cells may be empty",
                table.path,
            )


def read_credit_table(path: Path, notice: Callable[[str], None]) -> CreditTable:
    """Without a `title` column, the English title, or else the first, serves other languages."""
    text, notes = read_text(path, _LIMIT), Notes()
    with at_line(path):
        header = max(possible_headers(text), key=_known_headings)
        places = _places(header)
        table = read_table(text, header, notes).select("line", *map(str, places.values()))
        rows: dict[str, Credit] = {}
        only_named: dict[str, Credit] = {}
        for line, *cells in table.iter_rows():
            found = dict(zip(places, (printable(tidy(cell)) for cell in cells), strict=True))
            name = found.pop("file")
            if not (given := {k: cell for k, cell in found.items() if cell.lower() not in NOTHING}):
                only_named |= {_key(name): Credit()} if name else {}
                continue
            if not name:
                raise InputError("this row names no file", line=line)
            titles = {code: given.pop(code) for code in [*given] if code not in _FIELDS}
            title = given.pop("title", titles.get("en") or next(iter(titles.values()), ""))
            credit = Credit(title, **given, titles=titles)
            if rows.setdefault(_key(name), credit) != credit:
                raise InputError(f"{name} has an earlier row that differs", line=line)
        if not rows:
            raise InputError("there are no titles or credits under the header")
    for heading in header.headings:
        if heading and not _role(heading):
            advice = "a language's is headed by its code, as 'nl' or 'title nl'"
            notes.add(header.line, f"ignored the column {heading!r}; {advice}")
    for line, note in notes.by_line():
        notice(f"{path}:{line}: {note}")
    return CreditTable(path, only_named | rows)


def _known_headings(header: Header) -> int:
    return len({*map(_role, header.headings)} - {""})


def _places(header: Header) -> dict[str, int]:
    """The column of each field and each language."""
    places: dict[str, int] = {}
    for place, heading in enumerate(header.headings):
        if (role := _role(heading)) and places.setdefault(role, place) != place:
            raise InputError(f"several columns give the {role!r}; remove one", line=header.line)
    if not places:
        raise InputError(f"found no header; expected one such as {_EXAMPLE}")
    if "file" not in places or len(places) == 1:
        lacking = "a language code, or 'title'" if "file" in places else "'file'"
        cause = f"no column is headed {lacking}, as in {_EXAMPLE}; found {header.listed()}"
        raise InputError(cause, line=header.line)
    return places


def _role(heading: str) -> str:
    """The field or the language code that a heading names; empty if it names neither."""
    words = identity(heading).replace("_", "-")
    for name, pattern in _FIELDS.items():
        if re.fullmatch(pattern, words.replace("-", " ")):
            return name
    if match := _TITLE_IN.fullmatch(words):
        return language_code(match[1] or match[2])
    return words if _BARE_LANGUAGE.fullmatch(words) else ""


def _key(name: str) -> str:
    return identity(name).replace("\\", "/").removeprefix("./")
