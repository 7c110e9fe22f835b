"""Compiles the C interface to WebAssembly with zig, which brings its own clang and C++ library."""

import posixpath
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from gridmill.support.errors import CheckError, InputError

_TABLE_OF_CALLS = "capi/gridmill.cpp"
_COMPILED_ALONE = "capi/calls_nonogram.cpp"  # Both games have a Board.
# Their code runs once a call, so its size counts for more than its speed.
_COLD_FOLDERS = ("capi", "rating", "review")
_EXPORTS = (
    "gm_version",
    "gm_new",
    "gm_free",
    "gm_add_file",
    "gm_call",
    "gm_result",
    "malloc",
    "free",
)
_FLAGS = (
    "--target=wasm32-wasi",
    "-mcpu=lime1",  # A fixed set of features, whatever the compiler's default becomes.
    "-std=c++20",
    "-Os",
    "-fno-exceptions",
    "-fno-rtti",
    "-s",
)
_SMALLEST = ("-Xclang", "-Oz")  # zig turns a plain -Oz into -Os.
_LINK_FLAGS = (
    "-mexec-model=reactor",
    "-Wl,-z,stack-size=4194304",
    *(f"-Wl,--export={name}" for name in _EXPORTS),
)


class Modules(NamedTuple):
    play_only: bytes
    """Without reviews and ratings, for a small download."""
    full: bytes


def compiler_version() -> str:
    try:
        return metadata.version("ziglang")
    except metadata.PackageNotFoundError:
        cause = "a release needs zig: install Gridmill again with [wasm] after its wheel or folder"
        raise InputError(cause) from None


def compile_modules(root: Path, sources: Iterable[str], scratch: Path, jobs: int = 1) -> Modules:
    """Compiles the sources once, and links them with each of the two tables of calls.

    `sources` are relative to `root`, so that no folder's name reaches a module.
    """

    def compiled(unit: list[str], *flags: str) -> str:
        name = "".join([unit[0].replace("/", "-"), *flags])
        source, out = scratch / f"{name}.cpp", scratch / f"{name}.o"
        source.write_text("".join(f'#include "{file}"\n' for file in unit))
        smallest = _SMALLEST if Path(unit[0]).parent.name in _COLD_FOLDERS else ()
        _zig(root, "-I.", *smallest, *flags, "-c", str(source), "-o", str(out))
        return str(out)

    with ThreadPoolExecutor(jobs) as threads:  # zig itself takes one file at a time.
        objects = list(threads.map(compiled, _units(sources)))

    def linked(table: str) -> bytes:
        module = scratch / "gridmill.wasm"
        _zig(root, *_LINK_FLAGS, table, *objects, "-o", str(module))
        return module.read_bytes()

    # The linker drops all that the shorter table does not reach.
    return Modules(
        play_only=linked(compiled([_TABLE_OF_CALLS], "-DGM_PLAY_ONLY")),
        full=linked(compiled([_TABLE_OF_CALLS])),
    )


def _units(sources: Iterable[str]) -> list[list[str]]:
    """Groups the files by folder, since headers take longer to compile than the rest."""
    units = defaultdict(list)
    for name in sorted(sources):
        if name.endswith(".cpp") and name != _TABLE_OF_CALLS:
            units[name if name == _COMPILED_ALONE else posixpath.dirname(name)].append(name)
    return list(units.values())


def _zig(root: Path, *arguments: str) -> None:
    command = [sys.executable, "-m", "ziglang", "c++", *_FLAGS, *arguments]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        raise CheckError(f"zig could not compile the engine:\n{done.stderr.strip()}")
