"""Writes the site over its earlier self, and leaves alone whatever else is in the folder."""

import re
from collections.abc import Mapping
from pathlib import Path

from gridmill.files import write_atomically
from gridmill.outputs import Kind, check_output

# The files that come and go with the lock or a release: weeks, puzzles and the word game.
_VARYING = re.compile(r"week-\d{4}-\d\d-\d\d\.html|puzzles/\d+\.js|game/.+\.data\.js")
_PAGE = Kind.starting_with("a page of the preview", rb".*Gridmill</title>")
# Scripts and styles bear no mark, so only a link, which leads to a file of the user's, is foreign.
_ASSET = Kind("a file of the preview", lambda path: not path.is_symlink())


def write_site(files: Mapping[str, bytes], folder: Path) -> None:
    wanted = {folder / name: data for name, data in files.items()}
    changed = [path for path in wanted if not path.is_file() or path.read_bytes() != wanted[path]]
    for path in changed:
        check_output(path, _PAGE if path.suffix == ".html" else _ASSET)
    for path in changed:
        write_atomically(path, wanted[path])
    for path in [*folder.glob("*"), *folder.glob("puzzles/*"), *folder.glob("game/*")]:
        name = path.relative_to(folder).as_posix()
        if name not in files and (_VARYING.fullmatch(name) or _is_our_game_page(name, path)):
            path.unlink(missing_ok=True)


def _is_our_game_page(name: str, path: Path) -> bool:
    """Someone might save a page of their own under so plain a name."""
    return name == "game.html" and path.is_file() and _PAGE.describes(path)
