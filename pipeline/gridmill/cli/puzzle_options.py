"""Options of the commands that read puzzle files."""

import math

import click
from click.decorators import FC


def _refuse_nan(ctx: click.Context, param: click.Parameter, seconds: float | None) -> float | None:
    if seconds is not None and math.isnan(seconds):  # It passes every range check.
        raise click.BadParameter("expected a number of seconds")
    return seconds


timeout_option = click.option(
    "--timeout",
    type=click.FloatRange(0, 86_400, min_open=True),
    callback=_refuse_nan,
    metavar="SECONDS",
    help="Time for each proof.  [default: nonograms.proof_seconds]",
)


def _refuse_both(ctx: click.Context, param: click.Parameter, value: object) -> object:
    """Refuses --index together with --id. Whichever is parsed second finds the other."""
    is_taken = any(isinstance(ctx.params.get(name), int | str) for name in ("index", "wanted_id"))
    if value is not None and is_taken:
        raise click.UsageError("give --index or --id, not both")
    return value


_index_option = click.option(
    "--index",
    type=click.IntRange(0),
    callback=_refuse_both,
    metavar="N",
    help="Take this one of the file's puzzles, counted from 0.",
)
_id_option = click.option(
    "--id", "wanted_id", callback=_refuse_both, metavar="ID", help="Take the puzzle with this id."
)


def choice_options(command: FC) -> FC:
    """Passes `index: int | None` and `wanted_id: str | None`, of which at most one is given."""
    return _index_option(_id_option(command))
