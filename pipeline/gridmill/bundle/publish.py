"""Puts a bundle in place so that a reader sees the old one or the new one, never a mixture."""

import ctypes
import hashlib
from collections.abc import Callable, Mapping
from pathlib import Path

from gridmill.bundle.archive import archive
from gridmill.bundle.foreign import foreign_archive, foreign_in_folder
from gridmill.bundle.kept import move_aside
from gridmill.bundle.published import ARCHIVE, FOLDER, NEW, OLD, Receipt, clear_leftovers
from gridmill.files import naming, replacing

_CURRENT_FOLDER = -100  # AT_FDCWD
_EXCHANGE = 2  # RENAME_EXCHANGE on Linux, RENAME_SWAP on macOS


def publish(files: Mapping[str, bytes], build: Path, notice: Callable[[str], None]) -> Receipt:
    """All is written before anything is replaced, so a full disk changes nothing."""
    folder, scratch = build / FOLDER, build / NEW
    packed = archive(files)
    clear_leftovers(build)
    try:
        for name, data in files.items():
            with naming(folder / name):
                (scratch / name).parent.mkdir(parents=True, exist_ok=True)
                (scratch / name).write_bytes(data)
        with replacing(build / ARCHIVE) as zipped:
            zipped.write_bytes(packed)
            # Before the swap, so that the scratch folder never holds anything of the user's.
            foreign = foreign_in_folder(folder, files) + foreign_archive(build / ARCHIVE)
            move_aside(foreign, build, notice)
            _swap(scratch, folder)
    finally:
        clear_leftovers(build)
    written = {f"{FOLDER}/{name}": data for name, data in files.items()} | {ARCHIVE: packed}
    return {name: hashlib.sha256(data).digest() for name, data in written.items()}


def _swap(new: Path, target: Path) -> None:
    """Afterwards `target` is the new folder, and the old one is a leftover."""
    if not target.exists():
        new.rename(target)
    elif not _exchange(new, target):
        # Some network file systems cannot exchange; there the folder is absent for a moment.
        target.rename(target.with_name(OLD))
        new.rename(target)


def _exchange(first: Path, second: Path) -> bool:
    libc = ctypes.CDLL(None)
    one, other = bytes(first), bytes(second)
    if hasattr(libc, "renameat2"):
        return not libc.renameat2(_CURRENT_FOLDER, one, _CURRENT_FOLDER, other, _EXCHANGE)
    return hasattr(libc, "renamex_np") and not libc.renamex_np(one, other, _EXCHANGE)
