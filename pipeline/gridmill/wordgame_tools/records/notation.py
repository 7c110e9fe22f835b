"""How players write a placement: `8D WINDY` runs across from row 8, `D8 WINDY` runs down."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from gridmill.support.errors import InputError
from gridmill.support.text import small_of
from gridmill.wordgame.board import ACROSS, DOWN, EMPTY, SIZE, Grid, Square, on_board
from gridmill.wordgame.moves import BLANK, Placed, Play
from gridmill.wordgame.rules import RACK_SIZE, TileSet
from gridmill.wordgame.spelling import capital_of, capitals

# What word processors and web pages put into text that passes through them.
_PLAIN = str.maketrans("\u2212\u2013", "--", "\ufeff\u200b")
COORDINATE = "(?:[0-9]{1,2}[A-Za-z]|[A-Za-z][0-9]{1,2})"


def tidy(line: str) -> str:
    """Gives a line single spaces, plain minus signs and composed accents."""
    return " ".join(unicodedata.normalize("NFC", line).translate(_PLAIN).split())


@dataclass(frozen=True)
class Notation:
    """A play as players write it: a coordinate and a word.

    In `word`, lower case is a blank. A tile that lay there before is a dot or its letter, which may
    stand in round brackets. A tile of several letters stands in square ones.
    """

    coordinate: str
    word: str

    def __str__(self) -> str:
        return f"{self.coordinate} {self.word}"


def notate(grid: Grid, play: Play, tiles: TileSet, *, dots: bool = False) -> Notation:
    """Writes a play in notation. `grid` is the board before the play.

    Tiles that lay there already are put in brackets, or with `dots` written as dots.
    """
    first, last = play.tiles[0], play.tiles[-1]
    alone_in_row = first == last and not any(grid.around(first.square, ACROSS))
    direction = DOWN if first.row != last.row or alone_in_row else ACROSS
    before, after = grid.with_tiles(play.tiles).around(first.square, direction)
    run = [*before, first, *after]
    word = ""
    for tile in run:
        letter = tiles.spelling.written(mark(tile, tiles.alphabet))
        word += letter if tile in play.tiles else EMPTY if dots else f"({letter})"
    row, column = str(run[0].row + 1), ascii_uppercase[run[0].column]
    return Notation(row + column if direction == ACROSS else column + row, word.replace(")(", ""))


def read_play(grid: Grid, notation: Notation, tiles: TileSet) -> Play:
    """The tiles that `notation` adds to `grid`. Whether they are legal is the referee's call."""
    (row, column), (down, across) = _start(notation.coordinate)
    laid, alphabet, written = [], tiles.alphabet, tiles.spelling.written
    for step, letter in enumerate(tiles.spelling.read(re.sub("[()]", "", notation.word))):
        square = (row + step * down, column + step * across)
        if not on_board(*square):
            raise InputError(f"{notation} runs off the board")
        if grid.holds(*square):
            if capital_of(letter, alphabet) not in (EMPTY, found := grid.tile(*square).letter):
                cause = f"{notation} has {letter} on {_name(square)}, where {found} lies"
                raise InputError(written(cause))
        elif letter == EMPTY:
            raise InputError(f"{notation} plays through {_name(square)}, which is empty")
        else:
            laid.append(_placed(square, letter, alphabet))
    return Play(laid)


def read_grid(rows: Sequence[str], tiles: TileSet) -> Grid:
    """Reads the tiles on a board. Each square is a dot, a letter, or a blank in lower case."""
    alphabet, rows = tiles.alphabet, list(map(tiles.spelling.read, rows))
    for number, row in enumerate(rows, 1):
        if unknown := re.search(r"\[.*?\]", row):
            raise InputError(f"the grid holds {unknown[0][:10]}, which is no tile of this game")
        if len(row) != SIZE:
            raise InputError(f"row {number} has {len(row)} squares instead of {SIZE}")
    laid = [
        _placed((line, column), letter, alphabet)
        for line, letters in enumerate(rows)
        for column, letter in enumerate(letters)
        if letter != EMPTY
    ]
    if odd := {tile.letter for tile in laid} - set(alphabet):
        raise InputError(f"the grid holds {min(odd)!r}, which is no letter of this game")
    return Grid().with_tiles(laid)


def read_tiles(text: str, tiles: TileSet) -> str:
    """Reads letters of either case and `?` as tiles, and puts them in tile order."""
    faces = capitals(tiles.spelling.read(text), tiles.alphabet)
    if odd := sorted(set(faces) - set(tiles.alphabet + BLANK)):
        raise InputError(f"{odd[0]!r} in {text[:30]!r} is no tile of this game")
    return tiles.in_order(faces)


def read_rack(text: str, tiles: TileSet) -> str:
    rack = read_tiles(text, tiles)
    if len(rack) > RACK_SIZE:
        raise InputError(f"a rack holds {RACK_SIZE} tiles, and {text[:30]!r} has {len(rack)}")
    return rack


def mark(tile: Placed, alphabet: str) -> str:
    """Writes a tile as its letter, in lower case if it is a blank."""
    return small_of(tile.letter, alphabet) if tile.is_blank else tile.letter


def _placed(square: Square, letter: str, alphabet: str) -> Placed:
    return Placed(*square, capital_of(letter, alphabet), letter.islower())


def _start(coordinate: str) -> tuple[Square, Square]:
    """Reads a coordinate as the first square and the direction."""
    if re.fullmatch(COORDINATE, coordinate):
        is_across = coordinate[0].isdigit()
        letter = coordinate[-1] if is_across else coordinate[0]
        square = int(coordinate.strip(letter)) - 1, ascii_uppercase.index(letter.upper())
        if on_board(*square):
            return square, ACROSS if is_across else DOWN
    raise InputError(f"{coordinate} is no square: they run from A1 to {_name((SIZE - 1,) * 2)}")


def _name(square: Square) -> str:
    return f"{ascii_uppercase[square[1]]}{square[0] + 1}"
