"""The legal plays of a position, counted and written out."""

from collections import Counter

import msgspec

from gridmill.records.notation import Notation, notate, read_play
from gridmill.wordgame import Game, Grid, Play, View


class ListedPlay(msgspec.Struct):
    at: str
    word: str
    score: int
    leave: str

    def on(self, grid: Grid) -> Play:
        return read_play(grid, Notation(self.at, self.word))


class Listing(msgspec.Struct, omit_defaults=True):
    moves: int
    top: int
    sum: int
    plays: list[ListedPlay] | None = None


def list_plays(game: Game, view: View, best: int | None) -> Listing:
    """Counts all plays, and writes out the `best` ones; None is all of them."""
    found = game.plays(view)
    listing = Listing(len(found), found[0].score if found else 0, sum(p.score for p in found))
    if best != 0:
        listing.plays = [_listed(view, *scored) for scored in found[:best]]
    return listing


def _listed(view: View, play: Play, score: int) -> ListedPlay:
    notation = notate(view.grid, play)
    leave = "".join((Counter(view.rack) - Counter(play.faces)).elements())
    return ListedPlay(notation.coordinate, notation.word, score, leave)
