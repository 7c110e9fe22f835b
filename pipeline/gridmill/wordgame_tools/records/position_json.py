"""A position as JSON: what one player can see, and no more."""

from collections import Counter
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from gridmill.support.errors import InputError
from gridmill.wordgame.board import EMPTY, SIZE, Board, Grid
from gridmill.wordgame.game import Game
from gridmill.wordgame.moves import Play
from gridmill.wordgame.rules import RACK_SIZE
from gridmill.wordgame.state import View
from gridmill.wordgame_tools.records.known_tiles import unseen_tiles
from gridmill.wordgame_tools.records.notation import read_grid, read_rack

_Rows = Annotated[
    tuple[Annotated[str, Meta(min_length=SIZE, max_length=SIZE)], ...],
    Meta(min_length=SIZE, max_length=SIZE),
]
_Tiles = Annotated[  # A tile of several letters makes its row longer.
    tuple[Annotated[str, Meta(min_length=SIZE, max_length=6 * SIZE)], ...],
    Meta(min_length=SIZE, max_length=SIZE),
]
_Score = Annotated[int, Meta(ge=-(10**6), le=10**6)]


class JsonPosition(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    rack: Annotated[str, Meta(min_length=1)]
    grid: _Tiles = (EMPTY * SIZE,) * SIZE
    """A dot is an empty square; lower case is a blank."""
    board: _Rows | None = None
    scores: Annotated[tuple[_Score, ...], Meta(min_length=2, max_length=4)] = (0, 0)
    seat: Annotated[int, Meta(ge=0)] = 0
    rack_sizes: tuple[Annotated[int, Meta(ge=1, le=RACK_SIZE)], ...] | None = None
    passes: Annotated[int, Meta(ge=0, le=40)] = 0
    language: str | None = None
    rules: str | None = None
    format: Literal[1] = 1
    last_play: Annotated[tuple[tuple[int, int], ...], Meta(max_length=RACK_SIZE)] = ()
    """The squares that the turn before this one filled, as row and column."""

    def view(self, game: Game) -> View:
        """Gives what the player in `seat` sees.

        The unseen tiles are all that are neither on the board nor on the rack.
        """
        if self.seat >= len(self.scores):
            raise InputError(f"seat {self.seat} has no score; seats count from 0")
        rack = read_rack(self.rack, game.tiles)
        grid = read_grid(self.grid, game.tiles)
        seen = Counter(rack) + Counter(tile.face for tile in grid.tiles())
        if surplus := seen - Counter(game.tiles.full_bag):
            tile = game.tiles.spelling.written(min(surplus))
            raise InputError(f"the grid and the rack hold more {tile} than the game has")
        unseen = unseen_tiles(game.tiles, grid, rack)
        sizes = self._sizes(len(rack), len(unseen))
        return View(
            board=Board(self.board) if self.board else game.boards[0],
            grid=grid,
            seat=self.seat,
            rack=rack,
            scores=self.scores,
            rack_sizes=sizes,
            bag_size=len(unseen) + len(rack) - sum(sizes),
            unseen=unseen,
            to_move=self.seat,
            passes=self.passes,
            outcome=None,
            last_play=self._last_play(grid),
        )

    def _last_play(self, grid: Grid) -> Play | None:
        lying = {tile.square: tile for tile in grid.tiles()}
        for row, column in self.last_play:
            if (row, column) not in lying:
                raise InputError(f"last_play has row {row}, column {column}, which holds no tile")
        return Play({lying[square] for square in self.last_play}) if self.last_play else None

    def _sizes(self, own: int, unseen: int) -> tuple[int, ...]:
        """Gives the size of each seat's rack, as stated or else as full as the tiles allow."""
        seats = range(len(self.scores))
        other = min(RACK_SIZE, unseen) if len(seats) == 2 else RACK_SIZE
        sizes = self.rack_sizes or tuple(own if seat == self.seat else other for seat in seats)
        if (
            len(sizes) != len(seats)
            or sizes[self.seat] != own
            or not 0 < sum(sizes) - own <= unseen
        ):
            raise InputError(
                f"rack_sizes must give each seat's number of tiles: {own} for seat {self.seat}, "
                f"and at most the {unseen} unseen ones for the others together"
            )
        return sizes
