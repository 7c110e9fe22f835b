"""Options and argument types that several commands share."""

from pathlib import Path

import click

from gridmill.workers import available_cores

HERE = Path()
"""The project's folder: `-C` has already changed to it."""

PATH = click.Path(path_type=Path)
SEED = click.IntRange(0, 2**63 - 1)

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, and nothing else.")
jobs_option = click.option(
    "--jobs",
    "-j",
    type=click.IntRange(1, 1024),
    default=available_cores,
    metavar="N",
    help="Processes to use; the result is the same for any number.  [default: all cores]",
)
set_option = click.option(
    "--set",
    "overrides",
    multiple=True,
    metavar="KEY=VALUE",
    help="Use this config value for one run, such as seed=7. May be repeated.",
)
