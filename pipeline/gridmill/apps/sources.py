"""Finds the installed C++ sources, wrappers, packages and examples that go into a release."""

from pathlib import Path

from gridmill import _core
from gridmill.support.errors import InputError

HEADER = "capi/gridmill.h"

_HERE = Path(__file__).parent
_SOURCE_FOLDERS = ("capi", "common", "lexicon", "nonogram", "rating", "wordgame")
# These make content. No call of the C interface reaches them, and they are slow to compile.
_PIPELINE_ONLY = (
    "lexicon/dawg_writer.cpp",
    "lexicon/kwg_writer.cpp",
    "lexicon/pack_layout.cpp",
    "lexicon/pack_writer.cpp",
    "nonogram/bend.cpp",
    "nonogram/bend.hpp",
    "nonogram/difficulty.cpp",
    "nonogram/difficulty.hpp",
    "nonogram/generate.cpp",
    "nonogram/generate.hpp",
    "nonogram/offensive.cpp",
    "nonogram/pattern.cpp",
    "nonogram/pinwheel.cpp",
    "nonogram/screen/",
    "nonogram/start_model.cpp",
    "nonogram/styles/",
    "nonogram/twins.cpp",
    "nonogram/twins.hpp",
    "wordgame/ai/lessons.cpp",
    "wordgame/ai/selfplay.cpp",
)


def source_root() -> Path:
    return Path(_core.__file__).parent / "cpp"


def engine_sources() -> dict[str, Path]:
    """Lists the C++ behind the C interface, by its path under `source_root()`."""
    root = source_root()
    if not (root / HEADER).is_file():
        raise InputError("lacks the engine's sources; install Gridmill again", root)
    sources = {
        f"{folder}/{name}": path
        for folder in _SOURCE_FOLDERS
        for name, path in _files_in(root / folder).items()
    }
    return {name: path for name, path in sources.items() if not name.startswith(_PIPELINE_ONLY)}


def wrappers() -> dict[str, Path]:
    """Lists the build file and the bindings that go with the C interface, by name."""
    return _files_in(_HERE / "native")


def examples() -> dict[str, Path]:
    return _files_in(_HERE / "examples")


def package(kind: str) -> dict[str, Path]:
    """Lists the files of the `npm` or `dart` package, by their path in it."""
    return _files_in(_HERE / "packages" / kind)


def licence() -> str:
    from importlib import metadata

    text = metadata.distribution("gridmill").read_text("licenses/LICENSE")
    if text is None:
        raise InputError("the installed package lacks its licence; install Gridmill again")
    return text


def _files_in(folder: Path) -> dict[str, Path]:
    """Lists a folder's files, less what editors, interpreters and package managers leave behind."""
    found = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    names = sorted(
        path.as_posix()
        for path in found
        if not any(part.startswith(".") or part == "__pycache__" for part in path.parts)
    )
    return {name: folder / name for name in names}
