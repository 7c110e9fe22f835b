"""The files that a release takes from the installed package as they are."""

from pathlib import Path

from gridmill import _core
from gridmill.errors import InputError

WASM_FILE = "native/gridmill.wasm"
MODULE_FILE = "native/gridmill.mjs"

_HERE = Path(__file__).parent
_SOURCE_FOLDERS = ("capi", "common", "lexicon", "nonogram", "wordgame")
# These make content. No call of the C interface reaches them, and they are slow to compile.
_PIPELINE_ONLY = {
    "lexicon/dawg_writer.cpp",
    "lexicon/kwg_writer.cpp",
    "lexicon/pack_layout.cpp",
    "lexicon/pack_writer.cpp",
    "nonogram/generate.cpp",
    "nonogram/pattern.cpp",
    "nonogram/pinwheel.cpp",
    "wordgame/leave_lessons.cpp",
    "wordgame/selfplay.cpp",
}


def source_root() -> Path:
    return Path(_core.__file__).parent / "cpp"


def engine_sources() -> dict[str, Path]:
    """The C++ behind the C interface, by its path under `source_root()`."""
    root = source_root()
    if not (root / "capi" / "gridmill.h").is_file():
        raise InputError("lacks the engine's sources; install Gridmill again", root)
    return {
        name: root / name
        for folder in _SOURCE_FOLDERS
        for name in _names(root / folder, f"{folder}/")
        if name not in _PIPELINE_ONLY
    }


def copied_files() -> dict[str, Path]:
    """By their path in the bundle."""
    files = {f"native/src/{name}": path for name, path in engine_sources().items()}
    files["native/gridmill.h"] = files["native/src/capi/gridmill.h"]
    for folder in ("native", "examples"):
        files |= {name: _HERE / name for name in _names(_HERE / folder, f"{folder}/")}
    return files


def licence() -> str:
    from importlib import metadata

    text = metadata.distribution("gridmill").read_text("licenses/LICENSE")
    if text is None:
        raise InputError("the installed package lacks its licence; install Gridmill again")
    return text


def _names(folder: Path, prefix: str) -> list[str]:
    """Without what editors, interpreters and package managers leave behind."""
    found = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return sorted(
        prefix + path.as_posix()
        for path in found
        if not any(part.startswith(".") or part == "__pycache__" for part in path.parts)
    )
