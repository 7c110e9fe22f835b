"""Hashes that tell one installed Gridmill from another."""

import hashlib
from functools import cache
from pathlib import Path


def file_hash(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


@cache
def python_code_hash() -> str:
    """The same on every machine, whatever compiled the extension there."""
    hashes = map(file_hash, sorted(Path(__file__).parent.rglob("*.py")))
    return hashlib.sha256("".join(hashes).encode()).hexdigest()
