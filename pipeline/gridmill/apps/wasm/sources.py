"""Selects the C++ behind the C interface, and groups it for the compiler."""

from collections import defaultdict
from pathlib import Path

UNITS_FILE = "units.txt"
"""Written by CMake: a line for each source that compiles with others, and its unit's name."""

_SOURCE_FOLDERS = ("capi", "common", "lexicon", "nonogram", "rating", "wordgame")
# These make content. No call of the C interface reaches them, and they are slow to compile.
_PIPELINE_ONLY = (
    "lexicon/dawg_writer.cpp",
    "lexicon/kwg_writer.cpp",
    "lexicon/pack_layout.cpp",
    "lexicon/pack_writer.cpp",
    "nonogram/bend.cpp",
    "nonogram/bend.hpp",
    "nonogram/canvas.cpp",
    "nonogram/canvas.hpp",
    "nonogram/difficulty.cpp",
    "nonogram/difficulty.hpp",
    "nonogram/generate.cpp",
    "nonogram/generate.hpp",
    "nonogram/offensive.cpp",
    "nonogram/parts.cpp",
    "nonogram/parts.hpp",
    "nonogram/pattern.cpp",
    "nonogram/pinwheel.cpp",
    "nonogram/repair.cpp",
    "nonogram/repair.hpp",
    "nonogram/screen/",
    "nonogram/start_model.cpp",
    "nonogram/styles/",
    "nonogram/tracing.cpp",
    "nonogram/tracing.hpp",
    "nonogram/twins.cpp",
    "nonogram/twins.hpp",
    "wordgame/ai/lessons.cpp",
    "wordgame/ai/selfplay.cpp",
)


def sources_in(root: Path) -> dict[str, Path]:
    """Lists the sources and headers by their path under `root`."""
    sources = {
        f"{folder}/{name}": path
        for folder in _SOURCE_FOLDERS
        for name, path in files_in(root / folder).items()
    }
    return {name: path for name, path in sources.items() if not name.startswith(_PIPELINE_ONLY)}


def units(root: Path, leaving_out: str) -> list[list[str]]:
    """Lists the files that compile as one, as they do in the native build."""
    lines = (root / UNITS_FILE).read_text("utf-8").splitlines()
    unit_of = dict(line.rsplit(maxsplit=1) for line in lines)
    grouped = defaultdict(list)
    for name in sorted(sources_in(root)):
        if name.endswith(".cpp") and name != leaving_out:
            grouped[unit_of.get(name, name)].append(name)
    return list(grouped.values())


def files_in(folder: Path) -> dict[str, Path]:
    """Lists a folder's files, less what editors, interpreters and package managers leave behind."""
    found = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    names = sorted(
        path.as_posix()
        for path in found
        if not any(part.startswith(".") or part == "__pycache__" for part in path.parts)
    )
    return {name: folder / name for name in names}
