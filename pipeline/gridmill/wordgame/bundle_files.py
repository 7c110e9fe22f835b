"""A bundle's files by name, from a folder, a zip archive or a function."""

import zipfile
import zlib
from collections.abc import Callable
from os import PathLike
from pathlib import Path

from .errors import DataError

Read = Callable[[str], bytes]
"""Gives a file's bytes by its name in the bundle; raises KeyError or OSError if there is none."""


def reader(bundle: str | PathLike[str] | Read) -> Read:
    if callable(bundle):
        return bundle
    path = Path(bundle)

    def from_archive(name: str) -> bytes:
        with zipfile.ZipFile(path) as archive:
            return archive.read(name)

    if path.is_dir():
        return lambda name: (path / name).read_bytes()
    if not zipfile.is_zipfile(path):
        cause = "is neither a folder nor a zip archive" if path.exists() else "does not exist"
        raise DataError(str(path), cause)
    return from_archive


def lacks(read: Read, name: str) -> bool:
    """Whether the bundle is without this file. An empty file counts as there."""
    absent = b"absent"
    return fetch(read, name, if_missing=absent) is absent


def fetch(read: Read, name: str, if_missing: bytes | None = None) -> bytes:
    try:
        return read(name)
    except (KeyError, FileNotFoundError):
        if if_missing is not None:
            return if_missing
        raise DataError(name, "is missing") from None
    except (OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
        raise DataError(name, f"cannot be read: {error}") from None
