"""Gathers the sources, examples and manual pages that a release hands to app teams."""

import posixpath
import re
from pathlib import Path

from gridmill import _core
from gridmill.support.errors import InputError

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
    "wordgame/ai/leave_lessons.cpp",
    "wordgame/ai/selfplay.cpp",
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


_PLACES = {
    "guides/app-developer.md": "README.md",
    "reference/bundle.md": "docs/bundle.md",
    "reference/c-interface.md": "docs/c-interface.md",
    "reference/pack-format.md": "docs/pack-format.md",
    "reference/python-api.md": "docs/python-api.md",
    "reference/rules.md": "docs/rules.md",
}
_LINK = re.compile(r"\[([^]]+)\]\(([\w./-]+\.md)(#[\w-]+)?\)")


def pages() -> dict[str, str]:
    """By their path in the release. A link to a page that is left out becomes plain text."""
    return {place: _relinked(page) for page, place in _PLACES.items()}


def _relinked(page: str) -> str:
    def relink(link: re.Match[str]) -> str:
        text, target, anchor = link.groups("")
        place = _PLACES.get(posixpath.normpath(f"{page}/../{target}"))
        if place is None:
            return text
        return f"[{text}]({'../' * _PLACES[page].count('/')}{place}{anchor})"

    return _LINK.sub(relink, (Path(_core.__file__).parent / "docs" / page).read_text("utf-8"))
