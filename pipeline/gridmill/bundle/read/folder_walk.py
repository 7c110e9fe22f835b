"""Walks a bundle's folder, skipping the files that other programs leave there."""

import os
from collections.abc import Iterator
from pathlib import Path

# Left in a folder by Python, when a script imports the engine, and by file managers.
LITTER = frozenset({"__pycache__", ".DS_Store", "Thumbs.db", "__MACOSX"})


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
