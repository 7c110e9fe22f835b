"""The time that a proof gets."""

import math

import click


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
