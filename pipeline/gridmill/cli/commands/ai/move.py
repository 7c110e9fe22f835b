from pathlib import Path

import click

from gridmill.bundle.contents import decode_json
from gridmill.cli.game import (
    FILE_OR_STDIN,
    PLAYER,
    bundle_reader,
    chosen_game,
    read_input,
)
from gridmill.cli.options import game_options, json_option, seed_option
from gridmill.cli.output import print_json
from gridmill.support.errors import at_line
from gridmill.wordgame import Exchange, Move, Play, View
from gridmill.wordgame_tools.engine import NativeGame, load
from gridmill.wordgame_tools.records.move_list import describe
from gridmill.wordgame_tools.records.position_json import JsonPosition
from gridmill.wordgame_tools.records.setup import Setup


@click.command(
    "move", epilog="""Example: echo '{"rack": "RETAINS"}' | gridmill ai move --level expert"""
)
@click.argument("file", type=FILE_OR_STDIN, default="-")
@click.option(
    "--level",
    type=PLAYER,
    default="hard",
    show_default=True,
    help="Who moves.",
)
@seed_option("what the level leaves to chance")
@click.option(
    "--allow-vulgar", is_flag=True, help="Let it make vulgar words. It never makes slurs."
)
@game_options
@json_option
def command(
    file: Path,
    level: str,
    seed: int,
    allow_vulgar: bool,
    bundle: Path,
    language: str,
    rules: str,
    as_json: bool,
) -> None:
    """Choose a move for a position, given as JSON in FILE or on standard input.

    A position has a 'rack', and may have a 'grid' (15 rows of letters and dots) and 'scores'.
    Nothing is kept between calls: a position and a seed always give the same move.
    """
    text, name = read_input(file)
    position = decode_json(text.encode(), JsonPosition, name)
    setup = Setup(language=position.language, rules=position.rules)
    game = load(bundle_reader(bundle), *chosen_game(setup, language, rules), anagram_table=True)
    with at_line(name):
        view = position.view(game)
    move = game.choose(level, view, seed, allow_vulgar=allow_vulgar)
    text = describe(game, view, move)
    if as_json:
        print_json(_document(game, view, move) | {"text": text}, game.tiles.spelling.written)
    else:
        click.echo(text)


def _document(game: NativeGame, view: View, move: Move) -> dict[str, object]:
    if isinstance(move, Play):
        preview = game.preview(view, move)
        words = [word.text for word in preview.words]
        return {"kind": "play", "tiles": move.tiles, "words": words, "score": preview.score}
    if isinstance(move, Exchange):
        return {"kind": "exchange", "tiles": move.tiles, "score": 0}
    return {"kind": "pass", "score": 0}
