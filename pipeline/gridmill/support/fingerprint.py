"""The version and the hashes that tell one installed Gridmill from another."""

import hashlib
from functools import cache
from pathlib import Path


def package_version() -> str:
    from importlib import metadata  # Too slow to import for a build that has nothing to do.

    return metadata.version("gridmill")


def file_hash(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


@cache
def python_code_hash() -> str:
    """Hashes Gridmill's Python modules. The compiled part is left out, as it varies by machine."""
    modules = sorted(Path(__file__).parent.parent.rglob("*.py"), key=str)
    # Not `file_hash`, whose buffer costs more to clear than a module does to hash.
    hashes = (hashlib.sha256(module.read_bytes()).digest() for module in modules)
    return hashlib.sha256(b"".join(hashes)).hexdigest()
