import datetime
from pathlib import Path

import click

from gridmill.cli.options import HERE, set_option
from gridmill.cli.publishing import new_option, publisher_for, publisher_options, report
from gridmill.cli.sites import SITE
from gridmill.cli.word_changes import all_option
from gridmill.project.folder import project_or_defaults
from gridmill.site.site import Site


@click.command("promote", epilog="Example: gridmill site promote site beta stable --key key.pem")
@click.argument("site", type=SITE)
@click.argument("source", metavar="FROM")
@click.argument("channel", metavar="TO")
@new_option
@all_option
@publisher_options
@set_option
def command(
    site: Site,
    source: str,
    channel: str,
    new: bool,
    show_all: bool,
    allowed: tuple[str, ...],
    key: Path,
    old_key: Path | None,
    dry_run: bool,
    today: datetime.date,
    as_json: bool,
    overrides: tuple[str, ...],
) -> None:
    """Make one channel's release live on another.

    The words and the engine move, under the guards of 'publish'. TO keeps its own puzzles.
    """
    settings = project_or_defaults(HERE, overrides).config.release
    with publisher_for(site, channel, key, old_key, today, dry_run, allowed, new) as publisher:
        report(publisher.promote(source, settings), dry_run, as_json, show_all)
