"""Writes the site over its earlier self, and leaves alone whatever else is in the folder."""

import re
from collections.abc import Mapping
from pathlib import Path

from gridmill.files import write_atomically

# The files that come and go with the lock or a release: weeks, puzzles and the word game.
_VARYING = re.compile(r"week-\d{4}-\d\d-\d\d\.html|puzzles/\d+\.js|game/.+\.data\.js")


def write_site(files: Mapping[str, bytes], folder: Path) -> None:
    for name, data in files.items():
        path = folder / name
        if not path.is_file() or path.read_bytes() != data:
            write_atomically(path, data)
    for path in [*folder.glob("*"), *folder.glob("puzzles/*"), *folder.glob("game/*")]:
        name = path.relative_to(folder).as_posix()
        if name not in files and (_VARYING.fullmatch(name) or _is_our_game_page(name, path)):
            path.unlink(missing_ok=True)


def _is_our_game_page(name: str, path: Path) -> bool:
    """Someone might save a page of their own under so plain a name."""
    return name == "game.html" and path.is_file() and b"Gridmill</title>" in path.read_bytes()
