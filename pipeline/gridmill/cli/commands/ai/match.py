from pathlib import Path

import click

from gridmill.cli.game import PLAYER, bundle_reader
from gridmill.cli.options import (
    game_options,
    jobs_option,
    json_option,
    scheduler_option,
    seed_option,
)
from gridmill.cli.output import notice, print_json, progress_bar
from gridmill.support.cluster import cluster_workers
from gridmill.support.text import counted
from gridmill.wordgame_tools.ai.match import Match, tally
from gridmill.wordgame_tools.engine import load

_MOST_GAMES = 10**9


@click.command("match", epilog="Example: gridmill ai match hard medium --games 1000 --seed 7")
@click.argument("a", type=PLAYER)
@click.argument("b", type=PLAYER)
@click.option(
    "--games",
    type=click.IntRange(1, _MOST_GAMES),
    default=100,
    show_default=True,
    metavar="N",
    help="Games to play.",
)
@seed_option("boards and tiles")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Keep each game there as a .gcg record.",
)
@jobs_option
@scheduler_option
@game_options
@json_option
def command(
    a: str,
    b: str,
    games: int,
    seed: int,
    out: Path | None,
    jobs: int,
    scheduler: str | None,
    bundle: Path,
    language: str,
    rules: str,
    as_json: bool,
) -> None:
    """Play one computer player against another, and count the first one's wins.

    Games come in pairs: the same board and bag, with the seats swapped.
    """
    read = bundle_reader(bundle)
    used: dict[str, bytes] = {}
    game = load(lambda name: used.setdefault(name, read(name)), language, rules, anagram_table=True)
    match = Match((a, b), range(games), seed, keep_moves=out is not None)
    names = (a, b) if a != b else (f"{a}-a", f"{b}-b")
    keep = None
    if out:
        from gridmill.wordgame_tools.records.game_files import record_keeper

        keep = record_keeper(out, game, names, games)
    with progress_bar("games", games) as progress:
        if scheduler:
            with cluster_workers(scheduler, notice) as workers:
                result = tally(match.play_on(workers, game, used, progress), keep)
        else:
            result = tally(match.play(game, jobs, progress), keep)
    if as_json:
        print_json(result)
        return
    low, high = result.interval
    click.echo(
        f"{names[0]} against {names[1]}: {result.wins:,} won, {result.draws:,} drawn, "
        f"{result.losses:,} lost\n"
        f"share: {result.share:.1%}; 95% interval {low:.1%} to {high:.1%}\n"
        f"mean scores: {result.mean_scores[0]:.1f} and {result.mean_scores[1]:.1f}\n"
        f"{counted(games, 'game')} in {result.seconds:.2f} s"
    )
    if out:
        click.echo(f"records: {out}")
