from collections import Counter
from dataclasses import replace

import pytest

from gridmill import wordgame
from gridmill.wordgame import Grid
from gridmill.wordgame_tools import engine


@pytest.fixture(scope="session")
def bundle(real_project):
    return real_project / "build" / "bundle"


@pytest.fixture(scope="session")
def game(bundle):
    """Classic rules, so that a new fit of the tiles changes no score here."""
    return engine.load(bundle, "en", "classic")


@pytest.fixture(scope="session", params=["en", "nl"])
def engines(request, bundle):
    return engine.load(bundle, request.param), wordgame.load(bundle, request.param)


@pytest.fixture(scope="session")
def position(game):
    """Builds a state from racks and the plays that lie on the grid."""

    def build(*racks, laid=(), **changes):
        racks = racks if len(racks) > 1 else (*racks, "EEEEEEE")
        grid = Grid().with_tiles(tile for play in laid for tile in play.tiles)
        used = Counter("".join(racks)) + Counter(tile.face for tile in grid.tiles())
        changes = {"bag": "".join((Counter(game.tiles.full_bag) - used).elements()), **changes}
        racks = tuple(map(game.tiles.in_order, racks))
        return replace(game.start(0, len(racks)), grid=grid, racks=racks, **changes)

    return build
