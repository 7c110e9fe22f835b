import time
from pathlib import Path

import click

from gridmill.cli.options import (
    HERE,
    PATH,
    chosen_workers,
    jobs_option,
    json_option,
    scheduler_option,
    seed_option,
    set_option,
)
from gridmill.cli.output import keep_report_out_of, notice, print_json, progress_bar
from gridmill.nonogram.factory import produce
from gridmill.nonogram.formats.output_files import writer_for
from gridmill.nonogram.generate import ANY_EFFORT, Order, Source, parse_efforts
from gridmill.nonogram.grid import Size
from gridmill.nonogram.settings import DIFFICULTIES, Difficulty, mix_at
from gridmill.nonogram.styles import STYLES, free_styles_at, require_fit
from gridmill.project.folder import project_or_defaults
from gridmill.support.text import counted

MAX_COUNT = 20_000_000


@click.command(
    "generate",
    epilog="Example: gridmill nonogram generate --size 10x10 --count 1000 --out pool.parquet",
)
@click.option(
    "--size", required=True, type=Size.parse, metavar="WxH", help="Width and height, up to 64x64."
)
@click.option(
    "--count",
    type=click.IntRange(1, MAX_COUNT),
    default=1,
    show_default=True,
    metavar="N",
    help="Puzzles to make.",
)
@seed_option("the puzzles", otherwise="the project's")
@click.option("--difficulty", type=click.Choice(DIFFICULTIES), help="Make only this grade.")
@click.option(
    "--effort",
    "efforts",
    type=parse_efforts,
    metavar="MIN..MAX",
    help="Make only these efforts. Either end may be left out.",
)
@click.option(
    "--style", type=click.Choice(sorted(STYLES)), help="Draw only this style, not the mix."
)
@click.option(
    "--out", required=True, type=PATH, metavar="FILE", help="Ends in .parquet, .jsonl or .non."
)
@jobs_option
@scheduler_option
@set_option
@json_option
def command(
    size: Size,
    count: int,
    seed: int | None,
    difficulty: Difficulty | None,
    efforts: range | None,
    style: str | None,
    out: Path,
    jobs: int,
    scheduler: str | None,
    overrides: tuple[str, ...],
    as_json: bool,
) -> None:
    """Make distinct puzzles, each graded and proved unique."""
    started = time.perf_counter()
    write, config = writer_for(out), project_or_defaults(HERE, overrides).config
    keep_report_out_of(out)
    settings = config.nonograms
    if style:
        require_fit(style, size)
    mix = None if style else mix_at(settings, size)
    order = Order(size, difficulty, efforts or ANY_EFFORT)
    seed = config.seed if seed is None else seed
    source = Source(settings, seed, "pool", order, style or free_styles_at(size)[-1])
    short: dict[str, int] = {}
    with chosen_workers(jobs, scheduler) as workers, progress_bar("puzzles", count) as progress:
        write(out, produce(source, count, workers, progress, mix, short.setdefault))
    if short:
        given = ", ".join(f"{name} ({number:,})" for name, number in short.items())
        notice(f"other styles took over from those that gave too few such puzzles: {given}")
    seconds = round(time.perf_counter() - started, 1)
    if as_json:
        print_json({"file": str(out), "puzzles": count, "seconds": seconds})
    else:
        click.echo(f"wrote {counted(count, f'{size} puzzle')} to {out} in {seconds} s")
