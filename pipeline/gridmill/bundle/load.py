"""Reads a bundle into memory from a folder or a ZIP file. Nothing is unpacked to disk or run."""

import lzma
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from gridmill.bundle.manifest import MANIFEST
from gridmill.bundle.reader import Bundle
from gridmill.errors import CheckError, InputError
from gridmill.files import MEGABYTE

MAX_BYTES = 512 * MEGABYTE

# Left in a folder by Python, when a script imports the engine, and by file managers.
_LITTER = frozenset({"__pycache__", ".DS_Store", "Thumbs.db"})

_ZIP_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    OSError,
    RuntimeError,
    ValueError,
)


@dataclass(frozen=True)
class _Member:
    name: str
    size: int
    is_plain: bool
    read: Callable[[], bytes]


def load_bundle(path: Path) -> Bundle:
    """Raises InputError unless every file could be read."""
    bundle, faults = salvage_bundle(path)
    if faults:
        raise InputError(faults[0], path)
    if MANIFEST not in bundle.files:
        raise InputError(f"not a bundle, as it has no {MANIFEST}", path)
    return Bundle(bundle.files, str(path))


def salvage_bundle(path: Path) -> tuple[Bundle, list[str]]:
    """The files that can be read, and why the others cannot."""
    if not path.exists():
        raise InputError("no such bundle; 'gridmill build' writes one to build/bundle", path)
    try:
        if path.is_dir():
            return _read(list(_folder_members(path)))
        with zipfile.ZipFile(path) as zipped:
            return _read(list(_zip_members(zipped)))
    except CheckError as error:
        return Bundle({}), [f"{path.name}: {error}"]
    except _ZIP_FAULTS as error:
        return Bundle({}), [f"{path.name}: not a folder or a whole ZIP archive: {error}"]


def _read(members: list[_Member]) -> tuple[Bundle, list[str]]:
    if sum(member.size for member in members) > MAX_BYTES:
        raise CheckError(f"holds more than the limit of {MAX_BYTES // MEGABYTE} MB")
    files: dict[str, bytes] = {}
    faults = []
    for member in members:
        if not member.is_plain:
            faults.append(f"{member.name}: is a link or a device; a bundle holds plain files only")
        elif member.name in files:
            faults.append(f"{member.name}: is in the archive twice")
        else:
            try:
                files[member.name] = member.read()
            except _ZIP_FAULTS as error:
                faults.append(f"{member.name}: cannot be read: {error}")
    return Bundle(files), faults


def _folder_members(folder: Path) -> Iterator[_Member]:
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        status = path.lstat()
        if not stat.S_ISDIR(status.st_mode) and _LITTER.isdisjoint(name.parts):
            is_plain = stat.S_ISREG(status.st_mode)
            yield _Member(name.as_posix(), status.st_size, is_plain, path.read_bytes)


def _zip_members(zipped: zipfile.ZipFile) -> Iterator[_Member]:
    entries = [
        entry
        for entry in zipped.infolist()
        if not entry.filename.endswith(("/", ".DS_Store"))
        and not entry.filename.startswith("__MACOSX/")
    ]
    # Zipping the folder by hand puts its name before every path.
    tops = {entry.filename.partition("/")[0] for entry in entries}
    prefix = f"{tops.pop()}/" if len(tops) == 1 and MANIFEST not in tops else ""
    for entry in entries:
        is_plain = not stat.S_ISLNK(entry.external_attr >> 16)
        name = entry.filename.removeprefix(prefix)
        yield _Member(name, entry.file_size, is_plain, partial(zipped.read, entry))
