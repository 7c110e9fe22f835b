"""Writes the site over its earlier self, and leaves alone whatever else is in the folder."""

import re
from collections.abc import Mapping
from pathlib import Path

from gridmill.files import write_atomically

# The files that come and go with the lock or a release: weeks, puzzles and the word game.
_VARYING = re.compile(r"week-\d{4}-\d\d-\d\d\.html|puzzles/\d+\.js|game\.html|game/.+\.data\.js")


def write_site(files: Mapping[str, bytes], folder: Path) -> None:
    for name, data in files.items():
        path = folder / name
        if not path.is_file() or path.read_bytes() != data:
            write_atomically(path, data)
    for path in [*folder.glob("*"), *folder.glob("puzzles/*"), *folder.glob("game/*")]:
        name = path.relative_to(folder).as_posix()
        if name not in files and _VARYING.fullmatch(name):
            path.unlink(missing_ok=True)
