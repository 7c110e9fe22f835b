"""Boards for people. `click.echo` drops the colours anywhere but on a terminal."""

import os
from string import ascii_uppercase

import click

from gridmill.boards.board import CENTRE, MARKS, SIDE, Board

_COLOURS = {"T": "bright_red", "D": "bright_magenta", "t": "bright_blue", "d": "bright_cyan"}
_CENTRE_MARK = "*"


def draw(board: Board) -> str:
    lines = ["   " + "".join(f" {letter} " for letter in ascii_uppercase[:SIDE])]
    for row, marks in enumerate(board.rows):
        squares = (
            _square(_CENTRE_MARK if (row, column) == CENTRE else mark)
            for column, mark in enumerate(marks)
        )
        lines.append(f"{row + 1:2} {''.join(squares)}")
    return "\n".join(lines)


def legend() -> str:
    names = {**MARKS, _CENTRE_MARK: "centre"}
    return "  ".join(f"{_square(mark)} {name.replace('_', ' ')}" for mark, name in names.items())


def _square(mark: str) -> str:
    if mark not in _COLOURS or os.environ.get("NO_COLOR"):
        return f" {mark} "
    return click.style(f" {mark} ", fg="black", bg=_COLOURS[mark])
