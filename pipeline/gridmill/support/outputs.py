"""The guard for every file that a user names as a command's output.

An output may replace an earlier file of its own kind. It never replaces a project's source or
config, an input of the same command, or a file of another kind. The content decides the kind,
since a name can be wrong.
"""

import itertools
import os
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from gridmill.support.binary_formats import binary_format
from gridmill.support.errors import InputError
from gridmill.support.files import is_stream, read_text, real_path, write_atomically

_HEAD_BYTES = 1 << 16
_PROJECT_FOLDERS = {"sources": "source", "configs": "config"}


@dataclass(frozen=True)
class Kind:
    """A kind of file that a command writes."""

    name: str
    """With its article, such as `a game record`."""
    describes: Callable[[Path], bool]
    """Whether an existing file is of this kind. Raising InputError means that it is not."""

    @classmethod
    def starting_with(cls, name: str, pattern: bytes) -> Self:
        """The files whose first bytes match `pattern`, in which a dot matches any byte."""
        return cls(name, lambda path: bool(re.match(pattern, head_of(path), re.DOTALL)))


def _is_game_record(path: Path) -> bool:
    text = read_text(path)
    return text.lstrip().startswith(("#", ">")) and bool(
        re.search(r"(?im)^\s*(#player1\s|>[^:\n]+:.* [+-]+\d+ +-?\d+)", text)
    )


GAME_RECORD = Kind("a game record", _is_game_record)
# A title can be in any language. Pages that name no generator all have the English one.
REVIEW_PAGE = Kind.starting_with(
    "a review page", rb'\s*<!doctype html>.*(content="Gridmill review"|<title>Review: )'
)


def check_output(path: Path, kind: Kind, inputs: Iterable[Path] = ()) -> None:
    """Raises InputError if writing a file of `kind` to `path` would destroy something.

    Call it before long work, so that a wrong name costs no time. New files, empty files, devices
    and pipes have nothing to lose.
    """
    if is_stream(path) or not path.exists():
        return
    if path.is_dir():
        raise InputError("is a folder; name a file to write", path)
    if any(source.exists() and source.samefile(path) for source in inputs):
        raise _refusal(path, "is also an input of this command")
    if role := _role_in_a_project(path):
        raise _refusal(path, f"is a {role} file of a project")
    if path.stat().st_size and not _is_of_kind(path, kind):
        found = binary_format(head_of(path))
        raise _refusal(path, f"is {f'{found.name}, ' if found else ''}not {kind.name}")


def write_output(path: Path, content: bytes | str, kind: Kind, inputs: Iterable[Path] = ()) -> None:
    """Writes `content`, if `check_output` allows it."""
    check_output(path, kind, inputs)
    write_atomically(path, content)


def keep_older(path: Path) -> Path | None:
    """Keeps what `path` holds under the first free name such as `game.1.gcg`, and returns that.

    The file itself stays until it is replaced, and so do its mode and any link to it.
    """
    if is_stream(path) or not path.exists() or not path.stat().st_size:
        return None
    real = real_path(path) if path.is_symlink() else path
    content, mode = real.read_bytes(), real.stat().st_mode & 0o777
    for number in itertools.count(1):
        kept = real.with_name(f"{real.stem}.{number}{real.suffix}")
        try:
            kept.touch(mode, exist_ok=False)  # Claims the name, even against another run.
        except FileExistsError:
            continue
        break
    write_atomically(kept, content)
    return kept


def head_of(path: Path) -> bytes:
    """Enough of a file's start to tell its kind."""
    with path.open("rb") as stream:
        return stream.read(_HEAD_BYTES)


def _refusal(path: Path, reason: str) -> InputError:
    return InputError(f"{reason}, so it was not replaced; write to another file", path)


def _is_of_kind(path: Path, kind: Kind) -> bool:
    try:
        return kind.describes(path)
    except InputError:
        return False


def _role_in_a_project(path: Path) -> str | None:
    """`source` or `config`, by the name as it was typed or by the file that it leads to."""
    for name in (Path(os.path.normpath(path.absolute())), real_path(path)):
        for folder in name.parents:
            if folder.name in _PROJECT_FOLDERS and _is_project(folder.parent):
                return _PROJECT_FOLDERS[folder.name]
    return None


def _is_project(root: Path) -> bool:
    """Other programs keep a folder of one of these names too."""
    has_both = all((root / name).is_dir() for name in _PROJECT_FOLDERS)
    return has_both or (root / "configs" / "project.yaml").exists()
