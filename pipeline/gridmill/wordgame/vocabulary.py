"""Which words are familiar, and which no computer player makes."""

from collections.abc import Iterator

from .board import ACROSS, DOWN, Grid
from .moves import Play


class Vocabulary:
    def __init__(self, familiar: bytes, slurs: bytes) -> None:
        """Takes the bytes of a bundle's CODE.familiar.txt and CODE.slurs.txt."""
        self.ranks = {word: rank for rank, word in enumerate(dict.fromkeys(_words(familiar)))}
        self.slurs = frozenset(_words(slurs))

    def is_clean_play(self, grid: Grid, play: Play) -> bool:
        """Whether `play`, laid on `grid`, makes no slur."""
        return self.slurs.isdisjoint(words_made(grid, play))


def words_made(grid: Grid, play: Play) -> Iterator[str]:
    """The main word, then the cross-words."""
    after, first, last = grid.with_tiles(play.tiles), play.tiles[0], play.tiles[-1]
    along, crossing = (ACROSS, DOWN) if first.row == last.row else (DOWN, ACROSS)
    for tile, direction in ((first, along), *((tile, crossing) for tile in play.tiles)):
        before, behind = after.around(tile.square, direction)
        if before or behind:
            yield "".join(placed.letter for placed in (*before, tile, *behind))


def _words(data: bytes) -> list[str]:
    return [word.decode(errors="replace") for word in data.split()]
