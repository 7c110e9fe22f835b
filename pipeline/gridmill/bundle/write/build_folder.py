"""Looks after `build/`: the state of its bundle, what a kill left, and what was moved aside."""

import os
import shutil
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path

from gridmill.bundle.contents import walk
from gridmill.bundle.layout import ARCHIVE, FOLDER
from gridmill.support.fingerprint import file_hash

_NAMED = 3

NEW = f".{FOLDER}.new"
OLD = f".{FOLDER}.old"

Receipt = dict[str, bytes]
"""The SHA-256 of each published file, by its path in `build/`."""


def move_aside(paths: Sequence[Path], build: Path, notice: Callable[[str], None]) -> None:
    """Moves files into a new folder `build/kept/N`, each under the path that it had in `build`."""
    if not paths:
        return
    kept = next(folder for n in count(1) if not (folder := build / "kept" / str(n)).exists())
    names = [path.relative_to(build) for path in paths]
    listed = ", ".join(repr(str(name)) for name in names[:_NAMED])
    more = f" and {len(names) - _NAMED:,} more" if len(names) > _NAMED else ""
    notice(f"moving to {kept} what no build wrote, or what was changed since: {listed}{more}")
    for name in names:
        (kept / name).parent.mkdir(parents=True, exist_ok=True)
        (build / name).rename(kept / name)


def differs(receipt: Receipt, build: Path) -> str | None:
    """Why `build` no longer holds just what the receipt lists, or None if it does."""
    if not (build / FOLDER).is_dir():
        return f"build/{FOLDER} is missing"
    if not (build / ARCHIVE).is_file():
        return f"build/{ARCHIVE} is missing"
    if not _folder_matches(receipt, build):
        return f"build/{FOLDER} was altered"
    if file_hash(build / ARCHIVE) != receipt[ARCHIVE].hex():
        return f"build/{ARCHIVE} was altered"
    return None


def _folder_matches(receipt: Receipt, build: Path) -> bool:
    expected = {str(build / name): sha.hex() for name, sha in receipt.items() if name != ARCHIVE}
    try:
        found = [entry for entry in walk(build / FOLDER) if not entry.is_dir(follow_symlinks=False)]
        return {entry.path for entry in found} == expected.keys() and all(
            entry.is_file(follow_symlinks=False) and file_hash(Path(entry)) == expected[entry.path]
            for entry in found
        )
    except OSError:
        return False


def clear_leftovers(build: Path) -> None:
    """Ends a `publish` that was cut short. No other build may be running."""
    if (build / OLD).is_dir() and not os.path.lexists(build / FOLDER):
        (build / OLD).rename(build / FOLDER)
    _remove(build / OLD)
    _remove(build / NEW)


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
