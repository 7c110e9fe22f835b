"""Fits a language's tiles, and keeps them in `configs/tiles/`."""

from pathlib import Path
from typing import Literal

from gridmill.lexicon.combining import read_lists
from gridmill.lexicon.settings import Tiles
from gridmill.lexicon.tile_fit import fit_tiles
from gridmill.project.config import FORMAT
from gridmill.project.folder import Project
from gridmill.project.sources import checked_source
from gridmill.support.errors import InputError
from gridmill.support.files import write_atomically


def tiles_path(project: Project, code: str) -> Path:
    path = project.configs / "tiles" / f"{code}.yaml"
    return path.with_suffix(".yml") if path.with_suffix(".yml").exists() else path


def _fit(project: Project, code: str) -> Tiles:
    language = project.config.language(code)
    for name in language.list_names:
        checked_source(project, name)
    try:
        return fit_tiles(read_lists(project.sources, language).words, language)
    except ValueError as error:
        raise InputError(str(error), project.sources / language.source) from None


def _write(project: Project, code: str, tiles: Tiles) -> None:
    lines = [
        f"# {tiles.total} tiles, fitted by 'gridmill tiles fit --lang {code}'. Edit them freely:",
        "# a new word list does not change this file.",
        f"format: {FORMAT}",
        "",
        "# A blank stands for any letter and is worth 0.",
        f"blanks: {tiles.blanks}",
        "# How many of each letter the bag holds, and the points for one.",
        "letters:",
        *(
            f"  {letter}: {{count: {tile.count}, value: {tile.value}}}"
            for letter, tile in tiles.letters.items()
        ),
    ]
    write_atomically(tiles_path(project, code), "\n".join(lines) + "\n")


def fit_and_write_tiles(
    project: Project, code: str, replace: bool = False
) -> tuple[Tiles, Literal["written", "unchanged", "kept"]]:
    """Fits a language's tiles, and says what became of its file. Only `replace` overwrites one.

    Open the project again to see new tiles, as its config is cached.
    """
    tiles = _fit(project, code)
    if replace or code not in project.config.tiles:
        _write(project, code, tiles)
        return tiles, "written"
    return tiles, "unchanged" if project.config.tiles[code] == tiles else "kept"
