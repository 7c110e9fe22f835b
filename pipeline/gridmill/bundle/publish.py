"""Puts a bundle in place so that a reader sees the old one or the new one, never a mixture."""

import ctypes
import os
import shutil
from collections.abc import Callable, Mapping
from pathlib import Path

from gridmill.bundle.archive import archive
from gridmill.bundle.foreign import foreign_archive, foreign_in_folder, move_aside
from gridmill.bundle.load import NewerFormatError, salvage_bundle
from gridmill.files import naming, replacing

FOLDER = "bundle"
ARCHIVE = "bundle.zip"

_NEW = f".{FOLDER}.new"
_OLD = f".{FOLDER}.old"

_CURRENT_FOLDER = -100  # AT_FDCWD
_EXCHANGE = 2  # RENAME_EXCHANGE on Linux, RENAME_SWAP on macOS


def publish(files: Mapping[str, bytes], build: Path, notice: Callable[[str], None]) -> None:
    """All is written before anything is replaced, so a full disk changes nothing."""
    folder, scratch = build / FOLDER, build / _NEW
    clear_leftovers(build)
    try:
        for name, data in files.items():
            with naming(folder / name):
                (scratch / name).parent.mkdir(parents=True, exist_ok=True)
                (scratch / name).write_bytes(data)
        with replacing(build / ARCHIVE) as zipped:
            zipped.write_bytes(archive(files))
            # Before the swap, so that the scratch folder never holds anything of the user's.
            foreign = foreign_in_folder(folder, files) + foreign_archive(build / ARCHIVE)
            move_aside(foreign, build, notice)
            _swap(scratch, folder)
    finally:
        clear_leftovers(build)


def clear_leftovers(build: Path) -> None:
    """Ends a `publish` that was cut short. No other build may be running."""
    if (build / _OLD).is_dir() and not os.path.lexists(build / FOLDER):
        (build / _OLD).rename(build / FOLDER)
    _remove(build / _OLD)
    _remove(build / _NEW)


def differs(files: Mapping[str, bytes], build: Path) -> str | None:
    """Why what is in `build` is not `files`, or None if it is."""
    folder, zipped = build / FOLDER, build / ARCHIVE
    if not folder.is_dir():
        return f"build/{FOLDER} is missing"
    if not zipped.is_file():
        return f"build/{ARCHIVE} is missing"
    try:
        found, faults = salvage_bundle(folder)
    except NewerFormatError:
        return f"build/{FOLDER} has a newer format"
    if faults or found.files != files:
        return f"build/{FOLDER} was altered"
    return f"build/{ARCHIVE} was altered" if zipped.read_bytes() != archive(files) else None


def _swap(new: Path, target: Path) -> None:
    """Afterwards `target` is the new folder, and the old one is a leftover."""
    if not target.exists():
        new.rename(target)
    elif not _exchange(new, target):
        # Some network file systems cannot exchange; there the folder is absent for a moment.
        target.rename(target.with_name(_OLD))
        new.rename(target)


def _exchange(first: Path, second: Path) -> bool:
    libc = ctypes.CDLL(None)
    one, other = bytes(first), bytes(second)
    if hasattr(libc, "renameat2"):
        return not libc.renameat2(_CURRENT_FOLDER, one, _CURRENT_FOLDER, other, _EXCHANGE)
    return hasattr(libc, "renamex_np") and not libc.renamex_np(one, other, _EXCHANGE)


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
