from collections import Counter
from dataclasses import replace

import pytest

from gridmill.bundle.contents import json_lines
from gridmill.bundle.write.rules import data_files
from gridmill.lexicon.compile import build_dawg
from gridmill.project.folder import Project
from gridmill.stages.wordgame import engine_files
from gridmill.wordgame import Board, Grid, load

WORDS = "AA AB AS AT BA TA ACT BAT CAT SAT TAB TAT ACTS BATS CATS SCAT TABS STATION STATIONS"


@pytest.fixture(scope="session")
def config(checkout):
    return Project(checkout).config


@pytest.fixture(scope="session")
def files(config):
    """A bundle with the project's rules and tiles, and a dictionary of a few words."""
    boards = [config.wordgame.rule_sets["classic"].board, ["." * 15] * 15, ["d" * 15] * 15]
    return {
        **data_files(config),
        **engine_files(),
        **{
            f"dictionaries/{code}.dawg": build_dawg(sorted(WORDS.split()))
            for code in config.languages
        },
        "wordgame/boards.jsonl": json_lines({"rows": rows} for rows in boards),
    }


@pytest.fixture(scope="session")
def real_files(files, checkout):
    words = (checkout / "sources" / "SOWPODS.txt").read_text().upper().split()
    return files | {"dictionaries/en.dawg": build_dawg(sorted(words))}


@pytest.fixture(scope="session")
def classic(real_files):
    return load(real_files.__getitem__, "en", "classic")


@pytest.fixture(scope="session")
def game(files):
    """The standard rules with Scrabble's tiles, so that a new fit changes no score here."""
    tiles = load(files.__getitem__, "en", "classic").tiles
    return replace(load(files.__getitem__), tiles=tiles)


@pytest.fixture(scope="session")
def position(game):
    """Builds a state from racks, plays that lie on the grid, and bonuses by square."""

    def build(*racks, laid=(), bonuses=None, **changes):
        racks = racks if len(racks) > 1 else (*racks, "EEEEEEE")
        grid = Grid().with_tiles(tile for play in laid for tile in play.tiles)
        rows = ["".join((bonuses or {}).get((r, c), ".") for c in range(15)) for r in range(15)]
        rest = Counter(game.tiles.full_bag) - Counter("".join(racks))
        rest -= Counter(tile.face for tile in grid.tiles())
        state = game.start(0, len(racks), Board(rows))
        changes = {"bag": "".join(rest.elements()), **changes}
        return replace(state, grid=grid, racks=tuple(map(game.tiles.in_order, racks)), **changes)

    return build
