"""Reads a bundle into memory from a folder or a ZIP file. Nothing is unpacked to disk or run."""

import struct
import zipfile
import zlib
from pathlib import Path

import msgspec

from gridmill.bundle.manifest import FORMAT, MANIFEST
from gridmill.bundle.members import Member, folder_members, zip_members
from gridmill.bundle.reader import Bundle
from gridmill.errors import CheckError, InputError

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


class NewerFormatError(InputError):
    """The bundle may well be sound: this Gridmill cannot tell."""


class _AnyManifest(msgspec.Struct, frozen=True):
    """The one field that every format keeps."""

    format: int


def load_bundle(path: Path) -> Bundle:
    """Raises InputError unless every file could be read."""
    bundle, faults = salvage_bundle(path)
    if faults:
        raise InputError(faults[0].removeprefix(f"{path.name}: "), path)
    if MANIFEST not in bundle.files:
        raise InputError(f"not a bundle, as it has no {MANIFEST}", path)
    return Bundle(bundle.files, str(path))


def salvage_bundle(path: Path) -> tuple[Bundle, list[str]]:
    """The files that can be read, and why the others cannot. May raise NewerFormatError."""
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
