"""The version and the hashes that tell one installed Gridmill from another."""

import hashlib
import io
import os
import site
import sys
from functools import cache
from pathlib import Path

import msgspec


def package_version() -> str:
    from importlib import metadata  # Too slow to import for a build that has nothing to do.

    return metadata.version("gridmill")


def file_hash(path: Path | str) -> str:
    # Not `hashlib.file_digest`, which takes longer to clear its buffer than to hash a small file.
    digest = hashlib.sha256()
    with io.FileIO(path) as stream:
        while piece := stream.read(1 << 16):
            digest.update(piece)
    return digest.hexdigest()


@cache
def python_code_hash() -> str:
    """Hashes Gridmill's Python modules. The compiled part is left out, as it varies by machine."""
    tree = os.walk(Path(__file__).parent.parent)  # Three times as fast as `Path.rglob`.
    files = sorted(f"{folder}/{name}" for folder, _, names in tree for name in names)
    hashes = (file_hash(file) for file in files if file.endswith(".py"))
    return hashlib.sha256("".join(hashes).encode()).hexdigest()


@cache
def installed_code_hash() -> str:
    """Hashes Gridmill's Python modules, `_core` and the C interface."""
    from gridmill import _core

    compiled = sorted(Path(_core.__file__).parent.glob("*.so"))
    return python_code_hash() + "".join(map(file_hash, compiled))


@cache
def libraries_hash() -> str:
    """Hashes the versions of Python and of the installed libraries."""
    folders = {Path(msgspec.__file__).parents[1], *map(Path, site.getsitepackages())}
    folders.add(Path(site.getusersitepackages()))
    # The folders' names hold the versions, and `importlib.metadata` is slow.
    libraries = sorted(path.name for folder in folders for path in folder.glob("*.dist-info"))
    return hashlib.sha256(repr((sys.version, libraries)).encode()).hexdigest()
