"""Where the tiles are that a position or a record does not show."""

from collections import Counter

from gridmill.wordgame.board import Grid
from gridmill.wordgame.rules import TileSet


def unseen_tiles(tiles: TileSet, grid: Grid, rack: str) -> str:
    """All that are neither on `grid` nor in `rack`, in tile order."""
    seen = Counter(tile.face for tile in grid.tiles()) + Counter(rack)
    return "".join((Counter(tiles.full_bag) - seen).elements())
