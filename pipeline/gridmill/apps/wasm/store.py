"""Keeps one pair of modules beside the installed sources, and compiles them when those change."""

import fcntl
import hashlib
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

from . import compiler, sources
from .compiler import Modules

_MODULE_FILES = ("play-only.wasm", "full.wasm")
# A hash of the modules with all that they were made from. No stale, damaged or half-written pair
# fits it, so reading needs no lock.
_SEAL_FILE = "seal"


def modules(root: Path, jobs: int, notice: Callable[[str], None]) -> Modules:
    """Returns the modules of the sources in `root`. Only if none are kept does it need zig."""
    folder = root.resolve().with_name("wasm")
    inputs = _hash_of_inputs(root)
    if kept := _read(folder, inputs):
        return kept
    compiler.require_zig()
    notice("compiling WebAssembly, once for these sources; it can take a few minutes")
    folder.mkdir(exist_ok=True)
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        # Another build may have compiled them while this one waited.
        return _read(folder, inputs) or _compile_into(folder, root, inputs, jobs)


def _read(folder: Path, inputs: bytes) -> Modules | None:
    try:
        kept = Modules(*((folder / name).read_bytes() for name in _MODULE_FILES))
        return kept if (folder / _SEAL_FILE).read_bytes() == _hash([inputs, *kept]) else None
    except FileNotFoundError:
        return None


def _compile_into(folder: Path, root: Path, inputs: bytes, jobs: int) -> Modules:
    scratch = folder / "scratch"
    shutil.rmtree(scratch, ignore_errors=True)  # What a killed build left.
    scratch.mkdir()
    try:
        made = compiler.compile_modules(root, scratch, jobs)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
    if _hash_of_inputs(root) != inputs:
        raise compiler.CompilerError("the engine's sources changed as they compiled; build again")
    for name, module in zip(_MODULE_FILES, made, strict=True):
        (folder / name).write_bytes(module)
    (folder / _SEAL_FILE).write_bytes(_hash([inputs, *made]))
    return made


def _hash_of_inputs(root: Path) -> bytes:
    """Hashes the sources, their units, and the code that groups and compiles them."""
    paths = sources.sources_in(root)
    code = Path(sources.__file__), Path(compiler.__file__)
    files = [*paths.values(), root / sources.UNITS_FILE, *code]
    return _hash([*map(str.encode, paths), *map(Path.read_bytes, files)])


def _hash(parts: Iterable[bytes]) -> bytes:
    digests = b"".join(hashlib.sha256(part).digest() for part in parts)
    return hashlib.sha256(digests).hexdigest().encode()
