"""Compiles the C interface to WebAssembly with zig, which brings its own clang and C++ library."""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from .sources import units

ZIG_VERSION = "0.17.1"
"""Another version would give other bytes."""

_TABLE_OF_CALLS = "capi/gridmill.cpp"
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


class CompilerError(Exception):
    """Says why there are no modules."""


class Modules(NamedTuple):
    play_only: bytes
    """Without reviews and ratings, for a small download."""
    full: bytes


def require_zig() -> None:
    from importlib import metadata  # Slow to import, and a wheel's modules are already compiled.

    if ZIG_VERSION not in [found.version for found in metadata.distributions(name="ziglang")]:
        raise CompilerError(
            "the engine's WebAssembly is missing, damaged or out of date: install Gridmill again "
            f"from its wheel, or, to compile it, run 'pip install ziglang=={ZIG_VERSION}'"
        )


def link_arguments(log: str) -> list[str]:
    """Reads the options and the inputs of the last link in zig's log, which quotes no path."""
    links = re.findall(r"^wasm-ld (.+?) -o .+?\.wasm( .+)$", log, re.MULTILINE)
    if not links:
        raise CompilerError(f"zig did not say how it linked the engine:\n{log.strip()}")
    options, inputs = links[-1]
    return [*options.split(), *re.findall(r" (.+?\.[oa])(?= |$)", inputs)]


def compile_modules(root: Path, scratch: Path, jobs: int) -> Modules:
    """Compiles the sources once, and links them with each of the two tables of calls."""

    def zig(*arguments: str) -> str:
        done = subprocess.run(
            [sys.executable, "-m", "ziglang", *arguments],
            cwd=root,  # Sources go by relative paths, so that no folder's name reaches a module.
            # Without the first, zig's own cache keeps every object for good.
            env=os.environ | {"ZIG_LOCAL_CACHE_DIR": str(scratch), "ZIG_VERBOSE_LINK": "1"},
            capture_output=True,
            text=True,
            errors="replace",
        )
        if done.returncode != 0:
            raise CompilerError(f"zig could not compile the engine:\n{done.stderr.strip()}")
        return done.stderr

    def compiled(unit: list[str], *flags: str) -> str:
        name = "".join([unit[0].replace("/", "-"), *flags])
        source, out = scratch / f"{name}.cpp", scratch / f"{name}.o"
        source.write_text("".join(f'#include "{file}"\n' for file in unit))
        smallest = _SMALLEST if Path(unit[0]).parent.name in _COLD_FOLDERS else ()
        zig("c++", *_FLAGS, "-I.", *smallest, *flags, "-c", str(source), "-o", str(out))
        return str(out)

    with ThreadPoolExecutor(jobs) as threads:  # zig itself takes one file at a time.
        objects = list(threads.map(compiled, units(root, leaving_out=_TABLE_OF_CALLS)))

    def linked(table: str) -> bytes:
        module = scratch / "gridmill.wasm"
        log = zig("c++", *_FLAGS, *_LINK_FLAGS, table, *objects, "-o", str(module))
        # This flag saves 8% of the bytes. `zig c++` refuses it, so its link is run again.
        zig("wasm-ld", "--compress-relocations", *link_arguments(log), "-o", str(module))
        return module.read_bytes()

    # The linker drops all that the shorter table does not reach.
    return Modules(
        play_only=linked(compiled([_TABLE_OF_CALLS], "-DGM_PLAY_ONLY")),
        full=linked(compiled([_TABLE_OF_CALLS])),
    )
