"""A bundle's files: which ones a folder holds, their bytes by name, and their JSON."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import msgspec

from gridmill.bundle.layout import KWG_FILE, language_files
from gridmill.support.errors import InputError

T = TypeVar("T")

# Left in a folder by Python, when a script imports the engine, and by file managers.
LITTER = frozenset({"__pycache__", ".DS_Store", "Thumbs.db", "__MACOSX"})


@dataclass(frozen=True)
class Bundle:
    """Holds a bundle's files in memory.

    Every method raises InputError, with the file's name, for a missing or malformed file.
    """

    files: Mapping[str, bytes]
    origin: str = ""
    """Its path, for errors that must say which of several bundles they mean."""

    def place(self, name: str) -> str:
        return f"{self.origin}/{name}" if self.origin else name

    def only(self, names: Iterable[str]) -> "Bundle":
        """The part that holds those of `names` that are here."""
        here = sorted(name for name in names if name in self.files)
        return Bundle({name: self.files[name] for name in here}, self.origin)

    def under(self, *starts: str) -> "Bundle":
        """The part whose paths start in one of these ways."""
        return self.only(name for name in self.files if name.startswith(starts))

    def for_game(self, code: str, codes: Iterable[str]) -> "Bundle":
        """What a game in one of the languages `codes` can read. The `.kwg` is for other engines."""
        names = language_files(self.files, code, {code, *codes})
        return self.only(name for name in names if name != KWG_FILE.format(code))

    def read(self, name: str) -> bytes:
        if name not in self.files:
            raise InputError("is missing", self.place(name))
        return self.files[name]

    def json(self, name: str, kind: type[T]) -> T:
        return decode_json(self.read(name), kind, self.place(name))

    def lines(self, name: str) -> Iterator[tuple[int, bytes]]:
        """Yields a file's lines, numbered from 1 and undecoded, so that one bad line hides no
        other."""
        return enumerate(self.read(name).splitlines(), 1)


def decode_json(data: bytes, kind: type[T], name: str, line: int | None = None) -> T:
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise InputError(str(error), name, line) from None


def json_file(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value), indent=2) + b"\n"


def json_lines(values: Iterable[object]) -> bytes:
    return msgspec.json.Encoder().encode_lines(values)


def walk(folder: Path) -> Iterator[os.DirEntry[str]]:
    """Everything below `folder` but litter. No link is followed."""
    pending = [str(folder)]
    while pending:
        with os.scandir(pending.pop()) as entries:
            for entry in entries:
                if entry.name not in LITTER or entry.is_symlink():
                    yield entry
                    if entry.is_dir(follow_symlinks=False):
                        pending.append(entry.path)
