"""Writes the static site over its earlier self, and leaves the user's files in its folder alone."""

import hashlib
import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from gridmill.bundle.contents import json_file
from gridmill.support.files import write_atomically
from gridmill.support.outputs import Kind, check_output
from gridmill.support.passed import Passed, mark
from gridmill.support.workers import Progress, no_progress

# The files that come and go with the lock or a release, and the weeks of an older site.
_VARYING = re.compile(r"week-\d{4}-\d\d-\d\d\.html|puzzles/\d+\.js|game/.+\.data\.js")
# These come and go too, but a user might save a page under such a name.
_VARYING_PAGES = re.compile(r"game\.html|series-.+\.html")
_PAGE = Kind.starting_with("a page of the preview", rb".*Gridmill</title>")
# Scripts and styles bear no mark, so only a link, which leads to a file of the user's, is foreign.
_ASSET = Kind("a file of the preview", lambda path: not path.is_symlink())
_LISTING = "static/written.json"
# A site without a listing may hold this script, which is the preview's own.
_UNLISTED = "static/player-desk.js"


class File(NamedTuple):
    """A file of the site, which is rendered only on demand."""

    render: Callable[[], bytes]
    inputs: Callable[[], object] | None = None
    """All that a slow file depends on, so that it need not be rendered again from the same."""


class _Listing(msgspec.Struct):
    """The SHA-256 of each file that the preview wrote to static/, by its path in the site."""

    format: Literal[1]
    files: dict[str, str]


def write_site(
    site: Mapping[str, File], folder: Path, passed: Passed, progress: Progress = no_progress
) -> None:
    """`passed` remembers which bytes the inputs of slow files gave. `progress` counts files."""
    files = {}
    for name, file in site.items():
        files[name] = _content(file, folder / name, passed)
        progress(1)
    hashes = {name: _hash(data) for name, data in files.items() if name.startswith("static/")}
    files[_LISTING] = json_file(_Listing(1, hashes))
    wanted = {folder / name: data for name, data in files.items()}
    changed = [path for path in wanted if not path.is_file() or path.read_bytes() != wanted[path]]
    for path in changed:
        check_output(path, _PAGE if path.suffix == ".html" else _ASSET)
    for path in [path for path in _own_files(folder) if path not in wanted]:
        path.unlink(missing_ok=True)
    for path in changed:
        write_atomically(path, wanted[path])
    passed.save()


def _content(file: File, path: Path, passed: Passed) -> bytes:
    if file.inputs is None:
        return file.render()
    inputs = file.inputs()
    if path.is_file() and mark("preview", inputs, present := path.read_bytes()) in passed:
        return present
    rendered = file.render()
    passed.add(mark("preview", inputs, rendered))
    return rendered


def _own_files(folder: Path) -> Iterator[Path]:
    """The files of an earlier run that a later run may have no use for."""
    listed = _listed(folder)
    for pattern in ("*", "puzzles/*", "game/*", "static/*"):
        for path in filter(Path.is_file, folder.glob(pattern)):
            name = path.relative_to(folder).as_posix()
            if (
                name == _UNLISTED
                or _VARYING.fullmatch(name)
                or (_VARYING_PAGES.fullmatch(name) and _PAGE.describes(path))
                or (name in listed and listed[name] == _hash(path.read_bytes()))
            ):
                yield path


def _listed(folder: Path) -> dict[str, str]:
    try:
        return msgspec.json.decode((folder / _LISTING).read_bytes(), type=_Listing).files
    except (OSError, msgspec.DecodeError, UnicodeDecodeError):
        return {}  # Without a sound listing, every file in static/ may be the user's.


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
