"""Compiles the C interface to WebAssembly with zig, which brings its own clang and C++ library."""

import subprocess
import sys
import tempfile
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from gridmill.errors import CheckError, InputError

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
    "-mexec-model=reactor",
    "-s",
    "-I.",
    "-Wl,-z,stack-size=4194304",
    *(f"-Wl,--export={name}" for name in _EXPORTS),
)


def compiler_version() -> str:
    try:
        return metadata.version("ziglang")
    except metadata.PackageNotFoundError:
        raise InputError("a release needs zig: pip install 'gridmill[wasm]'") from None


def compile_module(root: Path, sources: Iterable[str]) -> bytes:
    """`sources` are relative to `root`, so that no folder's name reaches the module."""
    units = sorted(name for name in sources if name.endswith(".cpp"))
    with tempfile.TemporaryDirectory(prefix="gridmill-") as scratch:
        module = Path(scratch) / "gridmill.wasm"
        command = [sys.executable, "-m", "ziglang", "c++", *_FLAGS, *units, "-o", str(module)]
        done = subprocess.run(command, cwd=root, capture_output=True, text=True, errors="replace")
        if done.returncode != 0:
            raise CheckError(f"zig could not compile the engine:\n{done.stderr.strip()}")
        return module.read_bytes()
