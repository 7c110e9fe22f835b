import sys
from pathlib import Path

import click

from gridmill.bundle.reader import decode_json
from gridmill.cli.game import bundle_reader, chosen_game, game_options
from gridmill.cli.options import PATH, SEED, json_option
from gridmill.cli.output import print_json
from gridmill.errors import InputError
from gridmill.files import MEGABYTE, decode, read_text
from gridmill.native import NativeGame, load
from gridmill.native.selfplay import PLAYERS
from gridmill.records.notation import notate
from gridmill.records.position_json import JsonPosition
from gridmill.records.setup import Setup
from gridmill.wordgame import Exchange, Move, Play, View, WordGameError


@click.command(
    "move", epilog="""Example: echo '{"rack": "RETAINS"}' | gridmill ai move --level expert"""
)
@click.argument("file", type=PATH, default="-")
@click.option("--level", type=click.Choice(PLAYERS), default="hard", show_default=True)
@click.option("--seed", type=SEED, default=0, show_default=True, metavar="S")
@game_options
@json_option
def command(
    file: Path, level: str, seed: int, bundle: Path, language: str, rules: str, as_json: bool
) -> None:
    """Choose a move for a position, given as JSON in FILE or on standard input.

    Nothing is kept between calls: a position and a seed always give the same move.
    """
    name = "standard input" if str(file) == "-" else str(file)
    text = decode(sys.stdin.buffer.read(MEGABYTE), name) if str(file) == "-" else read_text(file)
    position = decode_json(text.encode(), JsonPosition, name)
    setup = Setup(language=position.language, rules=position.rules)
    game = load(bundle_reader(bundle), *chosen_game(setup, language, rules), anagram_table=True)
    try:
        view = position.view(game)
    except (InputError, WordGameError) as error:
        raise InputError(str(error), name) from None
    described = _described(game, view, game.choose(level, view, seed))
    if as_json:
        print_json(described)
    else:
        click.echo(described["text"])


def _described(game: NativeGame, view: View, move: Move) -> dict[str, object]:
    if isinstance(move, Play):
        preview = game.preview(view, move)
        return {
            "kind": "play",
            "tiles": [tuple(tile) for tile in move.tiles],
            "words": [word.text for word in preview.words],
            "score": preview.score,
            "text": f"{notate(view.grid, move)} +{preview.score}",
        }
    if isinstance(move, Exchange):
        return {
            "kind": "exchange",
            "tiles": move.tiles,
            "score": 0,
            "text": f"exchange {move.tiles}",
        }
    return {"kind": "pass", "score": 0, "text": "pass"}
