from pathlib import Path

import click

from gridmill.cli.options import PATH, json_option
from gridmill.cli.output import print_json
from gridmill.nonogram.pool import pool_stats
from gridmill.support.text import counted


@click.command("stats", epilog="Example: gridmill nonogram stats pool.parquet")
@click.argument("pool", type=PATH)
@json_option
def command(pool: Path, as_json: bool) -> None:
    """Count a Parquet pool's puzzles by size and difficulty."""
    stats = pool_stats(pool)
    if as_json:
        print_json(stats)
        return
    click.echo(f"{pool}: {counted(stats.puzzles, 'puzzle')}, {stats.distinct_ids:,} distinct\n")
    click.echo("size   difficulty     puzzles   effort: least  median   most   filled")
    for group in stats.groups:
        click.echo(
            f"{f'{group.width}x{group.height}':6} {group.difficulty:10} {group.puzzles:11,} "
            f"{group.least_effort:15} {group.median_effort:7} {group.most_effort:6} "
            f"{group.fill_percent:7.1f}%"
        )
