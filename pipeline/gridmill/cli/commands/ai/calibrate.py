from pathlib import Path

import click

from gridmill.changes.self_play import calibrate_chances
from gridmill.cli.game import bundle_reader, game_options
from gridmill.cli.options import HERE, jobs_option, json_option, seed_option
from gridmill.cli.output import print_json, progress_bar
from gridmill.project.folder import open_project
from gridmill.wordgame_tools.engine import load


@click.command("calibrate", epilog="Example: gridmill ai calibrate --lang nl")
@click.option(
    "--games",
    type=click.IntRange(50, 10**6),
    default=12000,
    show_default=True,
    metavar="N",
    help="Games of two players. Three and four players get a quarter as many each.",
)
@seed_option("boards and tiles")
@jobs_option
@game_options
@json_option
def command(
    games: int, seed: int, jobs: int, bundle: Path, language: str, rules: str, as_json: bool
) -> None:
    """Fit the review's win chances to self-play, and keep them in configs/chances/."""
    project = open_project(HERE)
    project.config.language(language)
    game = load(bundle_reader(bundle), language, rules, anagram_table=True)
    path, chances = calibrate_chances(
        project, game, games, seed, jobs, progress_bar, language=language, rules=rules
    )
    if as_json:
        print_json({"file": path.as_posix(), "players": chances.players})
    else:
        click.echo(f"wrote {path}; 'gridmill build' puts it in the bundle")
