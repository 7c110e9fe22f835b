"""The command that learns the AI's values from self-play."""

from pathlib import Path

import click

from gridmill.cli.game import bundle_reader
from gridmill.cli.options import (
    HERE,
    LANGUAGE,
    bundle_option,
    jobs_option,
    json_option,
    seed_option,
    set_option,
)
from gridmill.cli.output import notice, print_json, progress_bar
from gridmill.project.folder import open_project
from gridmill.support.text import counted

_ENOUGH_GAMES = 10_000


@click.command("train", epilog="Example: gridmill ai train --lang nl")
@click.option(
    "--lang",
    "languages",
    multiple=True,
    type=LANGUAGE,
    help="A language to train. May be repeated.  [default: all]",
)
@seed_option("the games", otherwise="the project's")
@jobs_option
@bundle_option
@set_option
@json_option
def command(
    languages: tuple[str, ...],
    seed: int | None,
    jobs: int,
    bundle: Path,
    overrides: tuple[str, ...],
    as_json: bool,
) -> None:
    """Learn what kept tiles and open boards are worth, and write it to sources/leaves/.

    `hard` plays itself under each rule set, on the bundle's words and boards. Build afterwards, to
    ship the new values.
    """
    from gridmill.changes.self_play import require_current_bundle, train_leaves

    project = open_project(HERE, overrides)
    config = project.config
    seed = config.seed if seed is None else seed
    codes = list(dict.fromkeys(languages or config.languages))
    read = bundle_reader(bundle)
    require_current_bundle(project, codes, read, bundle)

    results = []
    for code in codes:
        trained = train_leaves(project, code, read, seed, jobs, progress_bar)
        path, games, tiles = trained.path, trained.games, trained.tile_values
        results.append({"language": code, "file": str(path), "games": games, "tiles": tiles})
        if not as_json:
            ranked = [f"{t} {tiles[t] / 100:+.1f}" for t in sorted(tiles, key=tiles.__getitem__)]
            click.echo(f"{path}: learnt from {counted(games, 'game')}")
            click.echo(f"  best to keep: {', '.join(ranked[:-6:-1])}")
            click.echo(f"  worst: {', '.join(ranked[:5])}")
        if games < _ENOUGH_GAMES:
            notice(f"{path}: values from so few games may weaken the AI; raise ai.training.games")
    if as_json:
        print_json({"seed": seed, "languages": results})
    else:
        click.echo("Run 'gridmill build' to ship the new values.")
