from pathlib import Path

import click

from gridmill.bundle.layout import RULES_FILE, TILES_FILE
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
from gridmill.cli.output import print_json, progress_bar
from gridmill.project.folder import open_project
from gridmill.stages.wordgame import data_files
from gridmill.support.errors import InputError
from gridmill.support.files import write_atomically
from gridmill.support.text import counted
from gridmill.wordgame.bundle_files import fetch
from gridmill.wordgame.moves import BLANK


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
    """Learn what tiles are worth keeping, by self-play, and write it to sources/leaves/.

    It plays by the standard rules, on the bundle's words and boards. Build afterwards, to ship
    the new values.
    """
    from gridmill.play.ai.training import games_by_generation, train, trained_file
    from gridmill.play.engine import load

    project = open_project(HERE, overrides)
    config = project.config
    seed = config.seed if seed is None else seed
    codes = list(dict.fromkeys(languages or config.languages))
    read, wanted = bundle_reader(bundle), data_files(config)
    for code in codes:
        config.language(code)
        for name in RULES_FILE, TILES_FILE.format(code):
            if fetch(read, name, if_missing=b"") != wanted[name]:
                cause = f"its {name} differs from configs/; run 'gridmill build' first"
                raise InputError(cause, bundle)

    games = sum(games_by_generation(config.ai.training))
    results = []
    for code in codes:
        game = load(read, code, anagram_table=True)
        with progress_bar(code, games) as progress:
            model = train(game, config.ai.prior, config.ai.training, seed, jobs, progress)
        path = project.leaves_path(code)
        write_atomically(path, trained_file(game, model, config.ai.training, seed))
        tiles = {face: model.value(face) for face in game.tiles.alphabet + BLANK}
        results.append({"language": code, "file": str(path), "games": games, "tiles": tiles})
        if not as_json:
            ranked = [f"{t} {tiles[t] / 100:+.1f}" for t in sorted(tiles, key=tiles.__getitem__)]
            click.echo(f"{path}: learnt from {counted(games, 'game')}")
            click.echo(f"  best to keep: {', '.join(ranked[:-6:-1])}")
            click.echo(f"  worst: {', '.join(ranked[:5])}")
    if as_json:
        print_json({"seed": seed, "languages": results})
    else:
        click.echo("Run 'gridmill build' to ship the new values.")
