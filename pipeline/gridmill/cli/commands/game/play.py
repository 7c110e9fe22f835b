import secrets
import tempfile
from pathlib import Path

import click

from gridmill.cli.game import bundle_reader
from gridmill.cli.options import game_options, seed_option
from gridmill.cli.output import notice, printable
from gridmill.cli.suggestions import suggested_command, typed_options
from gridmill.cli.terminal_game import TerminalGame
from gridmill.support.files import is_stream, real_path, write_atomically
from gridmill.support.outputs import GAME_RECORD, check_output, keep_older
from gridmill.wordgame_tools.engine import load
from gridmill.wordgame_tools.engine.selfplay import LEVELS
from gridmill.wordgame_tools.records.gcg import write_game


@click.command("play", epilog="Example: gridmill game play --level medium --lang nl --out my.gcg")
@click.option(
    "--level",
    "opponents",
    type=click.Choice(LEVELS, case_sensitive=False),
    multiple=True,
    default=["medium"],
    show_default=True,
    help="An opponent. May be repeated, for up to three.",
)
@seed_option("the tiles, and a random board", otherwise="a new game")
@click.option("--random-board", is_flag=True, help="Play on a random board, not the fixed one.")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Keep the game as a .gcg record. An older record of that name is moved aside.",
)
@game_options
def command(
    opponents: tuple[str, ...],
    seed: int | None,
    random_board: bool,
    out: Path | None,
    bundle: Path,
    language: str,
    rules: str,
) -> None:
    """Play against the computer in the terminal."""
    game = load(bundle_reader(bundle), language, rules, anagram_table=True)
    seed = secrets.randbelow(10**6) if seed is None else seed
    board = game.random_board(seed) if random_board else None
    table = TerminalGame(game, game.start(seed, 1 + len(opponents), board), opponents, seed)
    if out and not is_stream(out):  # Now, rather than after an hour's play.
        check_output(out, GAME_RECORD)
        folder = real_path(out).parent
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    click.echo(f"Game {seed}\n")
    table.play()
    if out:
        if older := keep_older(out):
            notice(printable(f"the older {out} is kept as {older}"))
        write_atomically(out, write_game(game, table.state, table.names))
        if not is_stream(out):
            review = suggested_command("game", "review", out, *typed_options("--bundle"))
            click.echo(f"To go through it move by move: {review}")
