"""Tracks the board, the bag and the racks, as far as a position or a record shows them."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Self

from gridmill.wordgame.board import Board, Grid
from gridmill.wordgame.moves import Exchange, Move, Pass, Play, Timeout
from gridmill.wordgame.rules import RACK_SIZE, TileSet
from gridmill.wordgame.state import View


def unseen_tiles(tiles: TileSet, grid: Grid, rack: str) -> str:
    """Lists the tiles that are neither on `grid` nor in `rack`, in tile order."""
    seen = Counter(tile.face for tile in grid.tiles()) + Counter(rack)
    return "".join((Counter(tiles.full_bag) - seen).elements())


@dataclass(frozen=True)
class Table:
    """The board, and the sizes of the racks and the bag, at one point of a recorded game.

    A record does not say which tiles were drawn, but their number follows from the moves.
    """

    tiles: TileSet
    board: Board
    grid: Grid
    rack_sizes: tuple[int, ...]
    bag_size: int
    passes: int = 0
    last_play: Play | None = None

    @classmethod
    def dealt(cls, tiles: TileSet, board: Board, players: int) -> Self:
        bag_size = max(0, len(tiles.full_bag) - players * RACK_SIZE)
        return cls(tiles, board, Grid(), (RACK_SIZE,) * players, bag_size)

    def view(self, seat: int, rack: str, scores: tuple[int, ...], to_move: int) -> View:
        return View(
            board=self.board,
            grid=self.grid,
            seat=seat,
            rack=rack,
            scores=scores,
            rack_sizes=self.rack_sizes,
            bag_size=self.bag_size,
            unseen=unseen_tiles(self.tiles, self.grid, rack),
            to_move=to_move,
            passes=self.passes,
            outcome=None,
            last_play=self.last_play,
        )

    def after(self, seat: int, move: Move) -> Self:
        match move:
            case Play():
                drawn = min(len(move.tiles), self.bag_size)
                sizes = list(self.rack_sizes)
                sizes[seat] = max(0, sizes[seat] - len(move.tiles) + drawn)
                return replace(
                    self,
                    grid=self.grid.with_tiles(move.tiles),
                    rack_sizes=tuple(sizes),
                    bag_size=self.bag_size - drawn,
                    passes=0,
                    last_play=move,
                )
            case Exchange():
                return replace(self, passes=0, last_play=None)
            case Pass() | Timeout():
                return replace(self, passes=self.passes + 1, last_play=None)
        return self
