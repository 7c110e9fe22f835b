"""Reads the files of a drop as `schedule pin` reads a folder, with any table of titles in it."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from werkzeug.datastructures import FileStorage
from werkzeug.security import safe_join

from gridmill.nonogram.formats import Entry
from gridmill.nonogram.importing.credit import Credit
from gridmill.nonogram.importing.credit_table import read_credit_table, require_row
from gridmill.schedule.artwork import Artwork, artworks_in
from gridmill.schedule.theme import MOST_PICTURES
from gridmill.support.errors import GridmillError, InputError


@dataclass(frozen=True)
class Upload:
    artworks: list[Artwork]
    notes: list[str]
    """On the table, and on the files that were passed over."""


def read_upload(files: Iterable[FileStorage]) -> Upload:
    # The readers take paths.
    with TemporaryDirectory() as folder:

        def as_dropped(text: str) -> str:
            return text.replace(folder + os.sep, "").replace(folder, "these files")

        try:
            for file in files:
                _save(file, folder)
            found = _read(Path(folder))
        except GridmillError as error:
            raise InputError(as_dropped(str(error))) from None
    artworks = [replace(one, name=as_dropped(one.name)) for one in found.artworks]
    return Upload(artworks, [*map(as_dropped, found.notes)])


def _save(file: FileStorage, folder: str) -> None:
    if (path := safe_join(folder, file.filename or "")) is None:
        raise InputError("a file cannot have this name", file.filename)
    if Path(path).exists():
        raise InputError("several files have this name", file.filename)
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    file.save(path)


def _read(folder: Path) -> Upload:
    artworks, others = artworks_in([folder], lambda name, title: Credit(), MOST_PICTURES)
    notes: list[str] = []
    tables = []
    for path in [path for path in others if path.suffix.lower() == ".csv"]:
        try:
            tables.append(read_credit_table(path, notes.append))
        except InputError as error:  # An icon set may bring a list of its own.
            notes.append(f"took no titles from {error}")
    for index, one in enumerate(artworks):
        title = one.content.title if isinstance(one.content, Entry) else ""
        require_row(tables, one.name, title)
        credit = one.credit
        for table in tables:
            credit = credit.filled_from(table.credit_for(one.name, notes.append, title))
        artworks[index] = replace(one, credit=credit)
    for table in tables:
        table.notice_unused_rows(notes.append)
    if passed := [str(path) for path in others if path.suffix.lower() != ".csv"]:
        notes.append(f"passed over {', '.join(passed)}")
    loaded = [
        replace(one, content=one.content.read_bytes()) if isinstance(one.content, Path) else one
        for one in artworks
    ]
    return Upload(loaded, notes)
