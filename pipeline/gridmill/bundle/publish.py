"""Puts a bundle in place so that a reader sees the old one or the new one, never a mixture."""

import ctypes
import shutil
from collections.abc import Mapping
from pathlib import Path

from gridmill.bundle.archive import archive
from gridmill.bundle.load import salvage_bundle
from gridmill.files import replacing

FOLDER = "bundle"
ARCHIVE = "bundle.zip"

_CURRENT_FOLDER = -100  # AT_FDCWD
_EXCHANGE = 2  # RENAME_EXCHANGE on Linux, RENAME_SWAP on macOS


def publish(files: Mapping[str, bytes], build: Path) -> None:
    scratch = build / f".{FOLDER}.new"
    _remove(scratch)
    try:
        for name, data in files.items():
            (scratch / name).parent.mkdir(parents=True, exist_ok=True)
            (scratch / name).write_bytes(data)
        with replacing(build / ARCHIVE) as zipped:
            zipped.write_bytes(archive(files))
            _swap(scratch, build / FOLDER)
    finally:
        _remove(scratch)


def differs(files: Mapping[str, bytes], build: Path) -> str | None:
    """Why what is in `build` is not `files`, or None if it is."""
    folder, zipped = build / FOLDER, build / ARCHIVE
    if not folder.is_dir():
        return f"build/{FOLDER} is missing"
    if not zipped.is_file():
        return f"build/{ARCHIVE} is missing"
    found, faults = salvage_bundle(folder)
    if faults or found.files != files:
        return f"build/{FOLDER} was altered"
    return f"build/{ARCHIVE} was altered" if zipped.read_bytes() != archive(files) else None


def _swap(new: Path, target: Path) -> None:
    """Afterwards `target` is the new folder, and `new` the old one, if there was one."""
    if not (target.exists() or target.is_symlink()):
        new.rename(target)
    elif not _exchange(new, target):
        # Some network file systems cannot exchange; there the folder is absent for a moment.
        aside = target.with_name(f".{FOLDER}.old")
        _remove(aside)
        target.rename(aside)
        new.rename(target)
        aside.rename(new)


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
