"""Finds the installed C++ sources, wrappers, packages and examples that go into a release."""

from pathlib import Path

from gridmill import _core
from gridmill.apps.wasm.sources import files_in, sources_in
from gridmill.support.errors import InputError

HEADER = "capi/gridmill.h"

_HERE = Path(__file__).parent


def source_root() -> Path:
    return Path(_core.__file__).parent / "cpp"


def engine_sources() -> dict[str, Path]:
    """Lists the C++ behind the C interface, by its path under `source_root()`."""
    root = source_root()
    if not (root / HEADER).is_file():
        raise InputError("lacks the engine's sources; install Gridmill again", root)
    return sources_in(root)


def wrappers() -> dict[str, Path]:
    """Lists the build file and the bindings that go with the C interface, by name."""
    return files_in(_HERE / "native")


def examples() -> dict[str, Path]:
    return files_in(_HERE / "examples")


def package(kind: str) -> dict[str, Path]:
    """Lists the files of the `npm` or `dart` package, by their path in it."""
    return files_in(_HERE / "packages" / kind)


def licence() -> str:
    from importlib import metadata

    text = metadata.distribution("gridmill").read_text("licenses/LICENSE")
    if text is None:
        raise InputError("the installed package lacks its licence; install Gridmill again")
    return text
