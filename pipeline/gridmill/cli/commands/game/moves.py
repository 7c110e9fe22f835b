from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

import click

from gridmill.cli.board_art import draw_position, position_legend
from gridmill.cli.game import FILE_OR_STDIN, bundle_reader, chosen_game, read_input
from gridmill.cli.options import game_options, json_option
from gridmill.cli.output import notice, print_json, printable
from gridmill.support.errors import at_line
from gridmill.support.text import counted
from gridmill.wordgame import TileSet, View
from gridmill.wordgame_tools.engine import load
from gridmill.wordgame_tools.records.cgp import (
    Position,
    read_position,
    read_positions,
    unused_columns,
)
from gridmill.wordgame_tools.records.move_list import Listing, list_plays

_PLAYS_SHOWN = 10
_EMPTY_BOARD = "/".join(["15"] * 15)


@click.command("moves", epilog=f"\b\nExample: gridmill game moves '{_EMPTY_BOARD} AEINRS?/ 0/0 0'")
@click.argument("cgp", nargs=-1)
@click.option(
    "--positions",
    "file",
    type=FILE_OR_STDIN,
    metavar="FILE",
    help="A CGP position a line, or a table with a 'cgp' column; - is standard input.",
)
@click.option(
    "--top",
    type=click.IntRange(0),
    metavar="N",
    help=f"List the N best plays.  [default: {_PLAYS_SHOWN} below a board]",
)
@click.option("--list", "list_all", is_flag=True, help="List every play.")
@game_options
@json_option
def command(
    cgp: tuple[str, ...],
    file: Path | None,
    top: int | None,
    list_all: bool,
    bundle: Path,
    language: str,
    rules: str,
    as_json: bool,
) -> None:
    """Find every legal play of a CGP position, or of each position in a file.

    One position is drawn with its best play on the board. With --json, each position is one line.
    """
    if bool(cgp) == (file is not None):
        raise click.UsageError("give either one CGP position or --positions FILE")
    if top is not None and list_all:
        raise click.UsageError("give either --top or --list")
    if top is None and not list_all:
        top = _PLAYS_SHOWN if cgp and not as_json else 0
    name: str | None = None
    positions: Sequence[tuple[int | None, Position]]
    if file:
        text, name = read_input(file)
        positions = read_positions(text, name)
        if columns := unused_columns(text):
            notice(printable(f"{name}: columns that are not used: {', '.join(columns)}"))
    else:
        positions = [(None, read_position(" ".join(cgp)))]
    if unused := sorted({operation for _, position in positions for operation in position.unused}):
        notice(printable(f"CGP operations that are not applied: {', '.join(unused[:10])}"))
    read = bundle_reader(bundle)
    game_for = cache(lambda setup: load(read, *chosen_game(setup, language, rules)))
    tasks = []
    for line, position in positions:  # All are checked before the first is printed.
        with at_line(name, line):
            game = game_for(replace(position.setup, board=None))
            tasks.append((line, game, position.view(game.tiles, game.boards[0])))
    for line, game, view in tasks:
        listing = list_plays(game, view, top)
        if as_json:
            print_json(listing)
        elif file:
            _print_listing(f"line {line}", listing)
        else:
            _draw(view, listing, game.tiles)


def _draw(view: View, listing: Listing, tiles: TileSet) -> None:
    best = listing.plays[0].on(view.grid, tiles) if listing.plays else None
    click.echo(f"{draw_position(view.board, view.grid, tiles, best)}\n\n{position_legend()}\n")
    _print_listing(f"Rack {tiles.spelling.written(view.rack) or '(empty)'}", listing)


def _print_listing(title: str, listing: Listing) -> None:
    lines = [f"{title}: {counted(listing.moves, 'play')}, top {listing.top}, sum {listing.sum:,}"]
    plays = listing.plays or []
    width = max((len(play.word) for play in plays), default=0)
    for play in plays:
        leave = f"  keeps {play.leave}" if play.leave else ""
        lines.append(f"{play.score:5}  {play.at:3} {play.word:{width}}{leave}".rstrip())
    click.echo("\n".join(lines))
