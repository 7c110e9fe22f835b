import click

from gridmill.cli.board_art import draw, legend
from gridmill.cli.options import HERE, json_option, seed_option, set_option
from gridmill.cli.output import print_json
from gridmill.project.folder import project_or_defaults
from gridmill.wordgame_tools.boards.generate import random_boards
from gridmill.wordgame_tools.boards.settings import MOST_BOARDS


@click.command("generate", epilog="Example: gridmill board generate --count 3 --seed 7")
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
def command(count: int, seed: int | None, overrides: tuple[str, ...], as_json: bool) -> None:
    """Make distinct random boards by the rules in configs/boards.yaml.

    The same seed gives the same boards. With --json, each is one line.
    """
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
