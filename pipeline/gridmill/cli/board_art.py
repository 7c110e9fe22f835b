"""Draws boards as text. `click.echo` drops the colours anywhere but on a terminal."""

import os
from collections.abc import Callable, Sequence
from string import ascii_uppercase

import click

from gridmill.wordgame import board as wordgame
from gridmill.wordgame.moves import Placed, Play
from gridmill.wordgame.rules import TileSet
from gridmill.wordgame_tools.boards.board import CENTRE, MARKS, SIDE, Board
from gridmill.wordgame_tools.records.notation import mark as tile_mark

_COLOURS = {"T": "bright_red", "D": "bright_magenta", "t": "bright_blue", "d": "bright_cyan"}
_TILE_COLOUR, _NEW_TILE_COLOUR = "bright_yellow", "bright_green"
_CENTRE_MARK = "*"
# Among tiles, a bonus that is drawn as a letter would read as one.
_SIGNS = {"T": "=", "D": "-", "t": '"', "d": "'"}


def draw(board: Board) -> str:
    def square(row: int, column: int) -> str:
        return _square(_CENTRE_MARK if (row, column) == CENTRE else board.rows[row][column])

    return _frame(board.rows, square)


def legend() -> str:
    names = {**MARKS, _CENTRE_MARK: "centre"}
    return "  ".join(f"{_square(mark)} {name.replace('_', ' ')}" for mark, name in names.items())


def draw_position(
    board: wordgame.Board, grid: wordgame.Grid, tiles: TileSet, play: Play | None = None
) -> str:
    """Draws a board with its tiles: blanks in lower case, and those of `play` in brackets."""
    new = {tile.square: tile for tile in play.tiles} if play else {}

    def face(tile: Placed, frame: str) -> str:
        """Fills a square's three characters. A tile of several letters takes up its frame."""
        letters = tiles.spelling.plain(tile_mark(tile, tiles.alphabet))
        return frame.format(letters)[:3] if len(letters) < 3 else letters[:3]

    def square(row: int, column: int) -> str:
        if (row, column) in new:
            return _paint(face(new[row, column], "[{}]"), _NEW_TILE_COLOUR)
        if grid.holds(row, column):
            return _paint(face(grid.tile(row, column), " {} "), _TILE_COLOUR)
        mark = board.rows[row][column]
        return _square(mark, _CENTRE_MARK if (row, column) == CENTRE else _SIGNS.get(mark))

    return _frame(board.rows, square)


def position_legend() -> str:
    return " ".join(
        f"{_square(mark, sign)} {MARKS[mark].replace('_', ' ')}" for mark, sign in _SIGNS.items()
    )


def _frame(rows: Sequence[str], square: Callable[[int, int], str]) -> str:
    lines = ["   " + "".join(f" {letter} " for letter in ascii_uppercase[:SIDE])]
    for row, marks in enumerate(rows):
        squares = (square(row, column) for column in range(len(marks)))
        lines.append(f"{row + 1:2} {''.join(squares)}")
    return "\n".join(lines)


def _square(mark: str, sign: str | None = None) -> str:
    return _paint(f" {sign or mark} ", _COLOURS.get(mark))


def _paint(text: str, colour: str | None) -> str:
    if colour is None or os.environ.get("NO_COLOR"):
        return text
    return click.style(text, fg="black", bg=colour)
