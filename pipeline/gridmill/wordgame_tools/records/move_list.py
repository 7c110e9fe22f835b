"""Counts the plays of a position, and writes moves as players read them."""

from collections import Counter

import msgspec

from gridmill.wordgame import Exchange, Grid, Move, Pass, Play, TileSet, View
from gridmill.wordgame_tools.engine import NativeGame
from gridmill.wordgame_tools.records.notation import Notation, notate, read_play


class ListedPlay(msgspec.Struct):
    at: str
    word: str
    score: int
    leave: str

    def on(self, grid: Grid, tiles: TileSet) -> Play:
        return read_play(grid, Notation(self.at, self.word), tiles)


class Listing(msgspec.Struct, omit_defaults=True):
    moves: int
    top: int
    sum: int
    plays: list[ListedPlay] | None = None


def list_plays(game: NativeGame, view: View, best: int | None) -> Listing:
    """Counts all plays, and writes out the `best` ones; None is all of them."""
    listing = Listing(*game.summary(view))
    if best != 0:
        found = game.best(view, best) if best and best < listing.moves else game.plays(view)
        listing.plays = [_listed(game, view, each.play, each.score) for each in found]
    return listing


def describe(game: NativeGame, view: View, move: Move) -> str:
    """Writes a move in a few words, such as `8D WINDY +32` or `pass`."""
    if isinstance(move, Play):
        notation = notate(view.grid, move, game.tiles)
        return f"{notation} +{game.preview(view, move).score}"
    if isinstance(move, Exchange):
        return f"exchange {game.tiles.spelling.written(move.tiles)}"
    return "pass" if isinstance(move, Pass) else "leave the game"


def _listed(game: NativeGame, view: View, play: Play, score: int) -> ListedPlay:
    notation = notate(view.grid, play, game.tiles)
    leave = "".join((Counter(view.rack) - Counter(play.faces)).elements())
    return ListedPlay(notation.coordinate, notation.word, score, game.tiles.spelling.written(leave))
