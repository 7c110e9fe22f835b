"""The C interface, driven as an app would drive it. See docs/reference/c-interface.md."""

import ctypes
import json
import weakref
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any

from gridmill import _core
from gridmill.support.errors import InputError


def library_path() -> Path:
    """The shared library, which is installed beside the compiled module."""
    return Path(_core.__file__).with_name("libgridmill.so")


@cache
def library() -> ctypes.CDLL:
    """The functions of `gridmill.h`, with their types."""
    loaded = ctypes.CDLL(str(library_path()))
    engine, text, status = ctypes.c_void_p, ctypes.c_char_p, ctypes.c_int
    for function, result, arguments in (
        (loaded.gm_version, ctypes.c_uint32, ()),
        (loaded.gm_new, engine, ()),
        (loaded.gm_free, None, (engine,)),
        (loaded.gm_add_file, status, (engine, text, text, ctypes.c_size_t)),
        (loaded.gm_call, status, (engine, text, text)),
        (loaded.gm_result, text, (engine,)),
    ):
        function.restype, function.argtypes = result, arguments
    return loaded


class Engine:
    """An engine behind the C interface, with its own copy of a bundle's files. Calls from several
    threads run one at a time."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._lock = Lock()
        self._handle = library().gm_new()
        if not self._handle:
            raise MemoryError
        # At exit, a daemon thread may still be in a call.
        weakref.finalize(self, library().gm_free, self._handle).atexit = False
        for name, data in files.items():
            if library().gm_add_file(self._handle, name.encode(), data, len(data)):
                raise InputError(self._result()["message"], name)

    def call(self, name: str, /, **request: object) -> dict[str, Any]:
        """Makes one call and returns its answer, which on failure has `error` and `message`."""
        with self._lock:
            library().gm_call(self._handle, name.encode(), json.dumps(request).encode())
            return self._result()

    def _result(self) -> dict[str, Any]:
        result: dict[str, Any] = json.loads(library().gm_result(self._handle))
        return result
