from pathlib import Path
from typing import TYPE_CHECKING

import click

from gridmill.cli.options import (
    HERE,
    PATH,
    game_options,
    jobs_option,
    json_option,
    seed_option,
    set_option,
)
from gridmill.cli.output import print_json, progress_bar
from gridmill.project.folder import project_or_defaults
from gridmill.support.errors import InputError
from gridmill.support.files import read_text
from gridmill.wordgame.board import Board, read_board
from gridmill.wordgame.fields import parse
from gridmill.wordgame_tools.boards.generate import random_boards
from gridmill.wordgame_tools.boards.settings import MOST_BOARDS

if TYPE_CHECKING:
    from gridmill.wordgame_tools.boards.fairness import Fairness


@click.group("board", epilog="Example: gridmill board generate --count 3 --seed 7")
def command() -> None:
    """Work with the word game's bonus boards."""


@command.command("generate", epilog="Example: gridmill board generate --count 3 --seed 7")
@click.option(
    "--count",
    type=click.IntRange(1, MOST_BOARDS),
    default=1,
    show_default=True,
    metavar="N",
    help="Boards to make.",
)
@seed_option("the boards", otherwise="the project's")
@set_option
@json_option
def generate(count: int, seed: int | None, overrides: tuple[str, ...], as_json: bool) -> None:
    """Make distinct random boards by the rules in configs/boards.yaml.

    The same seed gives the same boards. With --json, each is one line.
    """
    # Imported here, since `gridmill --help` loads this file.
    from gridmill.cli.board_art import draw, legend

    config = project_or_defaults(HERE, overrides).config
    seed = config.seed if seed is None else seed
    boards = random_boards(config.boards, seed, count)
    if as_json:
        for board in boards:
            print_json(board)
        return
    for number, board in enumerate(boards, 1):
        click.echo(f"Board {number} of seed {seed}\n{draw(board)}\n")
    click.echo(legend())


@command.command("fairness", epilog="Example: gridmill board fairness --count 5 --games 2000")
@click.option(
    "--count",
    type=click.IntRange(1),
    default=10,
    show_default=True,
    metavar="N",
    help="Boards to measure, from the first.",
)
@click.option(
    "--games",
    type=click.IntRange(1, 10**7),
    default=1000,
    show_default=True,
    metavar="N",
    help="Games on each board.",
)
@seed_option("the tiles")
@click.option(
    "--boards",
    "file",
    type=PATH,
    metavar="FILE",
    help="The output of 'board generate --json'.  [default: the bundle's boards]",
)
@jobs_option
@game_options
@json_option
def fairness(
    count: int,
    games: int,
    seed: int,
    file: Path | None,
    jobs: int,
    bundle: Path,
    language: str,
    rules: str,
    as_json: bool,
) -> None:
    """Measure the first player's advantage and the score spread of boards, by self-play.

    Boards count from 0; a bundle's first is the fixed one. With --json, each board is one line.
    """
    from gridmill.cli.game import bundle_reader
    from gridmill.wordgame_tools.boards.fairness import measure_board
    from gridmill.wordgame_tools.engine import load

    game = load(bundle_reader(bundle), language, rules, anagram_table=True)
    boards = (_read(file) if file else game.boards)[:count]
    if not as_json:
        click.echo("board  first player wins (95% interval)   lead  spread  mean score")
    for number, board in enumerate(boards):
        with progress_bar(f"board {number}", games) as progress:
            measured = measure_board(game, board, games, seed, jobs, progress)
        if as_json:
            print_json(measured)
        else:
            click.echo(_row(number, measured))


def _read(file: Path) -> list[Board]:
    lines = enumerate(read_text(file).split("\n"), 1)
    boards = [read_board(parse(line, f"{file}:{n}")["rows"]) for n, line in lines if line.strip()]
    if not boards:
        raise InputError("holds no board", file)
    return boards


def _row(number: int, measured: "Fairness") -> str:
    low, high = measured.interval
    return (
        f"{number:5}  {measured.first_wins:15.1%} ({low:5.1%} to {high:5.1%})  "
        f"{measured.first_lead:+5.1f}  {measured.spread:6.1f}  {measured.mean_score:10.1f}"
    )
