"""Compiles the C interface to WebAssembly with zig, which brings its own clang and C++ library."""

import subprocess
import sys
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from importlib import metadata
from pathlib import Path

from gridmill.support.errors import CheckError, InputError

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
_LINK_FLAGS = (
    "-mexec-model=reactor",
    "-Wl,-z,stack-size=4194304",
    *(f"-Wl,--export={name}" for name in _EXPORTS),
)


def compiler_version() -> str:
    try:
        return metadata.version("ziglang")
    except metadata.PackageNotFoundError:
        cause = "a release needs zig: install Gridmill again with [wasm] after its wheel or folder"
        raise InputError(cause) from None


def compile_module(root: Path, sources: Iterable[str], scratch: Path, jobs: int = 1) -> bytes:
    """Compiles the sources to one WebAssembly module.

    `sources` are relative to `root`, so that no folder's name reaches the module.
    """
    units = sorted(name for name in sources if name.endswith(".cpp"))
    module = scratch / "gridmill.wasm"
    objects = [f"{scratch}/{number}.o" for number in range(len(units))]
    with ThreadPoolExecutor(jobs) as threads:  # zig itself takes one file at a time.
        steps = (("-I.", "-c", unit, "-o", out) for unit, out in zip(units, objects, strict=True))
        list(threads.map(lambda arguments: _zig(root, *arguments), steps))
    _zig(root, *_LINK_FLAGS, *objects, "-o", str(module))
    return module.read_bytes()


def _zig(root: Path, *arguments: str) -> None:
    command = [sys.executable, "-m", "ziglang", "c++", *_FLAGS, *arguments]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        raise CheckError(f"zig could not compile the engine:\n{done.stderr.strip()}")
