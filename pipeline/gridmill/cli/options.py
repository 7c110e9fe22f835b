"""Options and argument types that several commands share."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

import click
from click.decorators import FC
from click.shell_completion import CompletionItem

from gridmill.cli.output import notice
from gridmill.support.workers import Workers, available_cores, start_workers

HERE = Path()
"""The project's folder: `-C` has already changed to it."""


class _Language(click.types.StringParamType):
    name = "L"

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        from gridmill.project.folder import project_or_defaults  # Slow, and seldom needed.

        configs = (project_or_defaults(HERE).configs / "languages").glob("*.yaml")
        codes = sorted(path.stem for path in configs)
        return [CompletionItem(code) for code in codes if code.startswith(incomplete)]


LANGUAGE = _Language()
PATH = click.Path(path_type=Path)
SEED = click.IntRange(0, 2**63 - 1)

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, and nothing else.")
series_option = click.option(
    "--series", default="", metavar="NAME", help="A further series.  [default: the main one]"
)
jobs_option = click.option(
    "--jobs",
    "-j",
    type=click.IntRange(1, 1024),
    default=available_cores,
    metavar="N",
    help="Cores to use; the result is the same for any number.  [default: all cores]",
)
set_option = click.option(
    "--set",
    "overrides",
    multiple=True,
    metavar="KEY=VALUE",
    help="Use this config value for one run, such as seed=7. May be repeated.",
)
bundle_option = click.option(
    "--bundle", type=PATH, default="build/bundle", show_default=True, help="A folder or archive."
)
scheduler_option = click.option(
    "--scheduler",
    metavar="ADDRESS",
    help="Work on this dask.distributed cluster instead; the result is the same.",
)


def language_option(help: str, name: str = "code") -> Callable[[FC], FC]:
    return click.option("--lang", name, default="en", show_default=True, type=LANGUAGE, help=help)


def seed_option(picks: str, *, otherwise: str | None = None) -> Callable[[FC], FC]:
    """`--seed`, 0 by default. With `otherwise`, which says what stands in, the default is None."""
    return click.option(
        "--seed",
        type=SEED,
        default=None if otherwise else 0,
        metavar="S",
        help=f"Picks {picks}.  [default: {otherwise or 0}]",
    )


def chosen_workers(jobs: int, scheduler: str | None) -> AbstractContextManager[Workers]:
    if not scheduler:
        return start_workers(jobs)
    from gridmill.support.cluster import cluster_workers

    return cluster_workers(scheduler, notice)


_language_option = language_option("A language of the bundle, such as en or nl.", "language")
_rules_option = click.option(
    "--rules",
    default="standard",
    show_default=True,
    metavar="NAME",
    help="standard, or classic for Scrabble's board, tiles and scoring.",
)


def game_options(command: FC) -> FC:
    """Passes `bundle: Path`, `language: str` and `rules: str`."""
    return bundle_option(_language_option(_rules_option(command)))
