from pathlib import Path

import click

from gridmill.cli.game import bundle_reader, game_options
from gridmill.cli.options import HERE, jobs_option, json_option, seed_option
from gridmill.cli.output import print_json, progress_bar
from gridmill.play.engine import load
from gridmill.play.review.chance_fitting import fit, samples
from gridmill.play.review.settings import Chances
from gridmill.project.folder import open_project
from gridmill.support.errors import InputError
from gridmill.support.files import write_atomically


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
    counts = {2: games} | dict.fromkeys(range(3, game.rules.max_players + 1), games // 4)
    limits = project.config.review.bands
    with progress_bar("games", sum(counts.values())) as progress:
        fits = {
            players: fit(samples(game, players, count, seed, jobs, progress), limits)
            for players, count in counts.items()
        }
    if not fits[2]:
        raise InputError(f"{games} games had too few turns for a fit; ask for more")
    chances = Chances({players: bands for players, bands in fits.items() if bands})
    path = project.configs / "chances" / f"{language}.yaml"
    options = f"--lang {language} --rules {rules} --games {games} --seed {seed}"
    write_atomically(path, _as_yaml(chances, options))
    if as_json:
        print_json({"file": path.as_posix(), "players": chances.players})
    else:
        click.echo(f"wrote {path}; 'gridmill build' puts it in the bundle")


def _as_yaml(chances: Chances, options: str) -> str:
    lines = [
        f"# Written by: gridmill ai calibrate {options}",
        "# The keys are explained under `fallback` in review.yaml.",
        "format: 1",
        "players:",
    ]
    for players, bands in chances.players.items():
        lines.append(f"  {players}:")
        lines += (
            f"    - {{unseen: {band.unseen}, doubling: {band.doubling}, turn: {band.turn}}}"
            for band in bands
        )
    return "\n".join(lines) + "\n"
