"""The commands that look into a pool of puzzles."""

import re
from pathlib import Path

import click

from gridmill.cli.options import PATH, json_option
from gridmill.cli.output import keep_report_out_of, print_json
from gridmill.nonogram import pool_search
from gridmill.nonogram.formats.output_files import write_puzzles, writer_for
from gridmill.nonogram.grid import Size
from gridmill.nonogram.ladder import TECHNIQUES, Technique
from gridmill.nonogram.pool import pool_stats
from gridmill.nonogram.pool_search import Wanted
from gridmill.nonogram.settings import DIFFICULTIES, MAX_EFFORT, Difficulty
from gridmill.nonogram.styles import STYLES
from gridmill.support.errors import CheckError
from gridmill.support.text import counted


def _efforts(text: str) -> range:
    match = re.fullmatch(r"(\d{0,9})\.\.(\d{0,9})", text.strip())
    efforts = match and range(int(match[1] or 0), int(match[2] or MAX_EFFORT - 1) + 1)
    if not efforts:
        raise ValueError(f"expected MIN..MAX, as in 60..80 or 110.., found '{text}'")
    return efforts


@click.command(
    "find",
    epilog="Example: gridmill nonogram find pool.parquet --effort 60..80 --limit 20 --out few.non",
)
@click.argument("pool", type=PATH)
@click.option("--size", type=Size.parse, metavar="WxH", help="Only this width and height.")
@click.option("--difficulty", type=click.Choice(DIFFICULTIES), help="Only this grade.")
@click.option("--effort", type=_efforts, metavar="MIN..MAX", help="Either end may be left out.")
@click.option(
    "--needs",
    type=click.Choice(TECHNIQUES),
    multiple=True,
    help="Only puzzles that need this technique. Repeat it to ask for several.",
)
@click.option("--style", type=click.Choice(sorted(STYLES)), help="Only this style.")
@click.option("--limit", type=click.IntRange(1, 10**9), metavar="N", help="Take the first N.")
@click.option(
    "--out", required=True, type=PATH, metavar="FILE", help="Ends in .parquet, .jsonl or .non."
)
@json_option
def find(
    pool: Path,
    size: Size | None,
    difficulty: Difficulty | None,
    effort: range | None,
    needs: tuple[Technique, ...],
    style: str | None,
    limit: int | None,
    out: Path,
    as_json: bool,
) -> None:
    """Copy the puzzles that you describe from a Parquet pool.

    If none is found, nothing is written and the exit status is 1.
    """
    write = writer_for(out, inputs=[pool])
    keep_report_out_of(out)
    found = pool_search.find(pool, Wanted(size, difficulty, effort, needs, style), limit)
    if not (count := write_puzzles(write, out, found)):
        raise CheckError("no puzzle is as described; 'gridmill nonogram stats' sums it up", pool)
    if as_json:
        print_json({"file": click.format_filename(out), "puzzles": count})
    else:
        click.echo(f"Wrote {counted(count, 'puzzle')} to {click.format_filename(out)}")


@click.command("stats", epilog="Example: gridmill nonogram stats pool.parquet")
@click.argument("pool", type=PATH)
@json_option
def stats(pool: Path, as_json: bool) -> None:
    """Count a Parquet pool's puzzles by size and difficulty."""
    totals = pool_stats(pool)
    if as_json:
        print_json(totals)
        return
    click.echo(f"{pool}: {counted(totals.puzzles, 'puzzle')}, {totals.distinct_ids:,} distinct\n")
    click.echo("size   difficulty     puzzles   effort: least  median   most   filled")
    for group in totals.groups:
        click.echo(
            f"{f'{group.width}x{group.height}':6} {group.difficulty:10} {group.puzzles:11,} "
            f"{group.least_effort:15} {group.median_effort:7} {group.most_effort:6} "
            f"{group.fill_percent:7.1f}%"
        )
