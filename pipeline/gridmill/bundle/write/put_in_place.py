"""Puts a bundle in place so that a reader sees the old one or the new one, never a mixture."""

import ctypes
import hashlib
import io
import os
import stat
import zipfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from gridmill.bundle.contents import decode_json, walk
from gridmill.bundle.layout import ARCHIVE, FOLDER, MANIFEST
from gridmill.bundle.manifest import FileEntry, Listing, content_version, file_entry
from gridmill.bundle.read.load import load_bundle
from gridmill.bundle.write.build_folder import NEW, OLD, Receipt, clear_leftovers, move_aside
from gridmill.support.errors import InputError
from gridmill.support.files import MEGABYTE, naming, read_bytes, replacing
from gridmill.support.fingerprint import file_hash

_MAX_MANIFEST_BYTES = 16 * MEGABYTE
_UNIX = 3

_CURRENT_FOLDER = -100  # AT_FDCWD
_EXCHANGE = 2  # RENAME_EXCHANGE on Linux, RENAME_SWAP on macOS


def archive(files: Mapping[str, bytes]) -> bytes:
    """Packs the files as a ZIP archive, with the same bytes on every machine.

    Entries are stored, not deflated: each zlib deflates in its own way, and an app can map a stored
    dictionary straight from the archive.
    """
    buffer = io.BytesIO()
    _write_archive(files, buffer)
    return buffer.getvalue()


def _write_archive(files: Mapping[str, bytes], stream: BinaryIO) -> None:
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_STORED) as zipped:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name, date_time=(1980, 1, 1, 0, 0, 0))
            entry.create_system = _UNIX
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            zipped.writestr(entry, files[name])


def foreign_in_folder(folder: Path, new: Mapping[str, bytes]) -> list[Path]:
    """Finds the user's files: those that neither the folder's manifest nor the new bundle has."""
    if folder.is_symlink() or folder.is_file():
        return [folder]
    if not folder.is_dir():
        return []
    written: dict[str, FileEntry] = {}
    if (folder / MANIFEST).is_file():
        with suppress(InputError):
            written = _written(read_bytes(folder / MANIFEST, _MAX_MANIFEST_BYTES))

    def is_ours(entry: os.DirEntry[str]) -> bool:
        name = entry.path.removeprefix(f"{folder}/")
        if not entry.is_file(follow_symlinks=False) or not (name in written or name in new):
            return False
        data = Path(entry).read_bytes()
        return data == new.get(name) or file_entry(data) == written.get(name)

    entries = (entry for entry in walk(folder) if not entry.is_dir(follow_symlinks=False))
    return sorted(Path(entry) for entry in entries if not is_ours(entry))


def foreign_archive(path: Path, last: Receipt | None) -> list[Path]:
    """Lists the archive if it is the user's, which is when no build would have written it."""
    if path.is_file() and not path.is_symlink():
        with suppress(InputError, OSError):
            if last and last.get(ARCHIVE) == bytes.fromhex(file_hash(path)):
                return []
            files = load_bundle(path).files
            listed = _written(files[MANIFEST]) == {name: file_entry(files[name]) for name in files}
            if listed and path.read_bytes() == archive(files):
                return []
    return [path] if path.exists() or path.is_symlink() else []


def _written(manifest: bytes) -> dict[str, FileEntry]:
    """Lists the files that a build wrote with this manifest, or nothing if it was edited."""
    listing = decode_json(manifest, Listing, MANIFEST)
    if listing.content_version != content_version(listing.files):
        return {}
    return listing.files | {MANIFEST: file_entry(manifest)}


def publish(
    files: Mapping[str, bytes],
    build: Path,
    notice: Callable[[str], None],
    last: Receipt | None = None,
) -> Receipt:
    """Writes the bundle's folder and archive into `build`. `last` is the last build's receipt.

    All is written before anything is replaced, so a full disk changes nothing.
    """
    folder, scratch = build / FOLDER, build / NEW
    clear_leftovers(build)
    try:
        for parent in {name.rpartition("/")[0] for name in files}:
            with naming(folder / parent):
                (scratch / parent).mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            with naming(folder / name):
                (scratch / name).write_bytes(data)
        with replacing(build / ARCHIVE) as zipped:
            with zipped.open("wb") as stream:
                _write_archive(files, stream)
            receipt = {ARCHIVE: bytes.fromhex(file_hash(zipped))}
            # Before the swap, so that the scratch folder never holds anything of the user's.
            foreign = foreign_in_folder(folder, files) + foreign_archive(build / ARCHIVE, last)
            move_aside(foreign, build, notice)
            swap_folder(scratch, folder)
    finally:
        clear_leftovers(build)
    return {f"{FOLDER}/{name}": hashlib.sha256(files[name]).digest() for name in files} | receipt


def swap_folder(new: Path, target: Path) -> None:
    """Puts the folder `new` in place of `target`. The old one ends up at or beside `new`."""
    if not target.exists():
        new.rename(target)
    elif not _exchange(new, target):
        # Some network file systems cannot exchange; there the folder is absent for a moment.
        target.rename(new.with_name(OLD))
        new.rename(target)


def _exchange(first: Path, second: Path) -> bool:
    # Turning a symlink would be atomic too, but `cp -r build/bundle` would then copy the link.
    libc = ctypes.CDLL(None)
    one, other = bytes(first), bytes(second)
    if hasattr(libc, "renameat2"):
        return not libc.renameat2(_CURRENT_FOLDER, one, _CURRENT_FOLDER, other, _EXCHANGE)
    return hasattr(libc, "renamex_np") and not libc.renamex_np(one, other, _EXCHANGE)
