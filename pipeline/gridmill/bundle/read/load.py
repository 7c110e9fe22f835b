"""Reads a bundle into memory from a folder or a ZIP file. Nothing is unpacked to disk or run."""

import copy
import io
import stat
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import msgspec

from gridmill.bundle.contents import LITTER, Bundle, walk
from gridmill.bundle.layout import CHANNELS_FOLDER, MANIFEST
from gridmill.bundle.manifest import FORMAT
from gridmill.support.errors import CheckError, InputError
from gridmill.support.files import MEGABYTE

MAX_BYTES = 512 * MEGABYTE
MAX_ENTRIES = 10_000
MAX_DIRECTORY_BYTES = 2 * MEGABYTE

_ZIP_LITTER = LITTER - {"__pycache__"}  # Python would run it once the archive is unpacked.

_NOT_PLAIN = "is a link or a device; a bundle holds plain files only"
# zipfile unpacks the other methods without a bound on their output.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)

_ZIP_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    struct.error,
    EOFError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
)


@dataclass(frozen=True)
class Member:
    name: str
    size: int
    read: Callable[[], bytes]
    objection: str | None = None
    """Why it must not be read."""


class NewerFormatError(InputError):
    """Raised for a bundle in a newer format, which this Gridmill cannot judge."""


class _AnyManifest(msgspec.Struct, frozen=True):
    """The one field that every format keeps."""

    format: int


def load_bundle(path: Path) -> Bundle:
    """Reads a bundle from a folder or an archive.

    Raises InputError unless every file could be read.
    """
    bundle, faults = salvage_bundle(path)
    if faults:
        raise InputError(faults[0].removeprefix(f"{path.name}: "), path)
    if MANIFEST not in bundle.files:
        raise InputError(f"not a bundle, as it has no {MANIFEST}", path)
    return Bundle(bundle.files, str(path))


def salvage_bundle(path: Path) -> tuple[Bundle, list[str]]:
    """Reads the files that it can, and says why the others fail. May raise NewerFormatError."""
    has_channels = (path / CHANNELS_FOLDER).is_dir() and not (path / MANIFEST).exists()
    if has_channels or str(path).startswith(("http:/", "https:/", "s3:/", "gs:/")):
        raise InputError("is a site, not a bundle; 'gridmill site fetch' gives what is live", path)
    if not path.exists():
        raise InputError("no such bundle; 'gridmill build' writes one to build/bundle", path)
    try:
        if path.is_dir():
            bundle, faults = _read(folder_members(path))
        else:
            with zip_members(path) as members:
                bundle, faults = _read(members)
    except CheckError as error:
        return Bundle({}), [f"{path.name}: {error}"]
    except _ZIP_FAULTS as error:
        return Bundle({}), [f"{path.name}: not a folder or a whole ZIP archive: {error}"]
    _refuse_newer(bundle, path)
    return bundle, faults


def _read(members: list[Member]) -> tuple[Bundle, list[str]]:
    files: dict[str, bytes] = {}
    faults = []
    seen = set()
    for member in members:
        shown = member.name if member.name.isprintable() else ascii(member.name)
        if member.objection:
            faults.append(f"{shown}: {member.objection}")
        elif member.name.casefold() in seen:  # One file, where letter case makes no difference.
            faults.append(f"{shown}: is in the bundle twice")
        else:
            seen.add(member.name.casefold())
            try:
                files[member.name] = member.read()
            except _ZIP_FAULTS as error:
                faults.append(f"{shown}: cannot be read: {error}")
    return Bundle(files), faults


def _refuse_newer(bundle: Bundle, path: Path) -> None:
    try:
        found = bundle.json(MANIFEST, _AnyManifest).format
    except InputError:
        return  # That is damage, which `verify` names.
    if found > FORMAT:
        raise NewerFormatError(
            f"has format {found}, which is newer than this Gridmill's format {FORMAT}; "
            "upgrade Gridmill to read it",
            path,
        )


def folder_members(folder: Path) -> list[Member]:
    members = []
    for count, entry in enumerate(walk(folder), 1):
        _check_count(count)
        status = entry.stat(follow_symlinks=False)
        if not stat.S_ISDIR(status.st_mode):
            path = Path(entry.path)
            name = path.relative_to(folder).as_posix()
            objection = path_objection(name) if stat.S_ISREG(status.st_mode) else _NOT_PLAIN
            members.append(Member(name, status.st_size, path.read_bytes, objection))
    _check_size(sum(member.size for member in members))
    return sorted(members, key=lambda member: member.name)


@contextmanager
def zip_members(path: Path) -> Iterator[list[Member]]:
    """Opens an archive and lists its files. If any entry is unsafe to unpack, only the unsafe ones
    are listed, so that the archive is refused."""
    if not path.is_file():
        raise zipfile.BadZipFile("it is a pipe or a device")
    with _ShortReads(io.FileIO(path)) as stream, zipfile.ZipFile(stream) as zipped:
        entries = zipped.infolist()
        _check_count(len(entries))
        # Packed sizes count too, as entries may overlap.
        _check_size(sum(max(entry.file_size, entry.compress_size) for entry in entries))
        unsafe = [
            Member(entry.orig_filename, 0, bytes, objection)
            for entry in entries
            if (objection := _entry_objection(entry))
        ]
        yield unsafe or list(_files(zipped))


class _ShortReads(io.BufferedReader):
    """A stream that refuses large reads, to bound the size of an archive's directory.

    zipfile takes the directory in one read, and parses all of it, whatever count it declares.
    """

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > MAX_DIRECTORY_BYTES:
            limit = MAX_DIRECTORY_BYTES // MEGABYTE
            raise CheckError(f"its list of entries is larger than the limit of {limit} MB")
        return super().read(size)


def _files(zipped: zipfile.ZipFile) -> Iterator[Member]:
    entries = [
        (entry.filename.removeprefix("./"), entry)
        for entry in zipped.infolist()
        if not entry.is_dir() and _ZIP_LITTER.isdisjoint(entry.filename.split("/"))
    ]
    # Zipping the folder by hand puts its name before every path.
    tops = {name.partition("/")[0] for name, _ in entries}
    prefix = f"{tops.pop()}/" if len(tops) == 1 and MANIFEST not in tops else ""
    for name, entry in entries:
        yield Member(name.removeprefix(prefix), entry.file_size, partial(_unpack, zipped, entry))


def _unpack(zipped: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    # zipfile stops at the declared size. One byte more shows an entry that holds more than that.
    longer = copy.copy(entry)
    longer.file_size += 1
    with zipped.open(longer) as stream:
        data = b"".join(iter(partial(stream.read, MEGABYTE), b""))
    if len(data) != entry.file_size:
        raise zipfile.BadZipFile(f"its size is not the {entry.file_size:,} bytes that it declares")
    return data


def _entry_objection(entry: zipfile.ZipInfo) -> str | None:
    if stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
        return _NOT_PLAIN
    if entry.compress_type not in _METHODS:
        return "is neither stored nor deflated; pack the archive as a plain ZIP file"
    if entry.orig_filename == "./":
        return None
    return path_objection(entry.orig_filename.removeprefix("./").removesuffix("/"))


def path_objection(name: str) -> str | None:
    """Why no file of a bundle may have this path, if there is a reason."""
    # Windows drops the dots and spaces that end a name, so `.. ` goes up too.
    if "\\" in name or ":" in name or not all(part.strip(". ") for part in name.split("/")):
        return "its path could escape the bundle's folder"
    return None if name.isprintable() else "its path has a character that cannot be printed"


def _check_count(entries: int) -> None:
    if entries > MAX_ENTRIES:
        raise CheckError(f"holds more than the limit of {MAX_ENTRIES:,} entries")


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise CheckError(f"holds more than the limit of {MAX_BYTES // MEGABYTE} MB")
