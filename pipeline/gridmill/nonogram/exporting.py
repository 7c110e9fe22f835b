"""Writes a file's puzzles to another file, or to a file each."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from gridmill.nonogram.formats import drawn
from gridmill.nonogram.formats.entry import Entry
from gridmill.nonogram.formats.file_names import MOST_FILES, file_names, is_pattern
from gridmill.nonogram.formats.output_files import kind_of
from gridmill.nonogram.formats.pdf.book import MOST_PUZZLES, require_fit
from gridmill.nonogram.formats.writing import (
    TEXT_FORMATS,
    completed,
    content_of,
    holds_many,
    loss_in,
)
from gridmill.nonogram.settings import NonogramSettings
from gridmill.nonogram.verdict import remarks
from gridmill.support.errors import InputError
from gridmill.support.outputs import check_output, write_output
from gridmill.support.text import counted

Selection = Iterator[tuple[int, Entry]]
"""Puzzles with their indexes in a file."""

SHEET_PUZZLES = 100

_NAMED_FILES = 3


class TooManyError(InputError):
    """Several puzzles were to go into a file that holds one."""


@dataclass(frozen=True)
class Export:
    """What to write. No file is written before all are made and may be replaced."""

    sources: tuple[Path, ...]
    """Only a book has several, as its chapters."""
    target: Path
    """A file's name, or a pattern for a file each."""
    to: str
    notice: Callable[[str], None]
    view: drawn.View = "puzzle"
    sheet: bool = False
    language: str | None = None
    """That of the title, where the format's own field holds one."""
    limit: int | None = None

    @property
    def is_book(self) -> bool:
        return self.to == "pdf" and not is_pattern(self.target)

    @property
    def is_drawing(self) -> bool:
        return not (self.to in TEXT_FORMATS or self.sheet or self.is_book)

    def take(
        self, selections: Iterable[Selection], settings: NonogramSettings, seconds: float | None
    ) -> list[dict[int, Entry]]:
        """For each source, the first puzzles of its selection, with all that the format needs."""
        check_output(self.target, kind_of(self.to), self.sources)
        taken = [dict(islice(selection, self._most)) for selection in selections]
        self._require_room(taken)
        return [
            {
                index: self._completed(entry, index, source, settings, seconds)
                for index, entry in entries.items()
            }
            for source, entries in zip(self.sources, taken, strict=True)
        ]

    def write(self, entries: dict[int, Entry]) -> None:
        """Writes the one source's puzzles, in any form but a book."""
        if is_pattern(self.target):
            files = self._file_each(entries)
        else:
            files = {self.target: self._content(entries)}
        for name, content in files.items():
            write_output(name, content, kind_of(self.to), self.sources)
        if loss := loss_in(entries.values(), self.to, self.is_drawing):
            self.notice(loss)

    def spare(self, others: Iterable[Entry], settings: NonogramSettings) -> None:
        """Refuses to replace a file that this export made of another series' puzzle."""
        for entry in others:
            (name,) = file_names(self.target, {0: entry}, self.sources[0]).values()
            if name.is_file():
                theirs = self._completed(entry, 0, self.sources[0], settings, None)
                if name.read_bytes() == self._content({0: theirs}):
                    cause = "is another series' puzzle; give each series a folder of its own"
                    raise InputError(cause, name)

    @property
    def _most(self) -> int | None:
        if self.is_book or is_pattern(self.target):
            too_many = (MOST_PUZZLES if self.is_book else MOST_FILES) + 1
            return min(self.limit or too_many, too_many)
        return self.limit or (SHEET_PUZZLES if self.sheet else None)

    def _require_room(self, taken: list[dict[int, Entry]]) -> None:
        count = sum(map(len, taken))
        if self.is_book:
            require_fit(count)
        elif is_pattern(self.target):
            for name in file_names(self.target, taken[0], self.sources[0]).values():
                check_output(name, kind_of(self.to), self.sources)
        elif count > 1 and not holds_many(self.to, self.sheet):
            raise TooManyError(f"has {count:,} puzzles, and {self.to} holds one", self.sources[0])

    def _completed(
        self,
        entry: Entry,
        index: int,
        source: Path,
        settings: NonogramSettings,
        seconds: float | None,
    ) -> Entry:
        for remark in remarks(entry):
            self.notice(f"{source}[{index}]: {remark}")
        if self.language and self.to not in ("json", "jsonl"):
            entry = replace(entry, title=entry.title_in(self.language))
        try:
            return completed(entry, self.to, settings, self.view != "puzzle" or self.sheet, seconds)
        except InputError as error:
            raise InputError(f"puzzle {index}: {error.cause}", source) from None

    def _content(self, entries: dict[int, Entry]) -> bytes:
        if self.is_drawing:
            (entry,) = entries.values()
            return drawn.write(entry, self.to, self.view)
        content = content_of(entries, self.to)
        return content.encode() if isinstance(content, str) else content

    def _file_each(self, entries: dict[int, Entry]) -> dict[Path, bytes]:
        """The files that are new or differ, so that a second run shows what to send again."""
        files, changed = {}, []
        for index, name in file_names(self.target, entries, self.sources[0]).items():
            content = self._content({index: entries[index]})
            older = name.read_bytes() if name.is_file() else None
            if older != content:
                files[name] = content
                if older:
                    self._keep_unsolved(name, older, entries[index])
                    changed.append(name.name)
        if changed:
            names = ", ".join(changed[:_NAMED_FILES]) + (", ..." if changed[_NAMED_FILES:] else "")
            self.notice(f"replaced {counted(len(changed), 'file')} with other content: {names}")
        return files

    def _keep_unsolved(self, name: Path, older: bytes, entry: Entry) -> None:
        """Refuses to put a solution where its puzzle is, from where it would go to print."""
        is_solved = self.is_drawing and self.view != "puzzle"
        if is_solved and older == drawn.write(entry, self.to, "puzzle"):
            raise InputError("is the unsolved puzzle; give the solutions another folder", name)
