"""Checks that a release has every file that an app starts from."""

from collections.abc import Iterator

from gridmill.bundle.contents import Bundle
from gridmill.bundle.layout import (
    CMAKE_FILE,
    EXAMPLES_FOLDER,
    HEADER_FILE,
    MODULE_FILE,
    NATIVE_FOLDER,
    WASM_FILE,
)
from gridmill.support.workers import Workers

_ENTRY_POINTS = (WASM_FILE, MODULE_FILE, HEADER_FILE, CMAKE_FILE)


def problems(bundle: Bundle, workers: Workers) -> Iterator[str]:
    if not any(name.startswith((NATIVE_FOLDER, EXAMPLES_FOLDER)) for name in bundle.files):
        return
    for name in _ENTRY_POINTS:
        if name not in bundle.files:
            yield f"{name}: is missing"
    if WASM_FILE in bundle.files and not bundle.files[WASM_FILE].startswith(b"\0asm"):
        yield f"{WASM_FILE}: is not WebAssembly"
